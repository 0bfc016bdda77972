import CSampler
import TwangKit

/// A warp's triangles in device pixels, from far to near, ready for the rasteriser.
final class TexturedMesh {
  /// A mesh is drawn until it has cost as much as covering the window this often. The farthest triangles are left out.
  private static let mostOverdraw: Double = 16
  private static let leastBudget: Double = 8e6
  private static let binHeight: Int = .init(TWANG_BIN_HEIGHT)

  private(set) var bounds: PixelRect = .empty
  private var triangles: [twang_triangle] = []
  private var mipLevels: MipLevels
  private var isFolded: Bool = false
  private var binStarts: [Int32] = []
  private var binned: [Int32] = []
  /// For each bin, columns in which the mesh is opaque from the bin's top to its bottom.
  private var opaqueRuns: [Range<Int>] = []
  /// For each bin, the box outside which the mesh draws nothing.
  private var inkedBoxes: [PixelRect] = []

  init(_ mesh: Mesh, texture: Texture, toTexture: Transform, toDevice: Transform, window: PixelRect) {
    mipLevels = MipLevels(of: texture)
    let vertices = mesh.vertices.indices.map { index in
      let place = toDevice.apply(to: mesh.vertices[index].place)
      let source = toTexture.apply(to: mesh.source(of: index))
      return twang_vertex(
        x: place.x.clamped(to: -1e9...1e9), y: place.y.clamped(to: -1e9...1e9), u: source.x, v: source.y,
        q: mesh.vertices[index].nearness, shade: mesh.vertices[index].shade, faces_outline: false)
    }
    let facings = (0..<mesh.triangleCount).map { mesh.signedArea(of: mesh.triangle(at: $0)) }
    isFolded = facings.contains { $0 > 0 } && facings.contains { $0 < 0 }
    // The front is drawn whole, and the back over it. So the back's far side has to hide it, but not the other way round.
    var order = facings.indices.filter {
      mesh.shows(signedArea: facings[$0]) || mesh.side == .back && isFolded && facings[$0] != 0
    }
    if isFolded { order = Self.sorted(order, of: mesh, facings: facings) }

    var budget = max(Self.mostOverdraw * Double(window.area), Self.leastBudget)
    var boxes: [PixelRect] = []
    var isOpaque: [Bool] = []
    triangles.reserveCapacity(order.count)
    for index in order.reversed() where budget > 0 {
      let corners = Self.corners(of: index, in: mesh, vertices: vertices, facings: facings)
      var triangle = twang_make_triangle(corners.0, corners.1, corners.2)
      let box = PixelRect(
        covering: Point(triangle.left, triangle.tall.top), Point(triangle.right, triangle.tall.bottom), margin: 0
      )
      .intersection(window)
      guard !box.isEmpty else { continue }
      budget -=
        min(abs(facings[index] * (toDevice.xx * toDevice.yy - toDevice.xy * toDevice.yx)), Double(box.area)) + 8
        * Double(box.height)
      triangle.erases = !mesh.shows(signedArea: facings[index])
      triangle.filter = filter(for: triangle, corners: corners)
      triangles.append(triangle)
      boxes.append(box)
      isOpaque.append(
        !triangle.erases
          && Self.isOpaque(corners, in: texture, isReduced: triangle.filter.count > 1 || triangle.filter.indices.0 != 0)
      )
      bounds = bounds.union(box)
    }
    fillBins(boxes: boxes, isOpaque: isOpaque)
  }

  /// Replaces the pixels of `area`, which lies within `bounds`.
  func shade(_ area: PixelRect, into layer: Layer) {
    triangles.withUnsafeBufferPointer { triangles in
      mipLevels.levels.withUnsafeBufferPointer { levels in
        binStarts.withUnsafeBufferPointer { binStarts in
          binned.withUnsafeBufferPointer { binned in
            var mesh = twang_mesh(
              triangles: triangles.baseAddress, levels: levels.baseAddress, bin_starts: binStarts.baseAddress,
              binned: binned.baseAddress, top: Int32(bounds.top), is_folded: isFolded)
            let box = twang_box(
              left: Int32(area.left), top: Int32(area.top), right: Int32(area.right), bottom: Int32(area.bottom))
            twang_draw_mesh(
              layer.bitmap.row(area.top - layer.y) + (area.left - layer.x), Int32(layer.bitmap.width), box, &mesh)
          }
        }
      }
    }
  }

