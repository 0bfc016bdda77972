import TwangSystem

/// Finds the lines that hold every word of a query, a block at a time.
package struct Filter {
  let query: Query
  /// The first line that it has not looked at.
  package private(set) var next: Int = 0
  private var exact: [Int32] = []
  private var prefixed: [Int32] = []
  private var others: [Int32] = []

  package init(_ query: Query) {
    self.query = query
  }

  /// Exact matches, then prefixes, then the rest, each in the order of the input.
  package var matches: [Int32] { exact.isEmpty && prefixed.isEmpty ? others : exact + prefixed + others }
  var count: Int { exact.count + prefixed.count + others.count }
  /// Whether no line to come can be better than its best.
  var isUnbeatable: Bool { !exact.isEmpty || query.words.isEmpty && count > 0 }

  /// Looks at the rest of one block.
  package mutating func step(through lines: Lines) {
    let block = lines.blocks[lines.blockIndex(of: next)]
    defer { next = block.end }
    guard let rarest = query.words.first else {
      others += Int32(next)..<Int32(block.end)
      return
    }
    let folded = block.folded
    var start = next - block.first
    while let line = folded.firstLine(holding: rarest, from: start) {
      start = line + 1
      let range = folded.range(of: line)
      guard query.words.dropFirst().allSatisfy({ folded.bytes.firstIndex(of: $0, in: range) != nil }) else { continue }
      rank(folded.bytes[range], number: Int32(block.first + line))
    }
  }

  private mutating func rank(_ line: ArraySlice<UInt8>, number: Int32) {
    guard line.starts(with: query.phrase) else { return others.append(number) }
    // A title is exact whatever its preview says.
    let after = line.dropFirst(query.phrase.count).first
    if after == nil || after == UInt8(ascii: "\t") { exact.append(number) } else { prefixed.append(number) }
  }
}
