import Glibc
import TwangKit

/// A disc that follows the hand sideways. Each frame writes the disc's x to standard error.
struct Puck: Effect {
  static let description = EffectDescription(name: "puck", summary: "A disc that follows the hand")

  var travel: Double = 0

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event { travel = drag.translation.x }
  }

  func draw(in canvas: inout Canvas) {
    canvas.fill(Path(circleAt: Point(40 + travel, 100), radius: 20), Color(0x394359))
    let line = Array("travel \(travel)\n".utf8)
    _ = write(STDERR_FILENO, line, line.count)
  }
}
