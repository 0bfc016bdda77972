import TwangStrings
import TwangSystem

/// An append-only list of the lines of one input. The lines are stored in blocks, so that growth never moves them.
package final class Lines {
  /// Lines that trickle in join the last block while it has fewer bytes than this.
  private static let smallBlock: Int = 16 << 10
  /// In bytes. A longer line is folded in pieces of about this size as it arrives, or folding would stall the list.
  private static let piece: Int = 128 << 10

  private(set) var blocks: [LineBlock] = []
  private var byteCount: Int = 0
  package private(set) var hasIcons: Bool = false
  /// The line with the most to search, which is likely to be the widest.
  package private(set) var longest: (line: Int, length: Int)?
  private let columns: Columns
  private var unfinished: [UInt8] = []
  private var head: (folded: [UInt8], length: Int) = ([], 0)
  private var folding = Folding()

  package init(columns: Columns = Columns()) {
    self.columns = columns
  }

  package var count: Int { blocks.last?.end ?? 0 }

  package subscript(line: Int) -> MenuLine {
    let block = block(holding: line)
    return MenuLine(block.raw.bytes[block.raw.range(of: line - block.first)], columns: columns)
  }

  func block(holding line: Int) -> LineBlock {
    var candidates = blocks[...]
    while candidates.count > 1 {
      let middle = candidates.startIndex + candidates.count / 2
      candidates = line < blocks[middle].first ? candidates[..<middle] : candidates[middle...]
    }
    return candidates[candidates.startIndex]
  }

  package func append(_ bytes: [UInt8]) throws(Problem) {
    guard
      byteCount > 0 || !bytes.starts(with: [0xFF, 0xFE]) && !bytes.starts(with: [0xFE, 0xFF]) || !bytes.contains(0)
    else { throw Problem("the lines are in UTF-16, whose line ends are not a byte; convert them to UTF-8") }
    byteCount += bytes.count
    guard byteCount <= LineLimits.mostMegabytes << 20 else { throw LineLimits.tooManyBytes }
    guard bytes[...].position(of: UInt8(ascii: "\n")) != nil, let last = bytes.lastIndex(of: UInt8(ascii: "\n")) else {
      unfinished += bytes
      return foldHead()
    }
    unfinished += bytes[...last]
    try add(unfinished)
    unfinished = Array(bytes[(last + 1)...])
  }

  /// Takes a last line that has no line feed.
  package func finish() throws(Problem) {
    if !unfinished.isEmpty {
      unfinished.append(UInt8(ascii: "\n"))
      try add(unfinished)
    }
    unfinished = []
  }

  /// Folds the next piece of an unfinished line. Folding stays one piece behind the input, so that options at the
  /// line's end are not split. Columns are looked for in the first piece only.
  private func foldHead() {
    guard unfinished.count - head.length > 2 * Self.piece else { return }
    var end = head.length + Self.piece
    for _ in 0..<3 where UTF8.isContinuation(unfinished[end]) { end += 1 }
    if head.length == 0 || columns.searchesWholeLines {
      folding.fold(MenuLine(unfinished[head.length..<end], columns: columns).searchedText, into: &head.folded)
    }
    head.length = end
  }

  private func add(_ whole: [UInt8]) throws(Problem) {
    var bytes = whole
    if head.length == 0, let last = blocks.last, last.raw.bytes.count < Self.smallBlock {
      bytes = blocks.removeLast().raw.bytes + whole
    }
    let block = LineBlock(bytes, first: count, head: head, columns: columns, folding: &folding)
    head = ([], 0)
    blocks.append(block)
    if block.hasIcons { hasIcons = true }
    for line in 0..<block.folded.count where block.folded.range(of: line).count > longest?.length ?? 0 {
      longest = (block.first + line, block.folded.range(of: line).count)
    }
    guard count <= LineLimits.mostRows else { throw LineLimits.tooManyRows }
  }
}
