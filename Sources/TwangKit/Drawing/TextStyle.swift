/// How a line of text looks. It is set in the system's sans-serif face, or in Inter where that is installed.
public struct TextStyle: Hashable, Sendable {
  /// Which part of the line lies at the given point.
  public enum Alignment: Sendable {
    /// Its left end, its middle or its right end.
    case left, center, right
  }

  /// The font size in logical pixels.
  public var size: Double
  /// The colour.
  public var color: Color
  /// Whether it is set in a heavier weight.
  public var isBold: Bool
  /// Which part of the line lies at the given point.
  public var alignment: Alignment

  /// Creates a style.
  public init(size: Double = 15, color: Color = .black, isBold: Bool = false, alignment: Alignment = .left) {
    self.size = size
    self.color = color
    self.isBold = isBold
    self.alignment = alignment
  }
}
