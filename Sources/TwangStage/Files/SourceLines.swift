import TwangMessages

/// The meaningful lines of a text file that a person may have typed and saved in any editor.
enum SourceLines {
  static let longestLine: Int = 1 << 16

  /// Visits each line without its comment and outer spaces, and puts the line's number on any problem.
  static func forEach(in bytes: [UInt8], file: String, _ visit: (String) throws(Problem) -> Void) throws(Problem) {
    var rest = utf8(from: bytes)[...]
    var number = 0
    while !rest.isEmpty {
      number += 1
      let line = rest.prefix { $0 != UInt8(ascii: "\n") && $0 != UInt8(ascii: "\r") }
      rest = rest.dropFirst(line.count)
      rest = rest.dropFirst(rest.starts(with: "\r\n".utf8) ? 2 : 1)
      do throws(Problem) {
        guard line.count <= longestLine else { throw Problem("the line is longer than \(longestLine) bytes") }
        // A comment may be in any encoding.
        guard let text = String(validating: withoutComment(line), as: UTF8.self)?.trimmed else {
          throw Problem("the text is not UTF-8")
        }
        if !text.isEmpty { try visit(text) }
      } catch {
        throw error.at(line: number, of: file)
      }
    }
  }

  static func comments(in bytes: [UInt8]) -> [String] {
    let lines = utf8(from: bytes).split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
    return lines.map { String(decoding: $0.dropFirst(withoutComment($0).count), as: UTF8.self) }.filter { !$0.isEmpty }
  }

  /// Drops a byte-order mark, and converts the UTF-16 that one announces.
  private static func utf8(from bytes: [UInt8]) -> [UInt8] {
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(bytes.dropFirst(3)) }
    guard bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]) else { return bytes }
    let high = bytes[0] == 0xFF ? 1 : 0
    let units = stride(from: 2, to: bytes.count - 1, by: 2).map {
      UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + 1 - high])
    }
    return Array(String(decoding: units, as: UTF16.self).utf8)
  }

  /// A `#` starts a comment, except in quotes, and straight after `=`, where it starts a colour.
  private static func withoutComment(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    var (isQuoted, isEscaped) = (false, false)
    var previous: UInt8 = 0
    for index in line.indices {
      let byte = line[index]
      if byte == UInt8(ascii: "#"), !isQuoted, previous != UInt8(ascii: "=") { return line[..<index] }
      if byte == UInt8(ascii: "\""), !isEscaped { isQuoted.toggle() }
      isEscaped = isQuoted && !isEscaped && byte == UInt8(ascii: "\\")
      if byte > UInt8(ascii: " "), byte < 0x80 { previous = byte }
    }
    return line
  }
}
