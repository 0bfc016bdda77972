import CCairo
import TwangKit
import TwangStrings

/// Reads colours as other pickers take them: an X11 name, `#RGB` with one to four digits a channel, `rgb:R/G/B`, or
/// wmenu's `RRGGBB` and `RRGGBBAA`.
enum ForeignColor {
  /// Pango gives these names their CSS values, which differ from X11's.
  private static let x11Names: [String: String] = [
    "gray": "#bebebe", "grey": "#bebebe", "green": "#00ff00", "maroon": "#b03060", "purple": "#a020f0",
  ]
  /// Channels that differ by no more than this look alike. X11 reads `#fff` as `#f0f0f0`, and CSS as `#ffffff`.
  private static let tolerance: Double = 16.0 / 255

  /// Whether text in one colour cannot be seen on the other.
  static func isInvisible(_ text: String, on background: String) -> Bool {
    guard let ink = color(text), let page = color(background) else {
      return text.lowercased() == background.lowercased()
    }
    let differences = [ink.red - page.red, ink.green - page.green, ink.blue - page.blue]
    return differences.allSatisfy { abs($0) * ink.alpha <= tolerance }
  }

  private static func color(_ text: String) -> Color? {
    let name = text.trimmed.lowercased()
    if name.hasPrefix("rgb:") { return color(channels: name.dropFirst(4).split(separator: "/")) }
    let spelling = name.allSatisfy(\.isHexDigit) ? "#" + name : x11Names[name] ?? name
    var parsed = PangoColor()
    var alpha = UInt16.max
    guard pango_color_parse_with_alpha(&parsed, &alpha, spelling) != 0 else { return nil }
    let channels = [parsed.red, parsed.green, parsed.blue, alpha].map { Double($0) / Double(UInt16.max) }
    return Color(components: channels)
  }

  private static func color(channels: [Substring]) -> Color? {
    let levels = channels.compactMap { digits in
      UInt16(digits, radix: 16).map { Double($0) / (pow(16, Double(digits.count)) - 1) }
    }
    return levels.count == 3 ? Color(components: levels + [1]) : nil
  }
}
