import TwangKit

/// Keeps what it hears, and describes itself as a button with its name.
struct Probe: Part {
  typealias Report = String

  var name: String = "probe"
  var dragClaim: DragClaim? = .everything
  var wantedInputs: InputKinds = []
  private(set) var drags: [Drag] = []
  private(set) var pinches: [Pinch] = []
  private(set) var taps: [Point] = []
  private(set) var pointer: Point?
  private(set) var visibleArea: Rect = .zero

  var phases: [Drag.Phase] { drags.map(\.phase).filter { $0 != .moved } }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag): drags.append(drag)
    case .pinch(let pinch): pinches.append(pinch)
    case .tap(let point): taps.append(point)
    case .hover(let point): pointer = point
    case .longPress, .action: break
    default: return
    }
    report(name, in: &context)
  }

  mutating func updateLayout(in context: inout Context) {
    visibleArea = context.visibleArea
  }

  func draw(in canvas: inout Canvas) {
    canvas.describe(Element(.button, name, actions: ["poke"]))
    canvas.undescribed { $0.text(name, at: Point(10, 20), TextStyle()) }
  }
}

/// A part whose listing a test writes in place.
struct Board<State>: Part {
  var state: State
  let listing: (inout State, inout Members) -> Void

  init(_ state: State, listing: @escaping (inout State, inout Members) -> Void) {
    self.state = state
    self.listing = listing
  }

  mutating func list(members: inout Members) {
    listing(&state, &members)
  }
}

extension Point {
  func isNear(_ other: Point) -> Bool { (self - other).length < 1e-6 }
}
