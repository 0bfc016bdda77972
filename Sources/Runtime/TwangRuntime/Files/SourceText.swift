import TwangStrings

/// A text file that a person may have typed and saved in any editor.
struct SourceText {
  private static let longestLine: Int = 1 << 16
  private static let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
  private static let littleEndianMark: [UInt8] = [0xFF, 0xFE]
  private static let bigEndianMark: [UInt8] = [0xFE, 0xFF]

  /// The text after any byte-order mark. Comments in it need not be valid UTF-8.
  var utf8: [UInt8]
  private let mark: [UInt8]

  init(_ bytes: [UInt8]) {
    mark = [Self.utf8Mark, Self.littleEndianMark, Self.bigEndianMark].first { bytes.starts(with: $0) } ?? []
    guard mark.count == 2 else {
      utf8 = Array(bytes.dropFirst(mark.count))
      return
    }
    let high = mark == Self.littleEndianMark ? 1 : 0
    let units = stride(from: 2, to: bytes.count - 1, by: 2).map {
      UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + 1 - high])
    }
    utf8 = Array(String(decoding: units, as: UTF16.self).utf8)
  }

  /// The file's bytes, in its original encoding.
  var bytes: [UInt8] {
    guard mark.count == 2 else { return mark + utf8 }
    let shifts: [UInt16] = mark == Self.littleEndianMark ? [0, 8] : [8, 0]
    let units = String(decoding: utf8, as: UTF8.self).utf16
    return mark + units.flatMap { unit in shifts.map { UInt8(truncatingIfNeeded: unit >> $0) } }
  }

  /// The line ending of the first line, or `\n` if there is none.
  var lineEnding: [UInt8] {
    guard let end = utf8.firstIndex(where: Self.isLineEnd) else { return Array("\n".utf8) }
    return utf8[end...].starts(with: "\r\n".utf8) ? Array("\r\n".utf8) : [utf8[end]]
  }

  /// Each line without its ending.
  var lines: some Sequence<ArraySlice<UInt8>> {
    sequence(state: utf8[...]) { rest in
      guard !rest.isEmpty else { return nil }
      let line = rest.prefix { !Self.isLineEnd($0) }
      rest = rest.dropFirst(line.count)
      rest = rest.dropFirst(rest.starts(with: "\r\n".utf8) ? 2 : 1)
      return line
    }
  }

  /// Visits each line that is not blank or a comment, and adds the line number to any problem.
  func forEachStatement(
    of file: String, onMistake: ((Problem) -> Void)? = nil, _ visit: (String, _ line: Int) throws(Problem) -> Void
  ) throws(Problem) {
    for (number, line) in zip(1..., lines) {
      do throws(Problem) {
        guard line.count <= Self.longestLine else { throw Problem("the line is longer than \(Self.longestLine) bytes") }
        guard let text = Self.statement(in: line) else { throw Problem("the text is not UTF-8") }
        if !text.isEmpty { try visit(text, number) }
      } catch {
        guard let onMistake else { throw error.at(line: number, of: file) }
        onMistake(error.at(line: number, of: file))
      }
    }
  }

  /// A line without its comment and outer spaces, or `nil` if the remaining text is not UTF-8.
  static func statement(in line: ArraySlice<UInt8>) -> String? {
    String(validating: withoutComment(line), as: UTF8.self)?.trimmed
  }

  static func isLineEnd(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") }

  /// A `#` starts a comment, except in quotes, and at the start of a value, where it starts a colour.
  static func withoutComment(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    var isQuoted = false
    var isEscaped = false
    var startsValue = false
    for index in line.indices {
      let byte = line[index]
      if byte == UInt8(ascii: "#"), !isQuoted, !startsValue { return line[..<index] }
      if byte == UInt8(ascii: "\""), !isEscaped { isQuoted.toggle() }
      isEscaped = isQuoted && !isEscaped && byte == UInt8(ascii: "\\")
      if byte > UInt8(ascii: " "), byte < 0x80 {
        startsValue = Setting.isSeparator(byte) || startsValue && byte == UInt8(ascii: "'")
      }
    }
    return line
  }
}
