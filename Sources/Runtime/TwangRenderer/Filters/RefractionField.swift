import TwangKit

/// For a grid of device pixels over some glass, where the picture that each one shows is taken from.
final class RefractionField {
  /// All that a field depends on, in device pixels.
  struct Plan: Equatable {
    fileprivate let shape: Shape
    fileprivate let rim: Double
    fileprivate let refraction: Double
    fileprivate let magnification: Double
    /// The cells that cover the glass. Cell `i` starts at pixel `i` × the cell size.
    fileprivate let cells: PixelRect

    init(_ glass: Glass, under transform: Transform, window: PixelRect) {
      shape = Shape(path: glass.shape, transform: transform)
      rim = glass.rim * transform.zoom
      refraction = (glass.refraction * transform.zoom).clamped(to: -1e4...1e4)
      magnification = glass.usableMagnification
      let size = RefractionField.cellSize
      let box = shape.bounds.grown(by: 1).intersection(window).rounded(outTo: size)
      cells = PixelRect(left: box.left / size, top: box.top / size, right: box.right / size, bottom: box.bottom / size)
    }
  }

  static let cellSize: Int = 4

  let plan: Plan
  /// The corners of the cells, with one more row and column on each side.
  private let nodes: PixelRect
  private var sources: [Point] = []

  init(_ plan: Plan) {
    self.plan = plan
    nodes = PixelRect(
      left: plan.cells.left - 1, top: plan.cells.top - 1, right: plan.cells.right + 2, bottom: plan.cells.bottom + 2)
    let depths = depths()
    let center = plan.shape.transform.apply(to: plan.shape.path.bounds.center)
    sources = depths.indices.map { index in
      var place = place(of: index)
      if let inward = inwardDirection(at: index, in: depths), depths[index] < plan.rim {
        let rest = 1 - depths[index].progress(from: 0, to: plan.rim)
        place = place + inward * (plan.refraction * (1 - (1 - rest * rest).squareRoot()))
      }
      return center + (place - center) / plan.magnification
    }
  }

  var cells: PixelRect { plan.cells }

  /// Where the picture at a corner of a cell is taken from.
  func source(column: Int, row: Int) -> Point { sources[(row - nodes.top) * nodes.width + column - nodes.left] }

  private func place(of index: Int) -> Point {
    Point(Double(nodes.left + index % nodes.width), Double(nodes.top + index / nodes.width)) * Double(Self.cellSize)
  }

  /// The direction in which the depth grows. It is shorter than 1 where two sides of the rim meet, which softens the crease.
  private func inwardDirection(at index: Int, in depths: [Double]) -> Point? {
    let (row, column) = index.quotientAndRemainder(dividingBy: nodes.width)
    guard plan.rim > 0, (1..<nodes.width - 1).contains(column), (1..<nodes.height - 1).contains(row) else { return nil }
    let slope = Point(depths[index + 1] - depths[index - 1], depths[index + nodes.width] - depths[index - nodes.width])
    return slope / Double(2 * Self.cellSize)
  }

  /// Each node's distance from the outline, which is negative outside. It is exact only near and within the rim.
  private func depths() -> [Double] {
    let cell = Double(Self.cellSize)
    let reach = min(max(plan.rim, 0), Double(max(nodes.width, nodes.height)) * cell) + 2 * cell
    var squares = [Double](repeating: reach * reach, count: nodes.area)
    // Each crossing of a row adds its direction at the first node to its right. The running sum is the winding number.
    var crossings = [Int](repeating: 0, count: nodes.area)
    forEachLine { start, end in
      let way = end - start
      let corners = (Point(min(start.x, end.x), min(start.y, end.y)), Point(max(start.x, end.x), max(start.y, end.y)))
      let near = PixelRect(covering: corners.0 / cell, corners.1 / cell, margin: reach / cell).intersection(nodes)
      for row in near.top..<max(near.bottom, near.top) {
        let y = Double(row) * cell
        let first = (row - nodes.top) * nodes.width - nodes.left
        for column in near.left..<max(near.right, near.left) {
          let arm = Point(Double(column) * cell, y) - start
          let gap = arm - way * (arm.dot(way) / way.dot(way)).clamped(to: 0...1)
          squares[first + column] = min(squares[first + column], gap.dot(gap))
        }
        guard (start.y <= y) != (end.y <= y) else { continue }
        let column = max(PixelRect.whole((start.x + way.x * (y - start.y) / way.y) / cell) + 1, nodes.left)
        if column < nodes.right { crossings[first + column] += way.y > 0 ? 1 : -1 }
      }
    }
    var winding = 0
    return squares.indices.map { index in
      winding = (index.isMultiple(of: nodes.width) ? 0 : winding) + crossings[index]
      let isInside = plan.shape.path.isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0
      return (isInside ? 1 : -1) * squares[index].squareRoot()
    }
  }

  private func forEachLine(_ visit: (Point, Point) -> Void) {
    plan.shape.path.forEachSegment(closing: true) { segment in
      let cubic = segment.map(plan.shape.transform.apply)
      let count = min(cubic.steps(tolerance: 0.1), 64)
      var start = cubic.start
      for step in 1...max(count, 1) {
        let end = step >= count ? cubic.end : cubic.point(at: Double(step) / Double(count))
        if (end - start).length > 1e-9 { visit(start, end) }
        start = end
      }
    }
  }
}
