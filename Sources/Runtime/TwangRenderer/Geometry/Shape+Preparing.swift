import TwangKit

/// Cairo is exact only for ordinary shapes. Its coordinates overflow far from the surface, and its strokes get holes
/// where the pen is wider than a bend. Other shapes are first turned into ordinary ones that put down the same ink.
extension Shape {
  /// How far outside the area to be drawn Cairo is given anything.
  private static let reach: Double = 4096
  private static let mostSplits: Int = 64
  /// In path elements. A longer one is quicker in batches.
  private static let longestPlainStroke: Int = 4096

  /// A shape that Cairo draws correctly, and that equals this one within `area`.
  func prepared(for area: PixelRect) -> Shape {
    let visible = Rect(area).inset(by: -1)
    let reachable = visible.inset(by: -Self.reach)
    var isReachable = margin < Self.reach / 4
    path.forEachPoint { isReachable = isReachable && reachable.contains(transform.apply(to: $0)) }
    guard let pen else { return isReachable ? self : confined(to: reachable, keeping: visible) }
    if isReachable, path.elements.count <= Self.longestPlainStroke,
      path.contours.allSatisfy({ isEasyToStroke($0, radius: abs(pen.width) / 2) })
    {
      return self
    }
    var outline = Shape(path: Path(), transform: Transform())
    for path in StrokeOutline.batches(of: self, pen: pen, within: visible) {
      let batch = Shape(path: path, transform: Transform()).prepared(for: area)
      outline.path.append(batch.path)
      outline.batches.append(Batch(path: batch.path, bounds: batch.bounds))
    }
    return outline
  }

  private func isEasyToStroke(_ contour: Contour, radius: Double) -> Bool {
    // Cairo takes directions from coordinates in 256ths of a pixel, so the shorter a leg, the more the pen's ends
    // stray.
    let shortestLeg = max(radius * transform.stretch / 8, 0.02)
    let segments = contour.segments.filter { $0.extent * transform.stretch > StrokeOutline.negligible }
    return !segments.isEmpty
      && segments.allSatisfy { segment in
        let legs = segment.legs
        let chord = segment.end - segment.start
        let slowest = legs.reduce(.infinity) { min($0, $1.dot(chord) / chord.length) }
        let sharpest = max(abs(legs[0].cross(legs[1])), abs(legs[0].cross(legs[2])) / 2, abs(legs[1].cross(legs[2])))
        // The curvature is |B′ × B″| / |B′|³, and the legs bound both parts.
        return chord.length > 0 && radius * sharpest * 2 / 3 < slowest * slowest * slowest
          && segment.map(transform.apply).legs.allSatisfy { $0.length >= shortestLeg }
      }
  }

  /// The same fill within `visible`. What lies beyond one of its sides can be moved in without changing any winding.
  private func confined(to reachable: Rect, keeping visible: Rect) -> Shape {
    var result = path.emptied
    func movedIn(_ point: Point) -> Point {
      guard !point.x.isNaN, !point.y.isNaN else { return reachable.origin }
      return Point(point.x.clamped(to: reachable.x...reachable.maxX), point.y.clamped(to: reachable.y...reachable.maxY))
    }
    func add(_ curve: Cubic, splits: Int) {
      if curve.misses(visible) || splits == Self.mostSplits || !(curve.control1 + curve.control2).isFinite {
        result.line(to: movedIn(curve.end))
      } else if curve.lies(in: reachable) {
        result.append(curve)
      } else {
        for half in curve.halves { add(half, splits: splits + 1) }
      }
    }
    for contour in path.contours {
      let start = contour.segments[0].start
      let end = contour.segments[contour.segments.count - 1].end
      result.move(to: movedIn(transform.apply(to: start)))
      for segment in contour.segments + [Cubic(lineFrom: end, to: start)] {
        add(segment.map(transform.apply), splits: 0)
      }
    }
    return Shape(path: result, transform: Transform(), isInverted: isInverted)
  }
}

extension Rect {
  init(_ box: PixelRect) {
    self.init(x: Double(box.left), y: Double(box.top), width: Double(box.width), height: Double(box.height))
  }
}
