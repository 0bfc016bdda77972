extension Path {
  /// Creates an open line through `points`.
  public init(through points: [Point]) {
    self.init()
    for point in points { line(to: point) }
  }

  /// Plots a parametric curve. Adds a line to `point(start)`, and then `steps` cubic segments that follow `point` as
  /// its argument goes from `start` to `end`.
  public mutating func plot(from start: Double, to end: Double, steps: Int = 16, _ point: (Double) -> Point) {
    let count = min(max(steps, 1), 100_000)
    line(to: point(start))
    for step in 0..<count {
      let p = [0.0, 1, 2, 3].map { point(start.mixed(with: end, by: (Double(step) + $0 / 3) / Double(count))) }
      // The one cubic that goes through these four points.
      let first = p[1] * 3 - p[2] * 1.5 + p[3] / 3 - p[0] * (5.0 / 6)
      let second = p[2] * 3 - p[1] * 1.5 + p[0] / 3 - p[3] * (5.0 / 6)
      curve(to: p[3], first, second)
    }
  }

  /// Creates a circle that runs clockwise from twelve o'clock.
  public init(circleAt center: Point, radius: Double) {
    self.init(arcAround: center, radius: radius, from: 0, to: 1)
    close()
  }

  /// Creates an ellipse that runs clockwise from twelve o'clock.
  public init(ellipseIn box: Rect) {
    guard box.width != box.height else {
      self.init(circleAt: box.center, radius: box.width / 2)
      return
    }
    self.init()
    move(to: Point(box.center.x, box.y))
    let count = Cubic.count(forCircleOfRadius: max(abs(box.width), abs(box.height)) / 2)
    for index in 0..<count {
      let unit = Cubic(
        arcAround: .zero, radius: 1, from: Double(index) / Double(count), to: Double(index + 1) / Double(count))
      append(unit.map { box.center + Point($0.x * box.width / 2, $0.y * box.height / 2) })
    }
    close()
  }

  /// Creates a circular arc. Angles are turns clockwise from twelve o'clock.
  public init(arcAround center: Point, radius: Double, from: Double, to: Double) {
    self.init()
    arc(center: center, radius: radius, from: from, to: to)
  }

  /// Creates a rectangle, with round corners if `cornerRadius` is positive.
  public init(_ rect: Rect, cornerRadius: Double = 0) {
    self.init()
    let rect = Rect(
      x: min(rect.x, rect.maxX), y: min(rect.y, rect.maxY), width: abs(rect.width), height: abs(rect.height))
    let radius = max(min(cornerRadius, rect.width / 2, rect.height / 2), 0)
    let inner = rect.inset(by: radius)
    let corners = [Point(inner.maxX, inner.y), Point(inner.maxX, inner.maxY), Point(inner.x, inner.maxY), inner.origin]
    for (index, corner) in corners.enumerated() {
      if radius > 0 {
        arc(center: corner, radius: radius, from: Double(index) / 4, to: Double(index + 1) / 4)
      } else {
        line(to: corner)
      }
    }
    close()
  }
}
