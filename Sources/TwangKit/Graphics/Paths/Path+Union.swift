extension Path {
  /// Creates a path that fills wherever any of `shapes` does. All shapes are given the same winding direction, since
  /// otherwise an overlap would be a hole.
  init(unionOf shapes: [Path]) {
    self = shapes.count == 1 ? shapes[0].emptied : Path()
    for shape in shapes { append(shape.windsClockwise ? shape : shape.reversed) }
  }

  private var windsClockwise: Bool {
    var area = 0.0
    forEachSegment(closing: true) { curve in
      area += curve.start.cross(curve.control1) + curve.control1.cross(curve.control2) + curve.control2.cross(curve.end)
    }
    return area >= 0
  }

  private var reversed: Path {
    var result = emptied
    for contour in contours {
      result.move(to: contour.segments[contour.segments.count - 1].end)
      for segment in contour.segments.reversed() { result.append(segment.reversed) }
    }
    return result
  }
}
