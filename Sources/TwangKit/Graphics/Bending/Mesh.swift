/// A warp's grid or strips after perspective. Each cell is drawn as two triangles, split from its top right to its bottom left.
package struct Mesh: Hashable, Sendable {
  package struct Vertex: Hashable, Sendable {
    /// Where the vertex appears.
    package var place: Point
    /// How many times larger perspective makes the content here. It is 0 for a vertex that cannot be drawn.
    package let nearness: Double
    package let depth: Double
    package let shade: Double
  }

  /// Which faces show the content.
  package enum Side: Sendable {
    case both, front, back
  }

  /// Three indices of vertices, clockwise as seen from the front.
  package typealias Triangle = (first: Int, second: Int, third: Int)

  /// How every message about a mistake in a warp begins.
  package static let flawOpening: String = "a warp"
  static let mostCells: Int = 65_536
  private static let farthest: Double = 1e6
  /// A coarse grid is divided to about this many cells along each axis that needs it.
  private static let fineCells: Int = 24
  /// Less than this, in pixels, is a rounding error.
  private static let tolerance: Double = 1e-3

  package private(set) var area: Rect
  package private(set) var columns: Int = 1
  package private(set) var rows: Int = 1
  /// Row by row. A mesh whose grid was refused has none.
  package private(set) var vertices: [Vertex] = []
  package private(set) var side: Side = .both
  /// The author's mistake, if there is one. The cells around a bad vertex are left out.
  package private(set) var flaw: String?
  /// Whether the back's content is upright after a turn about the horizontal axis, instead of the vertical.
  private var isTurnedUpward: Bool = false
  /// For a mesh of strips, the point of `area` that each vertex shows. A regular grid needs no such list.
  private var stripCorners: [Point] = []

  init(over area: Rect, columns: Int, rows: Int, eye: Point, distance: Double, vertex: (Point) -> Warp.Vertex) {
    self.area = area.usable
    flaw = Self.flaw(in: area, columns: columns, rows: rows)
    guard flaw == nil else { return }
    self.columns = columns
    self.rows = rows
    var given: [Warp.Vertex] = []
    given.reserveCapacity((columns + 1) * (rows + 1))
    for row in 0...rows {
      for column in 0...columns { given.append(vertex(gridPoint(column: column, row: row))) }
    }
    vertices = refined(given).map { project($0, eye: eye, distance: distance) }
  }

  init(
    over area: Rect, across direction: Point, cuts: [Double], eye: Point, distance: Double,
    vertex: (Point) -> Warp.Vertex
  ) {
    self.area = area.usable
    flaw = Self.flaw(in: area, columns: max(cuts.count - 1, 1), rows: 1)
    let unit = direction / direction.length
    if !unit.isFinite || cuts.contains(where: \.isNaN) {
      flaw = flaw ?? "\(Self.flawOpening) has no direction, or a cut that is NaN"
    }
    guard flaw == nil else { return }
    stripCorners = Strips(of: area, across: unit, cuts: cuts).corners
    columns = max(stripCorners.count / 2 - 1, 1)
    vertices = stripCorners.map { project(vertex($0), eye: eye, distance: distance) }
  }

  private static func flaw(in area: Rect, columns: Int, rows: Int) -> String? {
    guard (1...mostCells).contains(columns), (1...mostCells / columns).contains(rows) else {
      return "\(flawOpening) has \(columns) x \(rows) cells, but needs from 1 to \(mostCells) in all"
    }
    guard area.isFinite, max(abs(area.x), abs(area.y), area.width, area.height) <= farthest else {
      return "\(flawOpening)'s area is NaN or beyond a million pixels"
    }
    return nil
  }

  package var triangleCount: Int { vertices.isEmpty || area.isEmpty ? 0 : 2 * columns * rows }

  /// The map from the content to the picture, if the mesh is flat and unshaded and so needs no triangles.
  var flatTransform: Transform? {
    guard triangleCount > 0 else { return Transform() }
    guard flaw == nil, let corners = areaCorners else { return nil }
    func cleaned(_ value: Double) -> Double { (value * 1e9).rounded() / 1e9 }
    let across = (corners.right - corners.origin) / area.width
    let down = (corners.below - corners.origin) / area.height
    var transform = Transform(scaleX: cleaned(across.x), scaleY: cleaned(down.y))
    transform.yx = cleaned(across.y)
    transform.xy = cleaned(down.x)
    let offset = corners.origin - transform.carry(area.origin)
    transform.offset = Point(cleaned(offset.x), cleaned(offset.y))
    let isFlat = vertices.indices.allSatisfy { index in
      (vertices[index].place - transform.apply(to: gridPoint(at: index))).length < Self.tolerance
        && abs(vertices[index].shade) < 1 / 512
    }
    return isFlat ? mirror.then(transform) : nil
  }

  /// Where three corners of the area appear, or `nil` if the strips leave out some of the area.
  private var areaCorners: (origin: Point, right: Point, below: Point)? {
    guard !stripCorners.isEmpty else {
      return (vertices[0].place, vertices[columns].place, vertices[rows * (columns + 1)].place)
    }
    let corners = [area.origin, Point(area.maxX, area.y), Point(area.x, area.maxY), Point(area.maxX, area.maxY)]
    let found = corners.compactMap { corner in stripCorners.firstIndex { ($0 - corner).length < Self.tolerance } }
    return found.count == 4 ? (vertices[found[0]].place, vertices[found[1]].place, vertices[found[2]].place) : nil
  }

  /// Whether any triangle shows the content. A mesh that was refused shows it unbent.
  var showsContent: Bool {
    guard triangleCount > 0 else { return flaw != nil || area.isEmpty }
    return (0..<triangleCount).contains { shows(signedArea: signedArea(of: triangle(at: $0))) }
  }

  /// The two triangles of a cell follow each other: first its upper left half, and then its lower right.
  package func triangle(at index: Int) -> Triangle {
    let cell = index / 2
    let corner = cell + cell / columns
    let below = corner + columns + 1
    return index.isMultiple(of: 2) ? (corner, corner + 1, below) : (below + 1, below, corner + 1)
  }

  /// Positive if the triangle faces the eye, negative if it faces away, and 0 if it cannot be drawn.
  package func signedArea(of triangle: Triangle) -> Double {
    let (first, second, third) = (vertices[triangle.first], vertices[triangle.second], vertices[triangle.third])
    guard first.nearness > 0, second.nearness > 0, third.nearness > 0 else { return 0 }
    let area = (second.place - first.place).cross(third.place - first.place) / 2
    return abs(area) > 1e-9 ? area : 0
  }

  package func shows(signedArea: Double) -> Bool {
    switch side {
    case .both: signedArea != 0
    case .front: signedArea > 0
    case .back: signedArea < 0
    }
  }

  /// The point of the content that a vertex shows.
  package func source(of index: Int) -> Point {
    side == .back ? mirror.apply(to: gridPoint(at: index)) : gridPoint(at: index)
  }

  func showing(_ side: Side, isTurnedUpward: Bool) -> Mesh {
    var mesh = self
    mesh.side = side
    mesh.isTurnedUpward = isTurnedUpward && side == .back
    return mesh
  }

  func scaled(by factor: Double) -> Mesh {
    guard factor != 1 else { return self }
    var mesh = self
    mesh.area = Transform(scaleX: factor, scaleY: factor).bounds(of: area)
    mesh.stripCorners = stripCorners.map { $0 * factor }
    for index in vertices.indices { mesh.vertices[index].place = vertices[index].place * factor }
    return mesh
  }

  /// From the back's content to the grid, and the other way.
  private var mirror: Transform {
    guard side == .back else { return Transform() }
    return Transform(scaleX: isTurnedUpward ? 1 : -1, scaleY: isTurnedUpward ? -1 : 1).around(area.center)
  }

  private func gridPoint(at index: Int) -> Point {
    guard stripCorners.isEmpty else { return stripCorners[index] }
    let (row, column) = index.quotientAndRemainder(dividingBy: columns + 1)
    return gridPoint(column: column, row: row)
  }

  private func gridPoint(column: Int, row: Int) -> Point {
    Point(area.x + area.width * Double(column) / Double(columns), area.y + area.height * Double(row) / Double(rows))
  }

  private mutating func project(_ vertex: Warp.Vertex, eye: Point, distance: Double) -> Vertex {
    let nearness = vertex.depth == 0 ? 1 : 1 / (1 + vertex.depth / distance)
    let place = nearness == 1 ? vertex.place : eye + (vertex.place - eye) * nearness
    if !(vertex.place.isFinite && vertex.depth.isFinite && vertex.shade.isFinite) {
      flaw = flaw ?? "\(Self.flawOpening) has a vertex that is NaN or infinite"
    } else if !(distance > 0 && vertex.depth > -distance) {
      flaw = flaw ?? "\(Self.flawOpening) has a vertex at or behind the eye"
    } else if !(max(abs(place.x), abs(place.y), abs(vertex.depth)) <= Self.farthest) {
      flaw = flaw ?? "\(Self.flawOpening) has a vertex that is more than a million pixels away"
    } else {
      return Vertex(place: place, nearness: nearness, depth: vertex.depth, shade: vertex.shade.clamped(to: -1...1))
    }
    return Vertex(place: .zero, nearness: 0, depth: 0, shade: 0)
  }

  /// Divides the cells of a coarse grid. A twisted cell would show the line between its triangles. Along an axis on
  /// which the depth changes, the renderer also needs small cells, since it sorts and filters cell by cell.
  private mutating func refined(_ given: [Warp.Vertex]) -> [Warp.Vertex] {
    guard min(columns, rows) <= Self.fineCells / 2 else { return given }
    let stride = columns + 1
    var (variesAcross, variesDown) = (false, false)
    for corner in given.indices.dropLast(stride) where corner % stride != columns {
      let (a, b, c, d) = (given[corner], given[corner + 1], given[corner + stride], given[corner + stride + 1])
      let twist = max((a.place + d.place - b.place - c.place).length, abs(a.depth + d.depth - b.depth - c.depth))
      let isTwisted = twist > Self.tolerance || abs(a.shade + d.shade - b.shade - c.shade) > 1 / 256
      if isTwisted || abs(a.depth - b.depth) > Self.tolerance { variesAcross = true }
      if isTwisted || abs(a.depth - c.depth) > Self.tolerance { variesDown = true }
    }
    let across = variesAcross ? max(Self.fineCells / columns, 1) : 1
    let down = variesDown ? max(Self.fineCells / rows, 1) : 1
    guard across * down > 1, across * down * columns * rows <= Self.mostCells else { return given }
    columns *= across
    rows *= down
    return (0..<(columns + 1) * (rows + 1)).map { [columns] index in
      let (row, rowRest) = (index / (columns + 1)).quotientAndRemainder(dividingBy: down)
      let (column, columnRest) = (index % (columns + 1)).quotientAndRemainder(dividingBy: across)
      func vertex(inRow row: Int) -> Warp.Vertex {
        let left = given[row * stride + column]
        return columnRest == 0
          ? left : left.mixed(with: given[row * stride + column + 1], by: Double(columnRest) / Double(across))
      }
      return rowRest == 0
        ? vertex(inRow: row)
        : vertex(inRow: row).mixed(with: vertex(inRow: row + 1), by: Double(rowRest) / Double(down))
    }
  }
}

extension Warp.Vertex {
  fileprivate func mixed(with other: Warp.Vertex, by fraction: Double) -> Warp.Vertex {
    Warp.Vertex(
      place.mixed(with: other.place, by: fraction), depth: depth.mixed(with: other.depth, by: fraction),
      shade: shade.mixed(with: other.shade, by: fraction))
  }
}
