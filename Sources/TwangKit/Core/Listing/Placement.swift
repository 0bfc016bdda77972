/// How a member is shown relative to its frame: moved, scaled, rotated, faded, clipped, raised, bent or blurred.
///
///     members.add(&card, in: frame, placed: Placement(scale: 0.94, turns: 0.02, clip: .rounded(12)))
///
/// The member needs no code for this. Twang applies the placement to its drawing, to the points and velocities of its
/// events, to hit tests and to the frames that a screen reader gets.
public struct Placement: Sendable {
  /// The shape that a member is clipped to. It is in the member's own coordinates, and scales and rotates with them.
  @nonexhaustive
  public enum Clip: Sendable {
    /// Clips to the member's frame.
    case frame
    /// Clips to the member's frame, with corners of this radius in pixels.
    case rounded(Double)
    /// Clips to a rectangle, whose sides snap to the nearest device pixels.
    case rect(Rect)
    /// Clips to the area that a fill of this path would cover.
    case path(Path)
  }

  /// The rare properties. Keeping them in an object keeps every other placement small.
  final class Filters: Sendable {
    let warp: Warp?
    let blur: Double
    let glass: Glass?

    init?(warp: Warp?, blur: Double, glass: Glass?) {
      guard warp != nil || blur != 0 || glass != nil else { return nil }
      self.warp = warp
      self.blur = blur
      self.glass = glass
    }
  }

  /// At this opacity or less, a member counts as invisible and stops no presses. The threshold is above 0 because a
  /// spring takes long to fade all the way.
  static let faintestOpacity: Double = 0.05

  /// How far the member is moved from its frame, in pixels.
  public var offset: Point
  /// The scale factor, where 1 is the natural size. The member's frame, and so its layout, do not change.
  public var scale: Double
  /// The clockwise rotation in full turns: 0.25 is 90°.
  public var turns: Double
  /// The fixed point of scaling and rotation, in fractions of the frame's size. The default, (0.5, 0.5), is the centre.
  public var anchor: Point
  /// The opacity, from 0 to 1. At 0 the member is neither drawn nor described to screen readers. An enabled part can be
  /// pressed at any opacity.
  public var opacity: Double
  /// The shape outside which the member is neither drawn nor hit, such as `.rounded(12)`.
  public var clip: Clip?
  /// Above 0, the member is in front of its siblings with a lower elevation, whatever their order in the listing.
  public var elevation: Double
  /// Whether the member's origin snaps to the nearest device pixel. This keeps sliding content sharp and cheap to draw.
  public var isPixelAligned: Bool
  private(set) var filters: Filters?

  /// How the member is bent. That happens after the clip, the glass and the blur, and before the scale and the turn.
  public var warp: Warp? {
    get { filters?.warp }
    set { filters = Filters(warp: newValue, blur: blur, glass: glass) }
  }

  /// The radius of a blur of the whole member, as for a shadow.
  public var blur: Double {
    get { filters?.blur ?? 0 }
    set { filters = Filters(warp: warp, blur: newValue, glass: glass) }
  }

  /// Glass that lies over the member. Presses go through it.
  public var glass: Glass? {
    get { filters?.glass }
    set { filters = Filters(warp: warp, blur: blur, glass: newValue) }
  }

  /// Creates a placement. The default of each argument has no effect on the member.
  public init(
    offset: Point = .zero, scale: Double = 1, turns: Double = 0, anchor: Point = Point(0.5, 0.5), opacity: Double = 1,
    clip: Clip? = nil, elevation: Double = 0, isPixelAligned: Bool = false, warp: Warp? = nil, blur: Double = 0,
    glass: Glass? = nil
  ) {
    filters = Filters(warp: warp, blur: blur, glass: glass)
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
