/// How a member lies in its frame: moved, scaled, turned, faded, clipped or raised.
///
///     members.add(&card, in: frame, placed: Placement(scale: 0.94, turns: 0.02, clip: .rounded(12)))
///
/// The member knows nothing of it. Its drawing, the points and velocities of its events, what a press hits and what a
/// screen reader is told all follow.
public struct Placement: Sendable {
  /// What shows of a member. It is given in the member's own frame, and is scaled and turned with that.
  @nonexhaustive
  public enum Clip: Sendable {
    /// What lies in its frame.
    case frame
    /// What lies in its frame, with corners of this radius.
    case rounded(Double)
    /// What lies in a rectangle, whose sides move to the nearest device pixels.
    case rect(Rect)
    /// What a fill of this path would cover.
    case path(Path)
  }

  /// At this opacity or less, a thing counts as invisible and hides nothing. A spring takes long to fade all the way.
  static let faintestOpacity: Double = 0.05

  /// How far it is moved from its frame.
  public var offset: Point
  /// How much larger it looks. Its frame, and so its layout, stay as they are.
  public var scale: Double
  /// How far it is turned, clockwise.
  public var turns: Double
  /// The point that scaling and turning leave in place, in fractions of the frame's width and height.
  public var anchor: Point
  /// From 0, where it is neither drawn nor described, to 1. A press finds an enabled part at any opacity.
  public var opacity: Double
  /// Outside this it is not drawn, and no press finds it.
  public var clip: Clip?
  /// Above 0, it lies in front of the lower members of its part or group, whatever their order in the listing.
  public var elevation: Double
  /// Whether its corner moves to the nearest device pixel, which keeps what only slides sharp and cheap.
  public var isPixelAligned: Bool

  /// Creates a placement. What is left out changes nothing.
  public init(
    offset: Point = .zero, scale: Double = 1, turns: Double = 0, anchor: Point = Point(0.5, 0.5), opacity: Double = 1,
    clip: Clip? = nil, elevation: Double = 0, isPixelAligned: Bool = false
  ) {
    self.offset = offset
    self.scale = scale
    self.turns = turns
    self.anchor = anchor
    self.opacity = opacity
    self.clip = clip
    self.elevation = elevation
    self.isPixelAligned = isPixelAligned
  }
}
