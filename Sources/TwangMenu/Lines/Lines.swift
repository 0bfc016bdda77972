import TwangStage
import TwangText

/// All the lines of one reading, which only grow. They lie in blocks, so that none is ever moved again.
package final class Lines {
  /// Lines that trickle in join the last block while it has fewer bytes than this.
  private static let smallBlock: Int = 16 << 10

  private(set) var blocks: [LineBlock] = []
  private(set) var byteCount: Int = 0
  private var unfinished: [UInt8] = []
  private var folding = Folding()

  package init() {}

  package var count: Int { blocks.last?.end ?? 0 }

  package subscript(line: Int) -> MenuLine {
    let block = blocks[blockIndex(of: line)]
    return MenuLine(block.raw.bytes[block.raw.range(of: line - block.first)])
  }

  func blockIndex(of line: Int) -> Int {
    var low = 0
    var high = blocks.count - 1
    while low < high {
      let middle = (low + high) / 2
      if line < blocks[middle].end { high = middle } else { low = middle + 1 }
    }
    return low
  }

  package func append(_ bytes: [UInt8]) throws(Problem) {
    guard
      byteCount > 0 || !bytes.starts(with: [0xFF, 0xFE]) && !bytes.starts(with: [0xFE, 0xFF]) || !bytes.contains(0)
    else { throw Problem("the lines are in UTF-16, whose line ends are not a byte; convert them to UTF-8") }
    byteCount += bytes.count
    guard byteCount <= RowParser.mostMegabytes << 20 else { throw RowParser.tooManyBytes }
    guard let last = bytes.lastIndex(of: UInt8(ascii: "\n")) else {
      unfinished += bytes
      return
    }
    unfinished.reserveCapacity(unfinished.count + last + 1)
    unfinished += bytes[...last]
    try add(unfinished)
    unfinished = Array(bytes[(last + 1)...])
  }

  /// Takes a last line that has no line feed.
  package func finish() throws(Problem) {
    if !unfinished.isEmpty { try add(unfinished + [UInt8(ascii: "\n")]) }
    unfinished = []
  }

  private func add(_ whole: [UInt8]) throws(Problem) {
    var bytes = whole
    if let last = blocks.last, last.raw.bytes.count < Self.smallBlock { bytes = blocks.removeLast().raw.bytes + whole }
    blocks.append(LineBlock(bytes, first: count, folding: &folding))
    guard count <= RowParser.mostRows else { throw RowParser.tooManyRows }
  }
}
