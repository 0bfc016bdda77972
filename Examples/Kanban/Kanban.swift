import TwangKit

/// A card that follows the hand, and says when it is moved.
struct Ticket: Part, Identifiable {
  enum Report { case moved }

  let id: String
  var column: Int
  var isHeld = false

  var dragClaim: DragClaim? { .everything }

  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .drag(let drag) = event else { return }
    context.carry(drag)
    isHeld = !drag.isOver
    if drag.phase == .moved { report(.moved, in: &context) }
  }

  func draw(in canvas: inout Canvas) {
    let shape = Path(canvas.bounds, cornerRadius: 10)
    canvas.shadow(of: shape, .black.opacity(0.18), radius: isHeld ? 10 : 2, offset: Point(0, 2))
    canvas.fill(shape, Color.white.adapted(to: canvas.appearance))
    let style = TextStyle(color: canvas.palette.ink)
    canvas.text(id, at: Point(12, canvas.bounds.midY), style, maxWidth: canvas.size.width - 24)
  }
}

struct Kanban: Effect {
  static let description = EffectDescription(name: "kanban", summary: "Sample cards to drag between columns")
  static let titles = ["To do", "Doing", "Done"]

  var cards = Animated(
    ["Plan", "Sketch", "Build", "Test", "Write", "Ship"].enumerated().map { Ticket(id: $1, column: $0 / 3) })

  static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width / 6, 80)), .glide(to: Point(size.width / 2, 140), seconds: 0.8), .release,
      .wait(seconds: 0.6), .press(Point(size.width / 2, 80)), .glide(to: Point(size.width * 0.85, 200), seconds: 0.8),
      .release,
    ]
  }

  mutating func list(members: inout Members) {
    var lanes = members.bounds.inset(by: 10).columns(Self.titles.count, gap: 8)
    members.draw { $0.fillBackground($0.appearance.page) }
    for (index, title) in Self.titles.enumerated() {
      members.draw { $0.fill(Path(lanes[index], cornerRadius: 12), $0.palette.ink.opacity(0.07)) }
      let head = lanes[index].cut(.top, 40)
      members.draw {
        $0.text(title, at: head.center, TextStyle(color: $0.palette.ink, isBold: true, alignment: .center))
      }
    }
    var room = lanes
    let reports = members.add(&cards) { _, card in
      let frame = room[card.column].cut(.top, 56, gap: 8).inset(x: 6)
      return Spot(frame, placed: Placement(scale: card.isHeld ? 1.04 : 1))
    }
    for (id, _) in reports { file(id, in: lanes) }
  }

  /// Puts a card where the hand has it, so that the others make room while it is held.
  private mutating func file(_ id: Ticket.ID, in lanes: [Rect]) {
    guard let middle = cards.frame(of: id)?.center else { return }
    let column = lanes.firstIndex { middle.x < $0.maxX } ?? lanes.count - 1
    let next = cards.items.first { $0.id != id && $0.column == column && cards.frame(of: $0.id)?.midY ?? 0 > middle.y }
    cards.items[id: id]?.column = column
    cards.items.move(id: id, before: next?.id)
  }
}
