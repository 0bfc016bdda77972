import TwangStrings
import TwangSystem

/// Which columns of each line are shown, searched and printed. Without a pattern, it is the whole line.
package struct Columns {
  /// A column's number from 1, or text in which `{N}`, `{N..M}` and `{N..}` stand for columns.
  package struct Pattern {
    fileprivate enum Piece {
      case text([UInt8])
      /// An open range ends at `Int.max`. `spelling` is the placeholder as it was typed.
      case columns(ClosedRange<Int>, spelling: [UInt8])
    }

    fileprivate var pieces: [Piece] = []

    /// Returns `nil` for column 0, which stands for the whole line.
    package init?(_ text: String, flag: String) throws(Problem) {
      if Int(text) == 0 { return nil }
      var rest = (Int(text) == nil ? text : "{\(text)}")[...]
      while let open = rest.firstIndex(of: "{"), let close = rest[open...].firstIndex(of: "}") {
        let ends = rest[open..<close].dropFirst().split(separator: ".", omittingEmptySubsequences: false)
        let last = ends.count == 3 && ends[1].isEmpty ? (ends[2].isEmpty ? .max : Int(ends[2])) : Int(ends[0])
        guard ends.count == 1 || ends.count == 3, let first = Int(ends[0]), let last, first > 0, last >= first else {
          break
        }
        pieces += [
          .text(String(rest[..<open]).systemBytes), .columns(first...last, spelling: Array(rest[open...close].utf8)),
        ]
        rest = rest[close...].dropFirst()
      }
      guard !pieces.isEmpty, !(rest.contains("{") && rest.contains("}")) else {
        throw .misuse("\(flag) needs a column's number from 1, or text with {N}, {N..M} or {N..}, not \(text.quoted)")
      }
      pieces.append(.text(String(rest).systemBytes))
    }
  }

  package var shown: Pattern?
  /// Defaults to the columns that are shown.
  package var searched: Pattern?
  package var printed: Pattern?
  package var delimiter: UInt8 = .init(ascii: "\t")

  package init() {}

  var searchesWholeLines: Bool { shown == nil && searched == nil }

  /// Fills in a pattern as fuzzel does: a placeholder stays as it is if the line lacks one of its columns.
  func pick(_ pattern: Pattern?, from line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    guard let pattern else { return line }
    var picked: [UInt8] = []
    for piece in pattern.pieces {
      switch piece {
      case .text(let text): picked += text
      case .columns(let numbers, let spelling): picked += columns(numbers, of: line) ?? spelling
      }
    }
    return picked[...]
  }

  /// The given columns with a space between each two, or `nil` if the line lacks one of them.
  private func columns(_ numbers: ClosedRange<Int>, of line: ArraySlice<UInt8>) -> [UInt8]? {
    var picked: [UInt8] = []
    var rest = line
    var number = 1
    while true {
      let end = rest.position(of: delimiter)
      if number > numbers.lowerBound { picked.append(UInt8(ascii: " ")) }
      if number >= numbers.lowerBound { picked += rest[..<(end ?? rest.endIndex)] }
      if number == numbers.upperBound { return picked }
      guard let end else { return numbers.upperBound == .max && number >= numbers.lowerBound ? picked : nil }
      rest = rest[(end + 1)...]
      number += 1
    }
  }
}
