import TwangKit

/// A list that fills the window, and ripples as it is dragged sideways.
struct Ripples: Effect {
  static let description = EffectDescription(name: "warp", summary: "A page of rows, bent through 16 x 28 cells")

  var rows = List((1...60).map { Row("Row \($0)", preview: "A sample line of text, number \($0)") })
  var phase = Motion()

  var dragClaim: DragClaim? { .exclusive }

  static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(0.1 * size.width, size.height / 2)),
      .glide(to: Point(0.9 * size.width, size.height / 2), seconds: 3), .release,
    ]
  }

  mutating func list(members: inout Members) {
    members.add(&phase)
    let size = members.bounds.size
    let warp = Warp(over: members.bounds, columns: 16, rows: 28) { point in
      let (u, v) = (point.x / size.width, point.y / size.height)
      let reach = 0.04 * sin(.pi * u) * sin(.pi * v)
      return Warp.Vertex(
        Point((u + reach * sin(9 * v + phase.value)) * size.width, (v + reach * cos(7 * u + phase.value)) * size.height)
      )
    }
    members.group(placed: Placement(warp: warp)) { members in
      members.draw { $0.fillBackground($0.appearance.page) }
      members.add(&rows)
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event { phase.follow(by: drag.translation.x / 30, during: drag) }
  }
}
