import TwangKit
import TwangText

/// One line of a menu's input: its text, and after a NUL the options that rofi and fuzzel read.
package struct MenuLine {
  static let separator: UInt8 = 0x1F

  /// As it is printed.
  package let text: ArraySlice<UInt8>
  /// Names and values by turns.
  private let options: [ArraySlice<UInt8>]

  package init(_ bytes: ArraySlice<UInt8>) {
    let start = bytes.firstIndex(of: 0) ?? bytes.endIndex
    let rest = Self.withoutReturn(bytes[start...].dropFirst())
    let hasOptions = rest.first { !(UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0) } == Self.separator
    text = hasOptions ? bytes[..<start] : bytes
    options = hasOptions ? rest.split(separator: Self.separator, omittingEmptySubsequences: false) : []
  }

  /// A line with these options, whose text and values hold no control characters but a tab.
  static func bytes(text: String, options: KeyValuePairs<String, String>) -> [UInt8] {
    let fields = options.flatMap { [$0.key.systemBytes, $0.value.systemBytes] }
    return Array(text.utf8) + [0] + fields.joined(separator: [separator]) + [UInt8(ascii: "\n")]
  }

  /// What a search looks through: the text as it is shown, and any hidden keywords.
  var searchedText: String { Self.readable(text) + (option("meta").map { "\t" + $0 } ?? "") }

  package var row: Row {
    // Colours may take many bytes for each one that is shown.
    let fields = text.split(separator: UInt8(ascii: "\t"), maxSplits: 1, omittingEmptySubsequences: false)
      .map { Self.readable($0.prefix(8 * Canvas.longestText)).prefix(bytes: Canvas.longestText) }
    return Row(fields[0], preview: fields.count > 1 ? fields[1] : "")
  }

  package func option(_ name: String) -> String? {
    let index = stride(from: 0, to: options.count - 1, by: 2).first { options[$0].elementsEqual(name.utf8) }
    return index.flatMap { options[$0 + 1].isEmpty ? nil : String(systemBytes: options[$0 + 1]) }
  }

  private static func readable(_ bytes: ArraySlice<UInt8>) -> String {
    let line = withoutReturn(bytes)
    let text = line.contains(0x1B) ? EscapeFilter.plainText(Array(line)) : String(decoding: line, as: UTF8.self)
    return text.unicodeScalars.first == "\u{FEFF}" ? String(text.unicodeScalars.dropFirst()) : text
  }

  private static func withoutReturn(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    bytes.dropLast(bytes.last == UInt8(ascii: "\r") ? 1 : 0)
  }
}
