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
