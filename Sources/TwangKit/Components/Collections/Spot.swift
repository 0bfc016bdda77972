/// Where an item of an ``Animated`` collection belongs.
public struct Spot: Sendable {
  var frame: Rect
  let placement: Placement
  let isEnabled: Bool
  let letsPressesThrough: Bool
  /// The id of the item on which this item rides.
  private(set) var carrier: (any Hashable & Sendable)?

  /// Creates a spot. The item springs to the frame and to the placement's offset, scale, turn and opacity.
  ///
  /// An item that is disabled or leaving blocks presses. Set `letsPressesThrough` for a decoration that should not.
  public init(
    _ frame: Rect, placed placement: Placement = Placement(), isEnabled: Bool = true, letsPressesThrough: Bool = false
  ) {
    self.frame = frame.moved(by: placement.offset)
    self.placement = placement.withoutOffset
    self.isEnabled = isEnabled
    self.letsPressesThrough = letsPressesThrough
  }

  /// Ties the item rigidly to another item of the collection. Whenever that item is away from its own spot, as during a
  /// drag, this item is away by the same distance. Use it for a stack of cards that moves with its lowest card.
  public func riding(on id: some Hashable & Sendable) -> Spot {
    var spot = self
    spot.carrier = id
    return spot
  }
}

extension Placement {
  fileprivate var withoutOffset: Placement {
    var copy = self
    copy.offset = .zero
    return copy
  }
}
