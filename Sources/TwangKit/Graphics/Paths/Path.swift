/// An outline made of lines, curves and arcs. Overlapping parts fill by the non-zero rule, but see ``evenOdd``.
public struct Path: Hashable, Sendable {
  package enum Instruction: Hashable, Sendable {
    case move(Point)
    case line(Point)
    case curve(Point, Point, Point)
    /// The arc starts where the previous element ends.
    case arc(Arc)
    case close
  }

  package private(set) var elements: [Instruction] = []
  package var isEvenOdd: Bool = false
  /// The error in the SVG path data from which the path was made, if any.
  package var flaw: PathDataFlaw?
  private var current: Point = .zero
  private var start: Point = .zero

  /// Creates an empty path.
  public init() {}

  /// The same path under the even-odd rule, by which an outline inside another is a hole.
  public var evenOdd: Path {
    var copy = self
    copy.isEvenOdd = true
    return copy
  }

  /// Whether there is nothing to draw, and no flaw to report.
  var isBlank: Bool { elements.isEmpty && flaw == nil }

  /// Starts a new outline at `point`.
  public mutating func move(to point: Point) {
    if elements.isEmpty { elements.reserveCapacity(8) }
    elements.append(.move(point))
    start = point
    current = point
  }

  /// Adds a straight line. On an empty path it only sets the start.
  public mutating func line(to point: Point) {
    guard !elements.isEmpty else {
      move(to: point)
      return
    }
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
    let arc = Arc(center: center, radius: radius, from: from, sweep: (to - from).clamped(to: -1...1))
    if elements.isEmpty || !((arc.start - current).length < 1e-9) { line(to: arc.start) }
    append(.arc(arc))
  }

  /// Joins the current outline to its start.
  public mutating func close() {
    guard !elements.isEmpty else { return }
    elements.append(.close)
    current = start
  }

  /// Adds the outlines of another path.
  public mutating func append(_ other: Path) {
    for element in other.elements { append(element) }
    flaw = flaw ?? other.flaw
  }

  package mutating func append(_ cubic: Cubic) {
    curve(to: cubic.end, cubic.control1, cubic.control2)
  }

  mutating func append(_ element: Instruction) {
    switch element {
    case .move(let point): move(to: point)
    case .line(let point): line(to: point)
    case .curve(let first, let second, let end): curve(to: end, first, second)
    case .close: close()
    case .arc(let arc):
      elements.append(element)
      current = arc.end
    }
  }

  /// An empty path with this path's fill rule and flaw.
  package var emptied: Path {
    var path = Path()
    path.isEvenOdd = isEvenOdd
    path.flaw = flaw
    return path
  }
}
