/// An outline made of lines and curves. Overlapping parts fill by the non-zero rule.
public struct Path: Hashable, Sendable {
  package enum Element: Hashable, Sendable {
    case move(Point)
    case line(Point)
    case curve(Point, Point, Point)
    case close
  }

  package private(set) var elements: [Element] = []
  private var current: Point = .zero
  private var start: Point = .zero

  /// Creates an empty path.
  public init() {}

  /// Starts a new outline at `point`.
  public mutating func move(to point: Point) {
    if elements.isEmpty { elements.reserveCapacity(8) }
    elements.append(.move(point))
    start = point
    current = point
  }

  /// Adds a straight line. On an empty path it only sets the start.
  public mutating func line(to point: Point) {
    guard !elements.isEmpty else { return move(to: point) }
    elements.append(.line(point))
    current = point
  }

  /// Adds a cubic Bézier curve.
  public mutating func curve(to point: Point, _ control1: Point, _ control2: Point) {
    if elements.isEmpty { move(to: control1) }
    elements.append(.curve(control1, control2, point))
    current = point
  }

  /// Adds a quadratic Bézier curve.
  public mutating func curve(to point: Point, _ control: Point) {
    if elements.isEmpty { move(to: control) }
    curve(to: point, current.mixed(with: control, by: 2 / 3), point.mixed(with: control, by: 2 / 3))
  }

  /// Adds a line to the start of a circular arc, then the arc. Angles are turns clockwise from twelve o'clock.
  public mutating func arc(center: Point, radius: Double, from: Double, to: Double) {
    let first = center + Point(turns: from, length: radius)
    if elements.isEmpty || !((first - current).length < 1e-9) { line(to: first) }
    let sweep = (to - from).clamped(to: -1...1)
    let perTurn = Double(Cubic.count(forCircleOfRadius: radius))
    let count = sweep.isFinite ? max(Int((abs(sweep) * perTurn).rounded(.up)), 1) : 1
    for index in 0..<count {
      let step = sweep / Double(count)
      let begin = from + step * Double(index)
      append(Cubic(arcAround: center, radius: radius, from: begin, to: begin + step))
    }
  }

  /// Joins the current outline to its start.
  public mutating func close() {
    guard !elements.isEmpty else { return }
    elements.append(.close)
    current = start
  }

  package mutating func append(_ cubic: Cubic) {
    curve(to: cubic.end, cubic.control1, cubic.control2)
  }

  /// Visits every end point and control point.
  package func forEachPoint(_ visit: (Point) -> Void) {
    for element in elements {
      switch element {
      case .move(let point), .line(let point): visit(point)
      case .curve(let first, let second, let end):
        visit(first)
        visit(second)
        visit(end)
      case .close: break
      }
    }
  }

  /// The runs of connected segments. A move that nothing follows is none.
  package var contours: [Contour] {
    var all: [Contour] = []
    var segments: [Cubic] = []
    var start = Point.zero
    func finish(isClosed: Bool) {
      if !segments.isEmpty { all.append(Contour(segments: segments, isClosed: isClosed)) }
      segments = []
    }
    for element in elements {
      let pen = segments.last?.end ?? start
      switch element {
      case .move(let point):
        finish(isClosed: false)
        start = point
      case .line(let point): segments.append(Cubic(lineFrom: pen, to: point))
      case .curve(let first, let second, let end): segments.append(Cubic(pen, first, second, end))
      case .close:
        segments.append(Cubic(lineFrom: pen, to: start))
        finish(isClosed: true)
      }
    }
    finish(isClosed: false)
    return all
  }

  /// Visits every drawn segment; with `closing`, also the lines that a fill adds to open outlines.
  package func forEachSegment(closing: Bool, _ visit: (Cubic) -> Void) {
    var start = Point.zero
    var pen = Point.zero
    func line(to point: Point) {
      visit(Cubic(lineFrom: pen, to: point))
      pen = point
    }
    for element in elements {
      switch element {
      case .move(let point):
        if closing, pen != start { line(to: start) }
        start = point
        pen = point
      case .line(let point): line(to: point)
      case .curve(let first, let second, let end):
        visit(Cubic(pen, first, second, end))
        pen = end
      case .close: line(to: start)
      }
    }
    if closing, pen != start { line(to: start) }
  }
}

/// One outline of a path, with at least one segment. A closed one ends with the line back to its start.
package struct Contour {
  package let segments: [Cubic]
  package let isClosed: Bool
}
