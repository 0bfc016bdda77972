import TwangSystem

/// Some lines in one piece of memory, each with its line feed.
struct PackedLines {
  private(set) var bytes: [UInt8]
  /// Where each line starts, and where the last ends.
  private var starts: [Int32] = [0]

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    var start = 0
    while let end = bytes.firstIndex(of: UInt8(ascii: "\n"), in: start..<bytes.count) {
      start = end + 1
      starts.append(Int32(start))
    }
  }

  var count: Int { starts.count - 1 }

  /// Without its line feed.
  func range(of line: Int) -> Range<Int> { Int(starts[line])..<Int(starts[line + 1]) - 1 }

  /// The first line from `line` on that holds `word`.
  func firstLine(holding word: [UInt8], from line: Int) -> Int? {
    guard line < count, let place = bytes.firstIndex(of: word, in: Int(starts[line])..<bytes.count) else { return nil }
    var found = line
    while starts[found + 1] <= place { found += 1 }
    return found
  }

  /// The same lines with each byte replaced.
  func map(_ change: (UInt8) -> UInt8) -> PackedLines {
    var changed = self
    changed.bytes = bytes.map(change)
    return changed
  }
}

/// A run of lines, both as they were read and folded for searching.
struct LineBlock {
  /// The index of the block's first line in the whole input.
  let first: Int
  let raw: PackedLines
  /// A line's hidden keywords follow it after ``MenuLine/separator``.
  let folded: PackedLines
  /// Whether each folded byte corresponds to the raw byte at the same offset.
  let isPlain: Bool
  private(set) var hasIcons: Bool = false

  /// `head` is the first `length` bytes, already folded. A long line is folded in pieces while it arrives.
  init(_ bytes: [UInt8], first: Int, head: (folded: [UInt8], length: Int), columns: Columns, folding: inout Folding) {
    self.first = first
    raw = PackedLines(bytes)
    isPlain = head.length == 0 && columns.searchesWholeLines && !bytes.contains { $0 >= 0x80 || Self.isControl($0) }
    guard !isPlain else {
      folded = raw.map(Folding.fold(ascii:))
      return
    }
    var spelled = head.folded
    for index in 0..<raw.count {
      let rest = bytes[raw.range(of: index)].dropFirst(index == 0 ? head.length : 0)
      if columns.searchesWholeLines, !rest.contains(where: Self.isControl) {
        folding.fold(String(decoding: rest, as: UTF8.self), into: &spelled)
      } else if index > 0 || head.length == 0 || columns.searchesWholeLines {
        let line = MenuLine(rest, columns: columns)
        folding.fold(line.searchedText, into: &spelled)
        if let keywords = line.option("meta") { spelled += [MenuLine.separator] + folding.fold(keywords) }
        if !hasIcons { hasIcons = line.option("icon") != nil }
      }
      spelled.append(UInt8(ascii: "\n"))
    }
    folded = PackedLines(spelled)
  }

  var end: Int { first + raw.count }

  /// Whether the byte is a control character, as found in row options, colour escapes and carriage returns.
  private static func isControl(_ byte: UInt8) -> Bool {
    byte < 0x20 && byte != UInt8(ascii: "\n") && byte != UInt8(ascii: "\t")
  }
}
