extension Path {
  /// The part between two fractions of the path's length, to stroke with trimmed ends.
  public func trimmed(from start: Double = 0, to end: Double) -> Path {
    let measured = contours.map { (isClosed: $0.isClosed, segments: $0.segments.map(MeasuredCubic.init)) }
    let total = measured.flatMap(\.segments).reduce(0) { $0 + $1.length }
    guard start < end else { return Path() }
    guard start > 0 || end < 1 else { return self }
    var result = Path()
    var passed = 0.0
    for contour in measured {
      let startsInside = passed >= start * total
      var hasStarted = false
      for segment in contour.segments {
        let first = segment.parameter(at: start * total - passed)
        let last = segment.parameter(at: end * total - passed)
        passed += segment.length
        guard first < last else { continue }
        let part = segment.cubic.part(from: first, to: last)
        if !hasStarted { result.move(to: part.start) }
        hasStarted = true
        result.append(part)
      }
      // A whole outline keeps its last corner, and gets no caps.
      if contour.isClosed, hasStarted, startsInside, passed <= end * total { result.close() }
    }
    return result
  }
}

/// A curve with a table from distance to parameter.
private struct MeasuredCubic {
  private static let steps: Int = 32
  let cubic: Cubic
  private var distances: [Double] = [0]
  private(set) var length: Double = 0

  init(_ cubic: Cubic) {
    self.cubic = cubic
    var previous = cubic.start
    for step in 1...Self.steps {
      let point = cubic.point(at: Double(step) / Double(Self.steps))
      length += (point - previous).length
      distances.append(length)
      previous = point
    }
  }

  func parameter(at distance: Double) -> Double {
    guard let after = distances.firstIndex(where: { $0 > distance }) else { return 1 }
    guard after > 0 else { return 0 }
    let within = distance.progress(from: distances[after - 1], to: distances[after])
    return (Double(after - 1) + within) / Double(Self.steps)
  }
}
