/// A piece of glass that lies over a member or a drawing. It frosts what is under it, and refracts that along its rim.
///
///     let bar = Glass(Path(barFrame, cornerRadius: 32))
///     members.add(&page, placed: Placement(glass: bar))
///
/// The glass itself has no colour. Draw any tint, highlight or labels over it.
public struct Glass: Hashable, Sendable {
  /// The outline, in the coordinates of what lies under it.
  public var shape: Path
  /// The radius of the frosting, as for a shadow. With 0 the glass is clear.
  public var blur: Double
  /// The width of the rim that refracts, in pixels.
  public var rim: Double
  /// How many pixels farther in the picture at the very edge is taken from.
  public var refraction: Double
  /// How many times larger the picture looks around the middle of the shape, from 0.25 to 8.
  public var magnification: Double

  /// Creates glass. The defaults suit a bar. For a button, try a blur of 2 and a rim of 12.
  public init(_ shape: Path, blur: Double = 8, rim: Double = 24, refraction: Double = 24, magnification: Double = 1) {
    self.shape = shape
    self.blur = blur
    self.rim = rim
    self.refraction = refraction
    self.magnification = magnification
  }

  func scaled(by factor: Double) -> Glass {
    Glass(
      shape.scaled(by: factor, thenMovedBy: .zero), blur: blur * factor, rim: rim * factor,
      refraction: refraction * factor,
      magnification: magnification)
  }
}
