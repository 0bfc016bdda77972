/// The colours that read well on a background.
public struct Palette: Sendable {
  /// The background that these colours are chosen for.
  public let background: Color
  private let appearance: Appearance

  init(on background: Color, in appearance: Appearance = Appearance()) {
    self.background = background
    self.appearance = appearance
  }

  /// The colour for primary text.
  public var ink: Color {
    if isDark { return Color(0xEEEFF3) }
    return background == .page ? Color(0x22262F) : background.contrasting
  }
  /// The colour for secondary text, such as a caption.
  public var faintInk: Color {
    let lightShare = background == .page ? 0.58 : 0.76
    return background.mixed(with: ink, by: isDark ? 0.68 : lightShare)
  }
  /// The colour for separator lines.
  public var rule: Color { background.mixed(with: ink, by: 0.1) }
  /// For a caret or a mark: the desktop's accent colour, or else a blue.
  public var accent: Color { appearance.accent ?? Color(isDark ? 0x7AA7FF : 0x3B82F6) }

  /// Whether both the theme and the background are dark.
  var isDark: Bool { appearance.isDark && background.contrasting == .white }
  /// The base colour for a selected row's tint and for a scroll indicator.
  var shade: Color { isDark ? .white : .black }
}

extension Canvas {
  /// The colours that read well on ``background``.
  public var palette: Palette { Palette(on: background, in: appearance) }

  /// Fills the whole canvas with `color`, and sets ``background`` to it so that ``palette`` matches.
  public mutating func fillBackground(_ color: Color) {
    fill(bounds, color)
    background = color
  }

  /// Draws `content` scaled by the user's text scale. Inside `content`, the canvas's size is divided by that factor.
  public mutating func atTextSize(_ content: (inout Canvas) -> Void) {
    let factor = appearance.textScale
    guard factor != 1 else {
      content(&self)
      return
    }
    let outer = size
    size = Size(outer.width / factor, outer.height / factor)
    using(Transform(scaleX: factor, scaleY: factor).then(transform), content)
    size = outer
  }
}
