/// How text looks.
public struct TextStyle: Hashable, Sendable {
  /// Which part of the line is placed at the point where the text is drawn.
  public enum Alignment: Sendable {
    /// The line's left end, middle or right end.
    case left, center, right

    /// The fraction of the text's width that is left of its anchor point.
    package var share: Double {
      switch self {
      case .left: 0
      case .center: 0.5
      case .right: 1
      }
    }
  }

  /// How heavy the letters are, from 100 to 900 as in CSS. A font that lacks a weight gives its nearest.
  @nonexhaustive
  public enum Weight: Int, Sendable {
    /// The nine weights.
    case thin = 100, extraLight = 200, light = 300, regular = 400, medium = 500, semibold = 600, bold = 700,
      extraBold = 800, black = 900
  }

  /// The font size in logical pixels.
  public var size: Double
  /// The text's colour. Until you set it, this property returns black, but the text is drawn in the ink of the canvas's
  /// ``Palette``.
  public var color: Color { didSet { hasOwnColor = true } }
  /// How heavy the letters are.
  public var weight: Weight
  /// A font family, such as "Serif" or "Monospace". Without it, Inter is used, or else the system's sans-serif face.
  public var family: String?
  /// Which part of the line is placed at the point where the text is drawn.
  public var alignment: Alignment
  private(set) var hasOwnColor: Bool

  /// Whether the weight is semibold or heavier. Setting this chooses semibold or regular.
  public var isBold: Bool {
    get { weight.rawValue >= Weight.semibold.rawValue }
    set { weight = newValue ? .semibold : .regular }
  }

  /// Creates a style. Without a `color`, text reads well in either theme. `isBold` is short for a semibold `weight`.
  public init(
    size: Double = 15, color: Color? = nil, isBold: Bool = false, weight: Weight? = nil, family: String? = nil,
    alignment: Alignment = .left
  ) {
    self.size = size
    self.color = color ?? .black
    hasOwnColor = color != nil
    self.weight = weight ?? (isBold ? .semibold : .regular)
    self.family = family
    self.alignment = alignment
  }
}
