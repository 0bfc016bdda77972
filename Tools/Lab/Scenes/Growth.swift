import TwangKit

/// Collections, a navigator, a zoom and font sizes, each of which a key makes large.
struct Growth: Effect {
  struct Dot: Identifiable, ItemPart {
    let id: Int

    func draw(in canvas: inout Canvas) { canvas.fill(canvas.bounds.inset(by: 1), Color(0x4C8BF5)) }
  }

  static let description = EffectDescription(name: "growth", summary: "Operations whose cost must grow linearly")

  @Parameter(1...1_000_000, help: "A number of items, a zoom or a number of seconds") var count: Int = 10
  var dots = Animated<Dot>()
  var rows = LazyItems([Dot](), in: .rows(height: 48)) { $0 }
  var navigator = Navigator(Dot(id: 0))
  var zoom = Motion(1)
  var fontSize = Motion(10)

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key("s"):
      dots.choreography.stagger = 0.001
      dots.items = (0..<count).map(Dot.init)
    case .key("a"): for id in 0..<count { dots.items.append(Dot(id: id)) }
    case .key("l"): for id in 0..<count { rows.items.append(Dot(id: id)) }
    case .key("p"): navigator.push(Dot(id: navigator.depth))
    case .key("z"): zoom.spring(to: Double(count), by: Spring(response: 0.6, dampingRatio: 0.5), in: context)
    case .key("f"): fontSize.ease(to: 14, duration: Double(count), curve: .linear, in: context)
    default: break
    }
  }

  mutating func list(members: inout Members) {
    members.add(&zoom)
    members.add(&fontSize)
    members.draw { [fontSize] canvas in
      guard !fontSize.isAtRest else { return }
      for line in 1...8 {
        canvas.text("Sample", at: Point(9, 60 * Double(line)), TextStyle(size: fontSize.value + 4 * Double(line)))
      }
    }
    members.add(&rows)
    members.add(&navigator, in: Rect(x: 0, y: 600, width: 100, height: 100))
    members.add(&dots) { index, _ in
      Spot(Rect(x: 8 * Double(index % 50), y: 8 * Double(index / 50), width: 8, height: 8))
    }
    members.group(in: Rect(Size(120, 60)), placed: Placement(scale: zoom.value, turns: (zoom.value - 1) / 20)) {
      $0.draw { canvas in
        let card = Path(canvas.bounds, cornerRadius: 8)
        canvas.shadow(of: card, radius: 6, offset: Point(0, 2))
        canvas.fill(card, Color(0xFFE0A0))
        canvas.text("Sample 🎉", at: Point(8, 30), TextStyle())
      }
    }
  }
}
