import TwangKit

/// Measures text in the fonts that will draw it, and images from their files. Recent results are cached.
package final class CairoMeasurer: Measurer {
  private struct ScaledLine: Hashable {
    let line: TextLine
    let scale: Double
  }

  private let images: ImageFiles
  private let typesetter = Typesetter()
  private var widths = Cache<ScaledLine, Double>(budget: 256 << 10)
  private var sizes = Cache<Paragraph, Size>(budget: 1 << 20)
  private var caretLines = Cache<Paragraph, PangoCaretLine>(budget: 1 << 20)

  /// Give the renderer the same `images`, so that each file is read once.
  package init(images: ImageFiles = ImageFiles()) {
    self.images = images
  }

  package func width(of line: TextLine, scale: Double) -> Double {
    guard line.style.size > 0, scale > 0, (line.style.size * scale).isFinite else { return 0 }
    var line = line
    line.style.color = .black
    return widths.value(for: ScaledLine(line: line, scale: scale)) {
      let setting = typesetter.lines.set(line, under: Transform(scaleX: scale, scaleY: scale))
      return (typesetter.lines.advance * setting.transform.xx / scale, 192 + line.string.utf8.count)
    }
  }

  package func size(of paragraph: Paragraph) -> Size {
    guard let paragraph = paragraph.forMeasuring else { return .zero }
    return sizes.value(for: paragraph) {
      (typesetter.paragraphs.size(of: paragraph), 192 + paragraph.string.utf8.count)
    }
  }

  package func size(of image: Image) -> Size? { images.size(of: image) }

  package func state(of image: Image) -> Image.State { images.state(of: image) }

  package func caretStops(in text: String) -> [CaretStop] { PangoCaretLine.stops(in: text) }

  package func caretLine(of paragraph: Paragraph) -> (any CaretLine)? {
    guard let paragraph = paragraph.forMeasuring else { return nil }
    return caretLines.value(for: paragraph) {
      (PangoCaretLine(paragraph), 4096 + 48 * paragraph.string.utf8.count)
    }
  }
}

extension Paragraph {
  /// The paragraph as a cache key that ignores its colour, or `nil` if it draws nothing.
  fileprivate var forMeasuring: Paragraph? {
    guard style.size > 0, (style.size + lineHeight + (width ?? 0)).isFinite, !string.isEmpty else { return nil }
    var plain = self
    plain.style.color = .black
    return plain
  }
}
