/// One cubic Bézier segment.
package struct Cubic {
  package var start: Point
  package var control1: Point
  package var control2: Point
  package var end: Point

  package init(_ start: Point, _ control1: Point, _ control2: Point, _ end: Point) {
    self.start = start
    self.control1 = control1
    self.control2 = control2
    self.end = end
  }

  package init(lineFrom start: Point, to end: Point) {
    self.init(start, start.mixed(with: end, by: 1 / 3), start.mixed(with: end, by: 2 / 3), end)
  }

  /// A circular arc of at most a quarter turn. Its handles are 4/3·tan(θ/4) radii long.
  init(arcAround center: Point, radius: Double, from: Double, to: Double) {
    let handle = 4 / 3 * tan((to - from) * .pi / 2)
    let first = Point(turns: from, length: radius)
    let last = Point(turns: to, length: radius)
    let start = center + first
    let end = center + last
    self.init(start, start + Point(-first.y, first.x) * handle, end - Point(-last.y, last.x) * handle, end)
  }

  /// How many curves a whole circle needs. Four stray from it by 1/3700 of the radius, which shows on a huge one.
  static func count(forCircleOfRadius radius: Double) -> Int {
    guard abs(radius) > 1000, radius.isFinite else { return 4 }
    return 4 * Int(min(pow(abs(radius) / 100, 1.0 / 6), 64).rounded(.up))
  }

  package var reversed: Cubic { Cubic(end, control2, control1, start) }

  package func point(at t: Double) -> Point { blossom(t, t, t) }

  package func part(from a: Double, to b: Double) -> Cubic {
    Cubic(blossom(a, a, a), blossom(a, a, b), blossom(a, b, b), blossom(b, b, b))
  }

  package func map(_ move: (Point) -> Point) -> Cubic {
    Cubic(move(start), move(control1), move(control2), move(end))
  }

  /// How many equal steps of t keep a polyline within `tolerance` of the curve (Wang's bound).
  package func steps(tolerance: Double) -> Int {
    let bend = max((start - control1 * 2 + control2).length, (control1 - control2 * 2 + end).length)
    guard bend.isFinite else { return 1 }
    return Int((0.75 * bend / tolerance).squareRoot().rounded(.up).clamped(to: 1...4096))
  }

  /// De Casteljau's construction with its own parameter at each level.
  private func blossom(_ a: Double, _ b: Double, _ c: Double) -> Point {
    let middle = control1.mixed(with: control2, by: a)
    let left = start.mixed(with: control1, by: a).mixed(with: middle, by: b)
    let right = middle.mixed(with: control2.mixed(with: end, by: a), by: b)
    return left.mixed(with: right, by: c)
  }
}
