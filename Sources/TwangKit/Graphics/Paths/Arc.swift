/// A circular arc of at most one turn. Angles are turns clockwise from twelve o'clock.
package struct Arc: Hashable, Sendable {
  package var center: Point
  package var radius: Double
  package var from: Double
  /// Negative for an arc that runs anticlockwise.
  package var sweep: Double

  package var start: Point { center + Point(turns: from, length: radius) }
  package var end: Point { center + Point(turns: from + sweep, length: radius) }
  var length: Double { abs(2 * .pi * radius * sweep) }

  /// The part between two fractions of its length.
  func part(from first: Double, to last: Double) -> Arc {
    Arc(center: center, radius: radius, from: from + sweep * first, sweep: sweep * (last - first))
  }

  /// Visits the cubic Bézier curves that approximate the arc.
  package func forEachCubic(_ visit: (Cubic) -> Void) {
    let perTurn = Double(Cubic.count(forCircleOfRadius: radius))
    let count = sweep.isFinite ? max(Int((abs(sweep) * perTurn).rounded(.up)), 1) : 1
    let step = sweep / Double(count)
    for index in 0..<count {
      let begin = from + step * Double(index)
      visit(Cubic(arcAround: center, radius: radius, from: begin, to: begin + step))
    }
  }
}
