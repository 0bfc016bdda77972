import TwangKit

/// The glyphs of some text, relative to its anchor. They are valid until the typesetter sets other text.
protocol Glyphs {
  func outline() -> Path
  func show(in context: CairoContext)
}

/// Text as it was laid out.
struct TextSetting {
  /// The baseline lies this many font sizes below the middle of its line, which centres capitals in any common face.
  static let baselineDrop: Double = 0.36
  /// In pixels. Pango counts 1024ths of them in 32 bits.
  static let longestLine: Double = 2_000_000

  let glyphs: any Glyphs
  /// The ink's rectangle around the anchor, at the size of the layout.
  let ink: Rect
  /// From the layout to the device.
  let transform: Transform
  /// Whether it is too large on the device to be drawn as glyphs, and must be filled as a shape.
  let needsOutline: Bool

  var bounds: PixelRect { Shape(path: Path(ink), transform: transform).bounds }
}

/// Sets text with Pango. Fonts are loaded on first use, so an effect without text loads none.
final class Typesetter {
  private let fastPaths: FastPaths
  private(set) lazy var lines = LineSetter(fastPaths: fastPaths)
  private(set) lazy var paragraphs = ParagraphSetter()

  init(fastPaths: FastPaths = .all) {
    self.fastPaths = fastPaths
  }

  /// Lays out text of positive size, to be drawn under `transform`.
  ///
  /// A line is laid out as for a transform that is `magnification` times smaller, and so does not reflow with that.
  func set(_ lettering: TextContent, under transform: Transform, magnification: Double = 1) -> TextSetting {
    switch lettering {
    case .line(let line): lines.set(line, under: transform, magnification: magnification)
    case .paragraph(let paragraph): paragraphs.set(paragraph, under: transform)
    }
  }
}
