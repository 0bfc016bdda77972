import TwangKit

/// One cubic Bézier curve. The droplet is built from these, so that its right half can be mirrored.
struct Bezier {
  var start: Point
  var control1: Point
  var control2: Point
  var end: Point

  init(_ start: Point, _ control1: Point, _ control2: Point, _ end: Point) {
    self.start = start
    self.control1 = control1
    self.control2 = control2
    self.end = end
  }

  /// A circular arc of at most a quarter turn. Its handles are 4/3·tan(θ/4) radii long.
  init(arcAround center: Point, radius: Double, from: Double, to: Double) {
    let handle = 4 / 3 * tan((to - from) * .pi / 2)
    let first = Point(turns: from, length: radius)
    let last = Point(turns: to, length: radius)
    start = center + first
    end = center + last
    control1 = start + Point(-first.y, first.x) * handle
    control2 = end - Point(-last.y, last.x) * handle
  }

  var reversed: Bezier { Bezier(end, control2, control1, start) }

  func map(_ move: (Point) -> Point) -> Bezier { Bezier(move(start), move(control1), move(control2), move(end)) }
}

extension Path {
  mutating func append(_ piece: Bezier) {
    curve(to: piece.end, piece.control1, piece.control2)
  }
}