  /// The part of `area` in which the mesh may draw something.
  func inkedPart(of area: PixelRect) -> PixelRect {
    guard !area.isEmpty, bounds.contains(area) else { return area }
    return inkedBoxes[bins(of: area)].reduce(PixelRect.empty) { $0.union($1) }.intersection(area)
  }

  /// The columns of `area` in which the mesh is opaque.
  func opaqueColumns(of area: PixelRect) -> PixelRect {
    guard !area.isEmpty, bounds.contains(area) else { return .empty }
    let columns = opaqueRuns[bins(of: area)].reduce(area.left..<area.right) { $0.clamped(to: $1) }
    let isCommon =
      opaqueRuns[bins(of: area)].allSatisfy { $0.overlaps(columns) } && columns.overlaps(area.left..<area.right)
    return isCommon
      ? PixelRect(left: columns.lowerBound, top: area.top, right: columns.upperBound, bottom: area.bottom) : .empty
  }

  // MARK: Triangles

  /// From far to near, cell by cell. At one depth, a face that is turned away is in front, as on paper folded flat.
  private static func sorted(_ indices: [Int], of mesh: Mesh, facings: [Double]) -> [Int] {
    let depths = indices.map { index in
      // A cell's diagonal is the edge opposite each triangle's first vertex, and its middle is the cell's.
      let triangle = mesh.triangle(at: index)
      return (mesh.vertices[triangle.second].depth + mesh.vertices[triangle.third].depth) / 2
        - (facings[index] < 0 ? 1e-6 : 0)
    }
    return indices.indices.sorted { depths[$0] > depths[$1] }.map { indices[$0] }
  }

  /// A triangle's vertices. An edge is part of an outline unless a triangle that faces the same way lies beyond it.
  private static func corners(of index: Int, in mesh: Mesh, vertices: [twang_vertex], facings: [Double]) -> (
    twang_vertex, twang_vertex, twang_vertex
  ) {
    let triangle = mesh.triangle(at: index)
    let (row, column) = (index / 2).quotientAndRemainder(dividingBy: mesh.columns)
    func vertex(_ own: Int, facing neighbour: Int?) -> twang_vertex {
      var vertex = vertices[own]
      vertex.faces_outline = neighbour.map { facings[$0] * facings[index] <= 0 } ?? true
      return vertex
    }
    let isUpper = index.isMultiple(of: 2)
    let beside = isUpper ? (column > 0 ? index - 1 : nil) : (column + 1 < mesh.columns ? index + 1 : nil)
    let aboveOrBelow =
      isUpper
      ? (row > 0 ? index + 1 - 2 * mesh.columns : nil) : (row + 1 < mesh.rows ? index - 1 + 2 * mesh.columns : nil)
    return (
      vertex(triangle.first, facing: index ^ 1), vertex(triangle.second, facing: beside),
      vertex(triangle.third, facing: aboveOrBelow)
    )
  }

  /// Chooses the levels by how fast the place in the texture changes at the middle of the triangle's cell.
  private func filter(for triangle: twang_triangle, corners: (twang_vertex, twang_vertex, twang_vertex)) -> twang_filter
  {
    let q = (corners.1.q + corners.2.q) / 2
    func rate(of plane: twang_plane, at value: Double) -> Double {
      Point(plane.across - value * triangle.q.across, plane.down - value * triangle.q.down).length / q
    }
    return mipLevels.filter(
      columns: rate(of: triangle.u, at: (corners.1.u + corners.2.u) / 2),
      rows: rate(of: triangle.v, at: (corners.1.v + corners.2.v) / 2), area: Self.source(of: corners))
  }

  private static func isOpaque(
    _ corners: (twang_vertex, twang_vertex, twang_vertex), in texture: Texture, isReduced: Bool
  ) -> Bool {
    guard texture.opaque != texture.box else { return true }
    return !isReduced && texture.opaque.contains(source(of: corners).intersection(texture.box))
  }

  /// The texture's pixels that a triangle samples.
  private static func source(of corners: (twang_vertex, twang_vertex, twang_vertex)) -> PixelRect {
    let (first, second, third) = corners
    return PixelRect(
      covering: Point(min(first.u, second.u, third.u), min(first.v, second.v, third.v)),
      Point(max(first.u, second.u, third.u), max(first.v, second.v, third.v)), margin: 2)
  }

  // MARK: Bins

  private func bins(of box: PixelRect) -> ClosedRange<Int> {
    (box.top - bounds.top) / Self.binHeight...(box.bottom - 1 - bounds.top) / Self.binHeight
  }

