import TwangKit
import TwangRenderer
import TwangRuntime

/// How each piece of text in a frame looks in the pixels: whether any of it shows, and how it stands out.
///
/// The frame is painted three more times: with all text in black, in white, and left out. Text is visible wherever the
/// black and white versions differ.
struct TextSurvey {
  struct Text {
    let string: String
    /// In window coordinates.
    let box: Rect
    /// How much of the text reaches the screen at its strongest pixel, from 0 to 1.
    let coverage: Double
    /// The contrast ratio between the ink and what lies behind it, from 1 to 21, as WCAG defines it.
    let contrast: Double
  }

  /// Only text that contains a letter or a digit is surveyed. Emoji keep their own colours, and spaces have none.
  let texts: [Text]

  init(of effectHost: EffectHost) {
    let list = effectHost.displayList()
    let size = effectHost.options.size
    let offscreen = OffscreenImage()
    func pixels(_ list: DisplayList) -> Pixels {
      offscreen.show(list, size: size, scale: 1)
      return Pixels(width: offscreen.bitmap.width, height: offscreen.bitmap.height, bytes: offscreen.bitmap.bytes)
    }
    let actual = pixels(list)
    let black = pixels(list.map { $0.withText(in: .black) })
    let white = pixels(list.map { $0.withText(in: .white) })
    let bare = pixels(list.filter { $0.string == nil })
    // Text in a warp or a blur is not where its command says, and is passed over.
    texts = list.compactMap { command in
      guard let string = command.string, string.contains(where: { $0.isLetter || $0.isNumber }),
        let box = command.textBox(measurer: effectHost.measurer)
      else { return nil }
      let covered = actual.offsets(in: box).map { (offset: $0, coverage: white[$0].green - black[$0].green) }
      guard let (offset, coverage) = covered.max(by: { $0.coverage < $1.coverage }), coverage > 0 else {
        return Text(string: string, box: box, coverage: 0, contrast: 1)
      }
      // Undoing the coverage gives the ink's own colour, however thin its strokes are.
      let ink = bare[offset].mixed(with: actual[offset], by: 1 / coverage)
      return Text(string: string, box: box, coverage: coverage, contrast: ink.contrast(with: bare[offset]))
    }
  }
}

private struct Pixels {
  let width: Int
  let height: Int
  /// Blue, green, red and alpha for each pixel.
  let bytes: [UInt8]

  subscript(offset: Int) -> Color {
    Color(
      red: Double(bytes[offset + 2]) / 255, green: Double(bytes[offset + 1]) / 255, blue: Double(bytes[offset]) / 255)
  }

  func offsets(in box: Rect) -> [Int] {
    let area = box.rounded(outTo: 1, within: Size(Double(width), Double(height)))
    guard !area.isEmpty else { return [] }
    return (Int(area.y)..<Int(area.maxY)).flatMap { y in (Int(area.x)..<Int(area.maxX)).map { 4 * (y * width + $0) } }
  }
}

extension Command {
  var string: String? {
    switch operation {
    case .text(let line): line.string
    case .paragraph(let paragraph): paragraph.string
    default: nil
    }
  }

  fileprivate func withText(in color: Color) -> Command {
    var changed = self
    switch operation {
    case .text(var line):
      line.style.color = color
      changed.operation = .text(line)
    case .paragraph(var paragraph):
      paragraph.style.color = color
      changed.operation = .paragraph(paragraph)
    default: break
    }
    return changed
  }

  fileprivate func textBox(measurer: (any Measurer)?) -> Rect? {
    guard isFinite, let measurer else { return nil }
    switch operation {
    case .text(let line):
      let width = min(measurer.width(of: line, scale: 1), line.maxWidth ?? .infinity)
      let height = line.style.size
      return transform.bounds(
        of: Rect(x: -width * line.style.alignment.share, y: -height / 2, width: width, height: height))
    case .paragraph(let paragraph):
      let size = measurer.size(of: paragraph)
      return transform.bounds(of: Rect(Size(paragraph.width ?? size.width, size.height)))
    default: return nil
    }
  }
}

extension Color {
  fileprivate func contrast(with other: Color) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  /// The relative luminance of sRGB.
  private var luminance: Double {
    func linear(_ value: Double) -> Double {
      let value = value.clamped(to: 0...1)
      return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }
}
