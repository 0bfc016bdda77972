import TwangKit

/// The area that a pen sweeps, as simple pieces in device pixels. All wind the same way, so they fill as their union.
struct StrokeOutline {
  /// A segment shorter than this, in device pixels, has no direction.
  static let negligible: Double = 1e-4
  /// In path elements. Cairo's time for one fill grows with the square of the edges that lie side by side in it.
  private static let longestBatch: Int = 1024
  /// Fewer are filled as one, since adding them up darkens an edge where two overlap.
  private static let fewestBatches: Int = 16
  private static let mostSplits: Int = 64

  private let transform: Transform
  private let cap: LineCap
  private let radius: Double
  private let deviceRadius: Double
  /// How far a polygon may stray, in device pixels. It grows with a huge pen, to bound the number of polygons.
  private let tolerance: Double
  /// The part of the path from which the pen reaches the area to be drawn.
  private let near: Rect
  private var heading: Point = .zero
  private var result = Path()
  private var fullBatches: [Path] = []

  static func batches(of shape: Shape, pen: Pen, within area: Rect) -> [Path] {
    var outline = StrokeOutline(transform: shape.transform, pen: pen, area: area)
    for contour in shape.path.contours { outline.add(contour) }
    let batches = outline.fullBatches + [outline.result]
    return batches.count >= fewestBatches ? batches : [batches.reduce(into: Path()) { $0.append($1) }]
  }

  private init(transform: Transform, pen: Pen, area: Rect) {
    self.transform = transform
    cap = pen.cap
    radius = min(abs(pen.width) / 2, 1e15 / transform.stretch)
    deviceRadius = radius * transform.stretch
    tolerance = max(0.02, deviceRadius * 1e-7)
    near = area.inset(by: -deviceRadius)
  }

  private mutating func add(_ contour: Contour) {
    let segments = contour.segments.filter { $0.extent * transform.stretch > Self.negligible }
    let direction = segments.first?.startDirection ?? Point(1, 0)
    let start = contour.segments[0].start
    let end = contour.segments[contour.segments.count - 1].end
    heading = direction
    for segment in segments { sweep(segment, splits: 0) }
    if !contour.isClosed {
      addCap(at: end, facing: heading)
      addCap(at: start, facing: direction * -1)
    } else if segments.isEmpty {
      addSector(around: start, from: direction, angle: 2 * .pi)
    } else {
      turn(at: start, to: direction)
    }
  }

  private mutating func sweep(_ curve: Cubic, splits: Int) {
    let length = curve.extent * transform.stretch
    guard length > Self.negligible, length.isFinite, splits < Self.mostSplits else { return }
    guard !curve.map(transform.apply).misses(near) else {
      heading = curve.endDirection
      return
    }
    let chord = curve.end - curve.start
    let bends = curve.legs.filter { $0.length > curve.extent * 1e-6 }.map { abs(Self.angle(from: chord, to: $0)) }
    let bend = chord.length > 0 ? bends.max() ?? 0 : .pi
    guard bend < 0.5, length * bend / 3 + deviceRadius * bend * bend / 2 <= tolerance else {
      for half in curve.halves { sweep(half, splits: splits + 1) }
      return
    }
    turn(at: curve.start, to: curve.startDirection)
    heading = curve.endDirection
    addBand(
      from: curve.start, across: Self.left(of: curve.startDirection), to: curve.end, across: Self.left(of: heading))
  }

  /// What the pen covers between two of its positions. In a tight bend they cross, and that is two triangles.
  private mutating func addBand(from start: Point, across first: Point, to end: Point, across second: Point) {
    let a = first * radius
    let b = second * radius
    let share = (end - start).cross(b) / a.cross(b)
    // Many of these may meet in one pixel, where the cracks left by Cairo's rounding would add up. So they overlap.
    let ahead = Self.left(of: first) * (-0.01 / transform.stretch)
    guard abs(share) < 1 else {
      return addPolygon([start + a - ahead, end + b + ahead, end - b + ahead, start - a - ahead])
    }
    let crossing = start + a * share
    let inward: Double = share > 0 ? 1 : -1
    addPolygon([crossing - ahead, start - a * inward - ahead, end - b * inward + ahead, crossing + ahead])
    addPolygon([crossing + ahead, start + a * inward + ahead, end + b * inward - ahead, crossing - ahead])
  }

  /// Rounds the outside of a corner or a cusp.
  private mutating func turn(at point: Point, to direction: Point) {
    let angle = Self.angle(from: heading, to: direction)
    guard abs(angle) * deviceRadius > 1e-3 else { return }
    addSector(around: point, from: Self.left(of: heading) * (angle > 0 ? 1 : -1), angle: angle)
  }

  private mutating func addCap(at point: Point, facing direction: Point) {
    let side = Self.left(of: direction)
    switch cap {
    case .butt: break
    case .round: addSector(around: point, from: side, angle: .pi)
    case .square: addBand(from: point, across: side, to: point + direction * radius, across: side)
    }
  }

  private mutating func addSector(around center: Point, from spoke: Point, angle: Double) {
    guard near.contains(transform.apply(to: center)) else { return }
    let first = atan2(spoke.x, -spoke.y) / (2 * .pi)
    let last = first + angle / (2 * .pi)
    let isMirrored = transform.xx * transform.yy < transform.xy * transform.yx
    let runsForward = (angle > 0) != isMirrored
    // At its size on the device, the arc gets as many curves as it needs there.
    let rim = Path(
      arcAround: .zero, radius: deviceRadius, from: runsForward ? first : last, to: runsForward ? last : first)
    result.move(to: transform.apply(to: center))
    for segment in rim.contours.flatMap(\.segments) {
      let placed = segment.map { [transform] in transform.apply(to: center + $0 * (1 / transform.stretch)) }
      result.line(to: placed.start)
      result.append(placed)
    }
    finishPiece()
  }

  private mutating func addPolygon(_ corners: [Point]) {
    var points = corners.map(transform.apply)
    guard points.allSatisfy(\.isFinite) else { return }
    let area = zip(points, points.dropFirst()).reduce(0) { $0 + ($1.0 - points[0]).cross($1.1 - points[0]) }
    if area < 0 { points.reverse() }
    result.move(to: points[0])
    for point in points.dropFirst() { result.line(to: point) }
    finishPiece()
  }

  private mutating func finishPiece() {
    result.close()
    guard result.elements.count > Self.longestBatch else { return }
    fullBatches.append(result)
    result = Path()
  }

  private static func left(of direction: Point) -> Point { Point(direction.y, -direction.x) }
  private static func angle(from first: Point, to second: Point) -> Double {
    atan2(first.cross(second), first.dot(second))
  }
}
