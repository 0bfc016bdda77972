import TwangCairo
import TwangKit
import TwangStage

/// A hand and a clock for any part.
struct Hand<Root: Part> {
  private(set) var runner: Runner
  private(set) var reports: [Root.Report] = []
  private(set) var withdrawn: [Ticket] = []
  private let initial: Root
  private var finger: Point = .zero

  init(_ root: Root, size: Size = Size(400, 600)) {
    initial = root
    runner = Runner(root, size: size, appearance: Appearance(), measurer: CairoMeasurer(), at: 0)
  }

  var root: Root { runner.part as? Root ?? initial }

  var canvas: Canvas {
    var canvas = Canvas(size: runner.size)
    runner.draw(in: &canvas)
    return canvas
  }

  /// Each line of text with its anchor, in drawing order.
  var texts: [(string: String, place: Point)] {
    canvas.commands.compactMap {
      if case .text(let line) = $0.operation { (line.string, $0.transform.offset) } else { nil }
    }
  }

  func y(of text: String) -> Double? { texts.first { $0.string == text }?.place.y }

  mutating func send(_ inputs: Input...) {
    for input in inputs { runner.apply(input, at: runner.time) }
    listen()
  }

  mutating func send(_ command: HostCommand) {
    runner.apply(command, at: runner.time)
    listen()
  }

  mutating func update(_ change: (inout Root, inout Context) -> Void) {
    runner.update(at: runner.time, change)
    listen()
  }

  mutating func wait(_ seconds: Double) {
    runner.advance(to: runner.time + seconds)
    listen()
  }

  mutating func press(at point: Point) {
    finger = point
    send(.down(point))
  }

  mutating func move(by way: Point, seconds: Double = 0.2) {
    for _ in 0..<10 {
      wait(seconds / 10)
      finger = finger + way * 0.1
      send(.move(finger))
    }
  }

  /// A whole drag that ends with no velocity.
  mutating func drag(from point: Point, by way: Point) {
    press(at: point)
    move(by: way)
    wait(0.1)
    send(.up)
  }

  private mutating func listen() {
    let outbox = runner.takeOutbox()
    reports += outbox.reports.compactMap { $0 as? Root.Report }
    withdrawn += outbox.withdrawn
  }
}

/// A list of numbers, each drawn as its digits at the top of its row.
func numbers(_ range: Range<Int>, height: Double = 50) -> List<Int> {
  List(Array(range), id: \.self, height: height) { number, _, canvas in
    canvas.text("\(number)", at: .zero, TextStyle())
  }
}
