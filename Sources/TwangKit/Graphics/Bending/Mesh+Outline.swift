extension Mesh {
  /// The outline of the triangles that show the content.
  var outline: Path {
    var ends = outlineEdges
    var path = Path()
    for first in ends.indices {
      while var next = ends[first].popLast() {
        path.move(to: vertices[first].place)
        // As many edges leave a vertex as arrive at it, so the walk always comes back to its start.
        while next != first, let following = ends[next].popLast() {
          path.line(to: vertices[next].place)
          next = following
        }
        path.close()
      }
    }
    return path
  }

  /// For each vertex, the vertices to which an edge of the outline leads from it.
  ///
  /// Every triangle is walked clockwise, so an edge between two that face the same way is walked both ways, and cancels.
  private var outlineEdges: [[Int]] {
    var ends = [[Int]](repeating: [], count: vertices.count)
    func add(from start: Int, to end: Int) {
      if let opposite = ends[end].firstIndex(of: start) {
        ends[end].remove(at: opposite)
      } else {
        ends[start].append(end)
      }
    }
    for index in 0..<triangleCount {
      var triangle = triangle(at: index)
      let area = signedArea(of: triangle)
      guard shows(signedArea: area) else { continue }
      if area < 0 { swap(&triangle.second, &triangle.third) }
      add(from: triangle.first, to: triangle.second)
      add(from: triangle.second, to: triangle.third)
      add(from: triangle.third, to: triangle.first)
    }
    return ends
  }
}
