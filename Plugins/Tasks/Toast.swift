import TwangKit

/// Offers to undo a deletion for a few seconds. The timer pauses while the toast is hovered or dragged. A swipe dismisses
/// the toast.
struct Toast: Part, Identifiable {
  enum Report { case undo, over }

  private static let lifetime: Double = 4

  let id: Int
  let title: String
  private var life = Alarm()
  private var isHeld: Bool = false
  private var isHovered: Bool = false
  private var undo = Button("Undo") { button, canvas in
    canvas.fill(Path(canvas.bounds, cornerRadius: 8), .white.opacity(0.1 * button.feel.hover))
    canvas.text("Undo", at: canvas.size.center, TextStyle(color: Color(0x9DBBFF), isBold: true, alignment: .center))
  }

  init(for chore: Chore) {
    id = chore.id
    title = "Deleted “\(chore.title)”"
  }

  var dragClaim: DragClaim? { DragClaim(.horizontal).yieldingToTaps() }
  var wantedInputs: InputKinds { .hover }

  mutating func list(members: inout Members) {
    members.add(&life)
    var area = members.bounds.inset(by: 6)
    let button = area.cut(.right, 68)
    members.draw { canvas in
      let shape = Path(canvas.bounds, cornerRadius: 12)
      canvas.shadow(of: shape, radius: 10, offset: Point(0, 3))
      canvas.fill(shape, Color(canvas.appearance.isDark ? 0x3D4257 : 0x2D3142))
      canvas.describe(Element(.status)) {
        $0.text(title, at: Point(16, area.midY), TextStyle(size: 14, color: .white), maxWidth: area.width - 14)
      }
    }
    for case .pressed in members.add(&undo, in: button) { report(.undo, in: &members.context) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .alarm: report(.over, in: &context)
    case .hover(let point): isHovered = point != nil
    case .drag(let drag):
      isHeld = !drag.isOver
      context.carry(drag, along: .horizontal)
      let reach = abs(drag.translation.x.projected(by: drag.velocity.x))
      if drag.phase == .ended, reach > context.size.width / 3 { report(.over, in: &context) }
    default: break
    }
  }

  mutating func updateLayout(in context: inout Context) {
    if life.remaining(in: context) == nil { life.set(after: Self.lifetime, in: context) }
    if isHeld || isHovered { life.pause(in: context) } else { life.resume(in: context) }
  }
}
