import TwangKit

/// A header that draws only what it must.
struct PlainHeader: RefreshHeader {
  var color = Color.black

  func draw(_ state: RefreshState, in canvas: inout Canvas) {
    let depth = state.measure(held: \.distance) { _ in 60 }
    canvas.fill(Rect(Size(canvas.size.width, TopBar.height + depth)), color)
    state.drawTitle(on: color, in: &canvas)
    let angle = state.refresh == nil ? state.pull.stretch / 100 : state.turns
    canvas.fill(
      Path(circleAt: Point(state.apex, 70) + Point(turns: angle, length: 5), radius: 5 * state.progress), .white)
  }
}

/// Content that scrolls by a scroller of its own.
struct Ruler: Scrolling {
  var scroller = Scroller()
  var first = 0

  mutating func list(members: inout Members) { members.add(&scroller) }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .tap = event, !scroller.wasStoppedByPress {
      first -= 1
      scroller.keepPlace(afterMoveBy: 30)
    }
    scroller.take(event, in: &context)
  }

  mutating func updateLayout(in context: inout Context) {
    scroller.overhang = 0
    scroller.fit(content: Double(20 - first) * 30, viewport: context.size.height, in: context)
  }

  func draw(in canvas: inout Canvas) {
    for number in first..<20 {
      canvas.text("\(number)", at: Point(20, scroller.contentTop + 15 + 30 * Double(number - first)), TextStyle())
    }
  }
}

struct Note: Part {
  var words = Paragraph(String(repeating: "Sample words. ", count: 12), width: 120)

  func draw(in canvas: inout Canvas) { canvas.text(words, at: .zero) }
}

struct Item: Identifiable {
  let id: Int
  var isDone = false
}

/// The kit's ready parts, side by side.
struct Form: Effect {
  static let description = EffectDescription(name: "form", summary: "Sample parts")

  var name = TextField("Sample", placeholder: "Name")
  var secret = TextField()
  var items = List((0..<30).map { Item(id: $0) }, height: 30, drawRow: Self.drawItem)
  var uneven = List([1, 2, 3], id: \.self, height: { 10 * Double($0) }) { number, _, canvas in
    canvas.fill(canvas.bounds.inset(by: 1), .black.opacity(0.2 * Double(number)))
  }
  var note = ScrollView(height: { note, context in context.size(of: note.words).height }, content: Note())
  var fixed = Screen(ScrollView(height: 300, content: Note()))
  var ruler = Refreshable(
    title: "Ruler", header: PlainHeader().configured { $0.color = Color(0x394359) }, content: Ruler())
  var heard = ""

  init() {
    name.label = name.placeholder
    name.style.size = 14
    name.caretColor = Color(0xC0392B)
    secret.isSecret = true
    secret.isFocused = false
    secret.text = "sample"
    items.label = "Items"
    items.placeholder = "None"
    items.selectionColor = Color(0xFFD166)
    items.drawRow = Self.drawItem
    uneven.isSelectable = false
    ruler.hint = "Pull"
    ruler.background = Color(0xEEF0F5)
    ruler.hasMore = true
  }

  static var drawItem: List<Item>.RowDrawing {
    { (item: Item, row: ListRow, canvas: inout Canvas) in
      canvas.text("\(row.index) \(item.isDone)", at: Point(8, 15), TextStyle(size: 12, isBold: row.isSelected))
    }
  }

  mutating func list(members: inout Members) {
    for report in members.add(&name, in: Rect(x: 10, y: 0, width: 130, height: 30)) {
      switch report {
      case .changed(let text): heard = text
      case .submitted: name.selectAll()
      case .focused: secret.isFocused = false
      default: break
      }
    }
    for case .focused in members.add(&secret, in: Rect(x: 160, y: 0, width: 130, height: 30)) { name.isFocused = false }
    for report in members.add(&items, in: Rect(x: 0, y: 60, width: 150, height: 150)) {
      switch report {
      case .chose(let item): items.update(item) { $0.isDone = true }
      case .selected(let item): heard = "selected \(item.id) \(items.selection ?? -1)"
      default: break
      }
    }
    members.add(&uneven, in: Rect(x: 0, y: 220, width: 150, height: 70), isEnabled: false, line: 1)
    members.add(&note, in: Rect(x: 10, y: 295, width: 140, height: 50), takesKeys: false)
    members.add(&fixed, in: Rect(x: 10, y: 350, width: 140, height: 50), takesKeys: false)
    for report in members.add(&ruler, in: Rect(x: 150, y: 60, width: 150, height: members.bounds.height - 60)) {
      switch report {
      case .refresh(let ticket): ruler.finish(ticket) { $0.first -= 2 }
      case .loadMore(let ticket): ruler.fail(ticket, with: "Sample failure")
      default: break
      }
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key("F2"): items.select(20)
    case .key("F3"): ruler.refresh()
    case .key("F4"):
      heard = "\(ruler.failure ?? "none") \(Int(fixed.root.scroller.offset)) \(Int(ruler.state.progress))"
    default: break
    }
  }

  func draw(in canvas: inout Canvas) {
    canvas.clipped(to: Rect(x: 0, y: 0, width: 300, height: 400)) { drawMembers(in: &$0) }
    canvas.text(heard, at: Point(10, 45), TextStyle(size: 12))
  }
}
