import CCairo
import TwangKit

/// A filled or stroked path in device pixels.
struct Shape: Equatable {
  struct Batch: Equatable {
    let path: Path
    let bounds: PixelRect
  }

  var path: Path
  var pen: Pen?
  var transform: Transform
  var isInverted: Bool = false
  /// The same path in parts that can be filled one by one and added up, if it is a stroke's outline.
  var batches: [Batch] = []

  /// How far ink can lie from the path, with room for the error of flattening it.
  var margin: Double {
    0.5 + (pen.map { abs($0.width) * transform.stretch * ($0.cap == .square ? 0.71 : 0.5) } ?? 0)
  }

  /// A box around all the ink.
  var bounds: PixelRect {
    var low = Point(.infinity, .infinity)
    var high = Point(-.infinity, -.infinity)
    path.forEachPoint { point in
      let placed = transform.apply(to: point)
      low = Point(min(low.x, placed.x), min(low.y, placed.y))
      high = Point(max(high.x, placed.x), max(high.y, placed.y))
    }
    return PixelRect(covering: low, high, margin: margin)
  }

  /// Whether a place around which the path winds so many times is filled.
  func fills(winding: Int) -> Bool { path.isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0 }

  /// Visits the path as straight lines in device pixels, with those that a fill adds to open outlines.
  @inline(__always)
  func forEachLine(tolerance: Double, _ visit: (_ from: Point, _ to: Point, _ partOf: Cubic) -> Void) {
    path.forEachSegment(closing: pen == nil) { segment in
      let curve = segment.map(transform.apply)
      let steps = curve.steps(tolerance: tolerance)
      var from = curve.start
      for step in 1...steps {
        let to = step == steps ? curve.end : curve.point(at: Double(step) / Double(steps))
        visit(from, to, curve)
        from = to
      }
    }
  }

  /// Has Cairo work out how much of each pixel of `box` the shape covers. It must have been prepared.
  func mask(of box: PixelRect, tolerance: Double? = nil) -> Layer {
    let mask = Bitmap(width: box.width, height: box.height, format: .alpha)
    mask.draw(left: box.left, top: box.top) { context in
      if let tolerance { cairo_set_tolerance(context.pointer, tolerance) }
      guard batches.count < 2 else {
        addUpBatches(near: box, in: context)
        return
      }
      if isInverted {
        cairo_paint(context.pointer)
        cairo_set_operator(context.pointer, CAIRO_OPERATOR_DEST_OUT)
      }
      context.add(path, transform)
      guard let pen else { return cairo_fill(context.pointer) }
      context.apply(transform)
      context.use(pen)
      cairo_stroke(context.pointer)
    }
    return Layer(bitmap: mask, x: box.left, y: box.top)
  }

  private func addUpBatches(near box: PixelRect, in context: CairoContext) {
    cairo_set_operator(context.pointer, CAIRO_OPERATOR_ADD)
    for batch in batches where batch.bounds.overlaps(box) {
      context.add(batch.path, transform)
      cairo_fill(context.pointer)
    }
  }
}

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
