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
    guard let place = bytes.firstIndex(of: word, in: Int(starts[line])..<bytes.count) else { return nil }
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

/// Lines as they came, and as they are searched.
struct LineBlock {
  /// The number of its first line among all.
  let first: Int
  let raw: PackedLines
  let folded: PackedLines

  init(_ bytes: [UInt8], first: Int, folding: inout Folding) {
    self.first = first
    raw = PackedLines(bytes)
    guard bytes.contains(where: { $0 >= 0x80 || Self.isControl($0) }) else {
      folded = raw.map(Folding.fold(ascii:))
      return
    }
    var spelled: [UInt8] = []
    spelled.reserveCapacity(bytes.count)
    for index in 0..<raw.count {
      let line = bytes[raw.range(of: index)]
      let hasControls = line.contains(where: Self.isControl)
      folding.fold(hasControls ? MenuLine(line).searchedText : String(decoding: line, as: UTF8.self), into: &spelled)
      spelled.append(UInt8(ascii: "\n"))
    }
    folded = PackedLines(spelled)
  }

  var end: Int { first + raw.count }

  /// Options, colours and a carriage return each have one.
  private static func isControl(_ byte: UInt8) -> Bool {
    byte < 0x20 && byte != UInt8(ascii: "\n") && byte != UInt8(ascii: "\t")
  }
}
