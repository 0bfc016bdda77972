extension Path {
  /// The path's bounding box, or ``Rect/zero`` for an empty path.
  public var bounds: Rect {
    var low = Point(.infinity, .infinity)
    var high = Point(-.infinity, -.infinity)
    forEachSegment(closing: false) { curve in
      for t in [0, 1] + curve.turningPoints(of: \.x) + curve.turningPoints(of: \.y) {
        let point = curve.point(at: t)
        low = Point(min(low.x, point.x), min(low.y, point.y))
        high = Point(max(high.x, point.x), max(high.y, point.y))
      }
    }
    guard low.x <= high.x else { return .zero }
    return Rect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  /// Whether filling the path would cover `point`, with a tolerance of 0.1 px.
  public func contains(_ point: Point) -> Bool {
    var winding = 0
    forEachSegment(closing: true) { curve in
      let steps = curve.steps(tolerance: 0.1)
      var start = curve.start
      for step in 1...steps {
        let end = step == steps ? curve.end : curve.point(at: Double(step) / Double(steps))
        let side = (end - start).cross(point - start)
        if start.y <= point.y, end.y > point.y, side > 0 { winding += 1 }
        if start.y > point.y, end.y <= point.y, side < 0 { winding -= 1 }
        start = end
      }
    }
    return isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0
  }

  /// The same path moved by `offset`.
  public func moved(by offset: Point) -> Path { scaled(by: 1, thenMovedBy: offset) }

  /// The path scaled to fit in `rect` and centred there, with its aspect ratio kept.
  ///
  /// If you pass a `viewBox`, such as an icon's grid, that box is fitted instead of the path's bounds. A set of icons
  /// then keeps one scale.
  public func fitted(in rect: Rect, viewBox: Rect? = nil) -> Path {
    let source = viewBox ?? bounds
    let factors = [abs(rect.width / source.width), abs(rect.height / source.height)]
    let factor = factors.filter(\.isFinite).min() ?? 1
    return scaled(by: factor, thenMovedBy: rect.center - source.center * factor)
  }

  func scaled(by factor: Double, thenMovedBy offset: Point) -> Path {
    func place(_ point: Point) -> Point { point * factor + offset }
    var result = emptied
    for element in elements {
      switch element {
      case .move(let point): result.move(to: place(point))
      case .line(let point): result.line(to: place(point))
      case .curve(let first, let second, let end): result.curve(to: place(end), place(first), place(second))
      case .close: result.close()
      case .arc(var arc):
        arc.center = place(arc.center)
        arc.radius *= factor
        result.append(.arc(arc))
      }
    }
    return result
  }
}

extension Cubic {
  /// The parameters between its ends at which one coordinate stops growing or falling.
  fileprivate func turningPoints(of axis: KeyPath<Point, Double>) -> [Double] {
    let first = (control1 - start)[keyPath: axis]
    let second = (control2 - control1)[keyPath: axis]
    let third = (end - control2)[keyPath: axis]
    // The derivative is a·t² + 2b·t + first. This form of its roots holds when `a` is zero too.
    let a = first - 2 * second + third
    let b = second - first
    let q = -(b + Double(signOf: b, magnitudeOf: (b * b - a * first).squareRoot()))
    return [q / a, first / q].filter { $0 > 0 && $0 < 1 }
  }
}
