import TwangKit
import TwangStrings

/// Parses a program's output into rows as it arrives. A tab separates title from preview, and colour escapes are
/// dropped.
package struct RowParser {
  /// The longest text that can be shown, plus enough bytes to find the end of its last character.
  private static let keptBytes: Int = Canvas.longestText + 4

  private var filter = EscapeFilter()
  private var rows: [Row] = []
  private var title: [UInt8] = []
  private var preview: [UInt8]?
  private var total: Int = 0

  package init() {}

  package mutating func feed(_ bytes: [UInt8]) throws(Problem) {
    total += bytes.count
    guard total <= LineLimits.mostMegabytes << 20 else { throw LineLimits.tooManyBytes }
    var rest = filter.pass(bytes)[...]
    while let end = rest.firstIndex(of: UInt8(ascii: "\n")) {
      append(rest[..<end])
      try endLine()
      rest = rest[(end + 1)...]
    }
    append(rest)
  }

  package mutating func finish() throws(Problem) -> [Row] {
    if !title.isEmpty || preview != nil { try endLine() }
    return rows
  }

  /// Keeps no more of a field than a window could show.
  private mutating func append(_ piece: ArraySlice<UInt8>) {
    var piece = piece
    if preview == nil {
      let tab = piece.firstIndex(of: UInt8(ascii: "\t"))
      title += piece[..<(tab ?? piece.endIndex)].prefix(Self.keptBytes - title.count)
      guard let tab else { return }
      preview = []
      piece = piece[(tab + 1)...]
    }
    let room = Self.keptBytes - (preview?.count ?? 0)
    preview? += piece.prefix(room)
  }

  private mutating func endLine() throws(Problem) {
    guard rows.count < LineLimits.mostRows else { throw LineLimits.tooManyRows }
    func text(_ bytes: [UInt8]) -> String {
      // A row may be the name of a file, so it keeps any bytes that are not UTF-8.
      let line = bytes.dropLast(bytes.last == UInt8(ascii: "\r") ? 1 : 0)
      return (String(validating: line, as: UTF8.self) ?? String(systemBytes: line)).prefix(bytes: Canvas.longestText)
    }
    rows.append(Row(text(title), preview: text(preview ?? [])))
    title.removeAll(keepingCapacity: true)
    preview = nil
  }
}
