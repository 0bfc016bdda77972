import TwangKit
import TwangStrings

extension Appearance {
  private static let words: [String] = ["light", "dark", "reduced-motion", "text-scale", "accent"]

  /// Reads words such as `dark text-scale=1.25 accent=#3584e4`. Anything that they leave out keeps its default.
  package init(reading text: String) throws(Problem) {
    self.init()
    for word in text.lowercased().split(whereSeparator: \.isWhitespace) {
      let name = word.prefix { $0 != "=" }
      let value = word.dropFirst(name.count + 1)
      switch name {
      case "light" where value.isEmpty, "dark" where value.isEmpty: isDark = name == "dark"
      case "reduced-motion" where value.isEmpty: reducedMotion = true
      case "text-scale": textScale = try Double(reading: value, as: "text-scale", in: Self.textScales)
      case "accent":
        guard value.count == 7, value.first == "#", value.dropFirst().allSatisfy(\.isHexDigit) else {
          throw Problem("accent must be #rrggbb, not \(value.quoted)")
        }
        accentCode = UInt32(value.dropFirst(), radix: 16)
      default: throw .unknown("appearance", word, among: Self.words)
      }
    }
  }

  package var text: String {
    var words = [isDark ? "dark" : "light"]
    if reducedMotion { words.append("reduced-motion") }
    if textScale != 1 { words.append("text-scale=\(textScale.exact)") }
    if let accent { words.append("accent=\(ParameterValue.color(accent).text)") }
    return words.joined(separator: " ")
  }
}
