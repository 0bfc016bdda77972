/// Where an item of an ``Animated`` collection belongs.
public struct Spot: Sendable {
  let frame: Rect
  let placement: Placement
  let isEnabled: Bool
  let letsPressesThrough: Bool

  /// Creates a spot. The item springs to the frame and to the placement's offset, scale, turn and opacity.
  ///
  /// An item that is disabled or leaving blocks presses. Set `letsPressesThrough` for a decoration that should not.
  public init(
    _ frame: Rect, placed placement: Placement = Placement(), isEnabled: Bool = true, letsPressesThrough: Bool = false
  ) {
    self.frame = frame
    self.placement = placement
    self.isEnabled = isEnabled
    self.letsPressesThrough = letsPressesThrough
  }
}
