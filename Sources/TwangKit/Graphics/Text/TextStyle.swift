/// How text looks.
public struct TextStyle: Hashable, Sendable {
  /// Which part of the line is placed at the point where the text is drawn.
  public enum Alignment: Sendable {
    /// The line's left end.
    case left
    /// The line's middle.
    case center
    /// The line's right end.
    case right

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
    /// Weight 100, the lightest.
    case thin = 100
    /// Weight 200.
    case extraLight = 200
    /// Weight 300.
    case light = 300
    /// Weight 400, for ordinary text.
    case regular = 400
    /// Weight 500.
    case medium = 500
    /// Weight 600.
    case semibold = 600
    /// Weight 700, which `isBold` selects.
    case bold = 700
    /// Weight 800.
    case extraBold = 800
    /// Weight 900, the heaviest.
    case black = 900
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
