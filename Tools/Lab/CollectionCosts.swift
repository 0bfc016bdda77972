import Twang
import TwangRenderer
import TwangRuntime
import TwangSystem

/// What a lazy list of parts costs, by its length and beside one whose rows are only drawn.
enum CollectionCosts {
  private struct Letter: Identifiable, ItemPart {
    let id: Int
    let row: Row

    static func all(_ ids: Range<Int>) -> [Letter] {
      ids.map { Letter(id: $0, row: Row("Row \($0)", preview: "A sample line of text, number \($0)")) }
    }

    func draw(in canvas: inout Canvas) { RowStyle(canvas.palette).draw(row, in: &canvas) }
  }

  private struct Page<Content: Part>: Part {
    var content: Content

    mutating func list(members: inout Members) {
      members.draw { $0.fillBackground(.page) }
      members.add(&content)
    }
  }

  private static let rounds: Int = 15

  static func print() {
    for size in [Size(420, 760), Size(1920, 1080)] {
      let table = Table("A frame at \(size.text), mean ms", "100 items", "100,000 items", "100,000 ÷ 100")
      let letters = [100, 100_000].map { Letter.all(0..<$0) }
      let drawn = letters.map { List($0) { letter, _, canvas in letter.draw(in: &canvas) } }
      let parts = letters.map(lazyList)
      // They take turns, so that a busy spell of the machine falls on all alike.
      let samples = (0..<rounds).map { _ in
        drawn.map { cost(of: $0, size: size, fling) } + parts.map { cost(of: $0, size: size, fling) }
          + parts.map { cost(of: $0, size: size, reorder(in: size)) }
      }
      let costs = (0..<6).map { column in samples.map { $0[column] }.percentile(50) }
      for (row, name) in ["A fling over drawn rows", "A fling over swipeable parts", "A reorder"].enumerated() {
        table.row(name, [costs[2 * row], costs[2 * row + 1], costs[2 * row + 1] / costs[2 * row]], decimals: 2)
      }
      table.row("**Parts ÷ drawn rows**", [costs[2] / costs[0], costs[3] / costs[1]], decimals: 2)
    }
    let table = Table("Replacing all items", "ms")
    for count in [10_000, 100_000, 1_000_000] { table.row("\(count)", [replacementCost(count: count)], decimals: 1) }
  }

  /// At 2,500 px/s, which 100 rows are long enough for.
  private static var fling: [Step] {
    let moves = (1...10).map { (index: Int) -> Step in
      let count = Double(index)
      return Step(count * 0.008, .move(Point(200, 700 - count * 20)))
    }
    return [Step(0, .down(Point(200, 700)))] + moves + [Step(0.08, .up)]
  }

  /// Down past the visible rows, and on at the edge.
  private static func reorder(in size: Size) -> [Step] {
    let moves = (0...60).map {
      Step(0.6 + Double($0) / 60, .move(Point(200, 30.mixed(with: size.height - 10, by: Double($0) / 60))))
    }
    return [Step(0, .down(Point(200, 30)))] + moves
  }

  private static func lazyList(of letters: [Letter]) -> LazyItems<Swipeable<Letter>> {
    LazyItems(letters, in: .rows()) { Swipeable($0, trailing: [.delete]) }.configured { $0.isReorderable = true }
  }

  private static func start(_ list: some Part, size: Size) -> PartHost {
    PartHost(Page(content: list), size: size, appearance: Appearance(), measurer: CairoMeasurer(), at: 0)
  }

  /// The mean of the frames of two and a half seconds, with their events, but for the first.
  private static func cost(of list: some Part, size: Size, _ gesture: [Step]) -> Double {
    var partHost = start(list, size: size)
    var steps = gesture[...]
    let costs = FrameCosts.measure(size: size, scale: 1, seconds: 2.5) { time, canvas in
      while let step = steps.first, step.time <= time {
        if let input = steps.removeFirst().input { partHost.apply(input, at: step.time) }
      }
      partHost.advance(to: time)
      partHost.draw(in: &canvas)
    }.costs.dropFirst()
    return costs.reduce(0, +) / Double(costs.count)
  }

  /// The change, and the layout after it.
  private static func replacementCost(count: Int) -> Double {
    let sets = [Letter.all(count..<2 * count), Letter.all(0..<count)]
    var partHost = start(lazyList(of: sets[1]), size: Size(420, 760))
    return (0..<5).map { round in
      FrameCosts.time {
        partHost.update(at: Double(round)) { (page: inout Page<LazyItems<Swipeable<Letter>>>, _) in
          page.content.items = sets[round % 2]
        }
      }
    }.percentile(50)
  }
}
