/// An elliptical arc as SVG gives it: by its ends, and which of the four arcs between them is meant.
struct EndpointArc {
  let start: Point
  let radii: Point
  /// How far the ellipse is turned clockwise.
  let degrees: Double
  let isLarge: Bool
  let isClockwise: Bool
  let end: Point

  /// Adds the arc to `path`. The calculation uses coordinates in which the ellipse is a unit circle and the origin is
  /// the middle of the chord.
  func add(to path: inout Path) {
    guard start != end else { return }
    let turns = (degrees / 360).truncatingRemainder(dividingBy: 1)
    let upright = Transform(turns: -turns).apply(to: (start - end) / 2)
    let half = Point(upright.x / abs(radii.x), upright.y / abs(radii.y))
    guard (1e-7...1e15).contains(half.length) else {
      path.line(to: end)
      return
    }
    // An ellipse that is too small to reach grows until it just does.
    let growth = max(half.length, 1)
    let first = half / growth
    let rise = max(1 / first.dot(first) - 1, 0).squareRoot()
    let center = Point(first.y, -first.x) * (isLarge == isClockwise ? -rise : rise)
    let short = asin(min(first.length, 1)) / .pi
    let sweep = (isLarge ? 1 - short : short) * (isClockwise ? 1 : -1)
    let from = atan2(first.x - center.x, center.y - first.y) / (2 * .pi)
    let placing = Transform(scaleX: abs(radii.x) * growth, scaleY: abs(radii.y) * growth)
      .then(Transform(turns: turns)).then(Transform(offset: (start + end) / 2))
    if abs(radii.x) == abs(radii.y) {
      let circle = Arc(
        center: placing.apply(to: center), radius: abs(radii.x) * growth, from: from + turns, sweep: sweep)
      path.append(.arc(circle))
    } else {
      Arc(center: center, radius: 1, from: from, sweep: sweep).forEachCubic { path.append($0.map(placing.apply)) }
    }
  }
}
