import TwangStrings
import TwangSystem

/// One line of a menu's input: its text, and after a NUL the options that rofi and fuzzel read.
package struct MenuLine {
  static let separator: UInt8 = 0x1F

  /// A row shows at most this many bytes of its line.
  private static let longestShown: Int = 16 << 10

  /// Without its options.
  package let text: ArraySlice<UInt8>
  /// Alternating names and values.
  private let options: [ArraySlice<UInt8>]
  private let columns: Columns

  package init(_ bytes: ArraySlice<UInt8>, columns: Columns = Columns()) {
    self.columns = columns
    let start = bytes.position(of: 0) ?? bytes.endIndex
    let rest = Self.withoutReturn(bytes[start...].dropFirst())
    let hasOptions = rest.first { !(UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0) } == Self.separator
    text = hasOptions ? bytes[..<start] : bytes
    options = hasOptions ? rest.split(separator: Self.separator, omittingEmptySubsequences: false) : []
  }

  /// A line with these options, whose text and values hold no control characters but a tab.
  package static func bytes(text: String, options: KeyValuePairs<String, String>) -> [UInt8] {
    let fields = options.flatMap { [$0.key.systemBytes, $0.value.systemBytes] }
    return Array(text.utf8) + [0] + fields.joined(separator: [separator]) + [UInt8(ascii: "\n")]
  }

  package var printed: ArraySlice<UInt8> { pick(columns.printed) }
  package var isSelectable: Bool { option("nonselectable") != "true" }

  /// The text that a search looks through, without the hidden keywords.
  var searchedText: String { Self.readable(pick(columns.searched ?? columns.shown)) }

  /// The texts of its row, which are split at the first tab.
  package var shown: (title: String, preview: String) {
    let bytes =
      columns.shown == nil
      ? text : columns.pick(columns.shown, from: Self.withoutReturn(text).prefix(16 * Self.longestShown))
    let tab = bytes.position(of: UInt8(ascii: "\t")) ?? bytes.endIndex
    let fields = [bytes[..<tab], bytes[tab...].dropFirst()].map { Self.readable($0.prefix(Self.longestShown)) }
    return (fields[0], fields[1])
  }

  package func option(_ name: String) -> String? {
    let index = stride(from: 0, to: options.count - 1, by: 2).first { options[$0].elementsEqual(name.utf8) }
    return index.flatMap { options[$0 + 1].isEmpty ? nil : String(systemBytes: options[$0 + 1]) }
  }

  private func pick(_ pattern: Columns.Pattern?) -> ArraySlice<UInt8> {
    guard pattern != nil else { return text }
    let mark = "\u{FEFF}".utf8
    return columns.pick(pattern, from: Self.withoutReturn(text).dropFirst(text.starts(with: mark) ? mark.count : 0))
  }

  private static func readable(_ bytes: ArraySlice<UInt8>) -> String {
    let line = withoutReturn(bytes)
    let text =
      line.position(of: 0x1B) != nil ? EscapeFilter.plainText(Array(line)) : String(decoding: line, as: UTF8.self)
    return text.unicodeScalars.first == "\u{FEFF}" ? String(text.unicodeScalars.dropFirst()) : text
  }

  private static func withoutReturn(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    bytes.dropLast(bytes.last == UInt8(ascii: "\r") ? 1 : 0)
  }
}
