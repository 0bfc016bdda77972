import TwangKit
import TwangTesting

/// An item that draws its number at its corner.
struct Tile: Identifiable, ItemPart {
  let id: Int
  var height: Double = 50

  static func all(_ ids: some Sequence<Int>) -> [Tile] { ids.map { Tile(id: $0) } }

  func draw(in canvas: inout Canvas) {
    canvas.text("\(id)", at: .zero, TextStyle())
  }
}

/// Rows of 50 that can be reordered.
func tiles(_ ids: some Sequence<Int>, in arrangement: Arrangement<Tile> = .rows(height: 50)) -> LazyItems<Tile> {
  LazyItems(Tile.all(ids), in: arrangement) { $0 }.configured { $0.isReorderable = true }
}

/// Does to its items what the user asks, as an application would.
struct Obliging<Content: ItemPart>: Part {
  var list: LazyItems<Content>

  mutating func list(members: inout Members) {
    for case .moved(let id, let next) in members.add(&list) { list.items.move(id: id, before: next) }
  }
}

extension PartDriver {
  func place(of id: Int) -> Point? { texts.first { $0.string == "\(id)" }?.place }
  func y(of id: Int) -> Double? { place(of: id)?.y }

  /// What a screen reader finds.
  var rows: [String] { elements.filter { $0.role == .row }.map(\.label) }

  var flaws: [String] { canvas.commands.compactMap(\.flaw) }

  /// How opaque the groups are that are not wholly so.
  var opacities: [Double] {
    canvas.commands.compactMap { if case .opacity(let opacity) = $0.operation { opacity } else { nil } }
  }

  mutating func lift(at point: Point) {
    press(at: point)
    wait(0.6)
  }
}
