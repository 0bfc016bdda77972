/// The colours that read well on a background.
public struct Palette: Sendable {
  /// What they are for.
  public let background: Color
  private let appearance: Appearance

  init(on background: Color, in appearance: Appearance = Appearance()) {
    self.background = background
    self.appearance = appearance
  }

  /// For text that should read best.
  public var ink: Color { isDark ? Color(0xEEEFF3) : background == .page ? Color(0x22262F) : background.contrasting }
  /// For text that matters less.
  public var faintInk: Color { background.mixed(with: ink, by: isDark ? 0.68 : background == .page ? 0.58 : 0.76) }
  /// For a line between things.
  public var rule: Color { background.mixed(with: ink, by: 0.1) }
  /// For a caret or a mark: the desktop's accent colour, or else a blue.
  public var accent: Color { appearance.accent ?? Color(isDark ? 0x7AA7FF : 0x3B82F6) }

  /// Whether it is a dark background of the dark theme.
  var isDark: Bool { appearance.isDark && background.contrasting == .white }
  /// What tints a selected row or makes a scroll indicator.
  var shade: Color { isDark ? .white : .black }
}

extension Canvas {
  /// The colours that read well on ``background``.
  public var palette: Palette { Palette(on: background, in: appearance) }

  /// Fills the whole area, and makes that the ``background``.
  public mutating func fillBackground(_ color: Color) {
    fill(bounds, color)
    background = color
  }

  /// Draws `content` enlarged by the user's text size, on a canvas that is so much smaller.
  public mutating func atTextSize(_ content: (inout Canvas) -> Void) {
    let factor = appearance.textScale
    guard factor != 1 else { return content(&self) }
    let outer = size
    size = Size(outer.width / factor, outer.height / factor)
    using(Transform(scaleX: factor, scaleY: factor).then(transform), content)
    size = outer
  }
}
