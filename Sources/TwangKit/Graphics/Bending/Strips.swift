/// A rectangle that parallel lines cut into strips.
struct Strips {
  /// One end of each line, and then the other end of each, as the two rows of a mesh. There are none if no strip is left.
  let corners: [Point]

  /// Each of `cuts` is a line's distance from the origin along `direction`, which has a length of 1.
  init(of area: Rect, across direction: Point, cuts: [Double]) {
    let areaCorners = [area.origin, Point(area.maxX, area.y), Point(area.x, area.maxY), Point(area.maxX, area.maxY)]
    let areaCuts = areaCorners.map { $0.dot(direction) }.sorted()
    let first = max(cuts.min() ?? .infinity, areaCuts[0])
    let last = min(cuts.max() ?? -.infinity, areaCuts[3])
    guard first < last else {
      corners = []
      return
    }
    // A strip has four sides only if it has none of the area's corners in its middle.
    var lines: [Double] = []
    for cut in (cuts + areaCuts).map({ $0.clamped(to: first...last) }).sorted()
    where cut > (lines.last ?? -.infinity) + 1e-6 {
      lines.append(cut)
    }
    let ends = lines.map { Self.ends(ofLineAt: $0, across: direction, in: area) }
    corners = lines.count > 1 ? ends.map(\.start) + ends.map(\.end) : []
  }

  private static func ends(ofLineAt cut: Double, across direction: Point, in area: Rect) -> (start: Point, end: Point) {
    let (base, along) = (direction * cut, Point(-direction.y, direction.x))
    var span = (start: -Double.infinity, end: Double.infinity)
    func limit(from low: Double, to high: Double, step: Double) {
      guard abs(step) > 1e-9 else { return }
      span.start = max(span.start, min(low / step, high / step))
      span.end = min(span.end, max(low / step, high / step))
    }
    limit(from: area.minX - base.x, to: area.maxX - base.x, step: along.x)
    limit(from: area.minY - base.y, to: area.maxY - base.y, step: along.y)
    return (base + along * span.start, base + along * max(span.start, span.end))
  }
}