  /// `triangles`, `boxes` and `isOpaque` go from near to far, and a bin from far to near.
  private func fillBins(boxes: [PixelRect], isOpaque: [Bool]) {
    guard !bounds.isEmpty else { return }
    var counts = [Int32](repeating: 0, count: bins(of: bounds).count)
    for box in boxes {
      for bin in bins(of: box) { counts[bin] += 1 }
    }
    binStarts = counts.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1) }
    binned = Array(repeating: 0, count: Int(binStarts[counts.count]))
    for (index, box) in boxes.enumerated() {
      for bin in bins(of: box) {
        counts[bin] -= 1
        binned[Int(binStarts[bin] + counts[bin])] = Int32(index)
      }
    }
    opaqueRuns = counts.indices.map { opaqueRun(inBin: $0, isOpaque: isOpaque) }
    inkedBoxes = counts.indices.map { bin in
      members(ofBin: bin).reduce(PixelRect.empty) { box, index in
        // Most triangles of a grid lie within the columns that others have already covered.
        let whole = boxes[Int(index)]
        return whole.left >= box.left && whole.right <= box.right
          ? box : box.union(self.box(of: Int(index), inBin: bin))
      }
    }
  }

  private func members(ofBin bin: Int) -> ArraySlice<Int32> { binned[Int(binStarts[bin])..<Int(binStarts[bin + 1])] }

  /// The bin's rows, in the columns that a triangle reaches there.
  private func box(of index: Int, inBin bin: Int) -> PixelRect {
    let top = Double(bounds.top + bin * Self.binHeight)
    let bottom = top + Double(Self.binHeight)
    let extent = withUnsafePointer(to: triangles[index]) { twang_extent_between($0, top, bottom) }
    return PixelRect(covering: Point(extent.left, top), Point(max(extent.right, extent.left), bottom), margin: 1)
  }

  /// The widest run of columns that no outline and no translucent triangle touches, if the mesh covers it. Without an
  /// outline in it, the run is covered either everywhere or nowhere.
  private func opaqueRun(inBin bin: Int, isOpaque: [Bool]) -> Range<Int> {
    let top = Double(bounds.top + bin * Self.binHeight)
    let bottom = min(top + Double(Self.binHeight), Double(bounds.bottom))
    var blocked = [bounds.right..<bounds.right]
    let members = members(ofBin: bin)
    for index in members.lazy.map(Int.init) {
      if !isOpaque[index] {
        let box = box(of: index, inBin: bin)
        blocked.append(box.left..<box.right)
      }
      guard isOpaque[index], triangles[index].has_outline else { continue }
      for edge in [triangles[index].tall, triangles[index].upper, triangles[index].lower] {
        if let columns = edge.outlineColumns(from: top, to: bottom) { blocked.append(columns) }
      }
    }
    var widest = 0..<0
    var start = bounds.left
    for columns in blocked.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      let end = min(columns.lowerBound, bounds.right)
      if end - start > widest.count { widest = start..<end }
      start = max(start, columns.upperBound)
    }
    let probe = Point(Double(widest.lowerBound + widest.upperBound) / 2, (top + bottom) / 2)
    return members.contains { triangles[Int($0)].contains(probe) } ? widest : 0..<0
  }
}

extension twang_edge {
  fileprivate func x(at y: Double) -> Double { x + (y - top) * slope }

  /// The columns that the edge crosses between two heights, if it is part of an outline.
  fileprivate func outlineColumns(from upper: Double, to lower: Double) -> Range<Int>? {
    // The rasteriser ignores an outline that only grazes a pixel.
    let margin = 1.0 / 128
    guard is_outline, bottom > upper + margin, top < lower - margin else { return nil }
    let ends = (x(at: max(top, upper)), top == bottom ? x + slope : x(at: min(bottom, lower)))
    let first = PixelRect.whole(min(ends.0, ends.1) + margin)
    return first..<max(PixelRect.whole(max(ends.0, ends.1) - margin) + 1, first)
  }
}

extension twang_triangle {
  fileprivate func contains(_ point: Point) -> Bool {
    guard point.y >= tall.top, point.y < tall.bottom else { return false }
    let ends = (tall.x(at: point.y), (point.y < upper.bottom ? upper : lower).x(at: point.y))
    return point.x >= min(ends.0, ends.1) && point.x < max(ends.0, ends.1)
  }
}
