/// A path as Bézier curves alone, for code that does not handle arcs.
extension Path {
  /// Visits every end point and control point.
  package func forEachPoint(_ visit: (Point) -> Void) {
    func curve(_ first: Point, _ second: Point, _ end: Point) {
      visit(first)
      visit(second)
      visit(end)
    }
    for element in elements {
      switch element {
      case .move(let point), .line(let point): visit(point)
      case .curve(let first, let second, let end): curve(first, second, end)
      case .arc(let arc): arc.forEachCubic { curve($0.control1, $0.control2, $0.end) }
      case .close: break
      }
    }
  }

  /// The runs of connected segments. A move with no segment after it gives no contour.
  package var contours: [Contour] {
    outlines.map { outline in
      var segments: [Cubic] = []
      for piece in outline.pieces {
        switch piece {
        case .curve(let curve): segments.append(curve)
        case .arc(let arc): arc.forEachCubic { segments.append($0) }
        }
      }
      return Contour(segments: segments, isClosed: outline.isClosed)
    }
  }

  /// The same runs as `contours`, but with arcs kept as arcs.
  var outlines: [Outline] {
    var all: [Outline] = []
    var pieces: [Outline.Piece] = []
    var start = Point.zero
    var pen = Point.zero
    func finish(isClosed: Bool) {
      if !pieces.isEmpty { all.append(Outline(pieces: pieces, isClosed: isClosed)) }
      pieces = []
    }
    func add(_ curve: Cubic) {
      pieces.append(.curve(curve))
      pen = curve.end
    }
    for element in elements {
      switch element {
      case .move(let point):
        finish(isClosed: false)
        start = point
        pen = point
      case .line(let point): add(Cubic(lineFrom: pen, to: point))
      case .curve(let first, let second, let end): add(Cubic(pen, first, second, end))
      case .arc(let arc):
        pieces.append(.arc(arc))
        pen = arc.end
      case .close:
        add(Cubic(lineFrom: pen, to: start))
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
    func add(_ curve: Cubic) {
      visit(curve)
      pen = curve.end
    }
    for element in elements {
      switch element {
      case .move(let point):
        if closing, pen != start { add(Cubic(lineFrom: pen, to: start)) }
        start = point
        pen = point
      case .line(let point): add(Cubic(lineFrom: pen, to: point))
      case .curve(let first, let second, let end): add(Cubic(pen, first, second, end))
      case .arc(let arc): arc.forEachCubic { add(Cubic(pen, $0.control1, $0.control2, $0.end)) }
      case .close: add(Cubic(lineFrom: pen, to: start))
      }
    }
    if closing, pen != start { add(Cubic(lineFrom: pen, to: start)) }
  }
}

/// One outline of a path, with at least one segment. A closed one ends with the line back to its start.
package struct Contour {
  package let segments: [Cubic]
  package let isClosed: Bool
}

/// A contour whose arcs are still arcs.
struct Outline {
  enum Piece {
    case curve(Cubic)
    case arc(Arc)
  }

  let pieces: [Piece]
  let isClosed: Bool
}
