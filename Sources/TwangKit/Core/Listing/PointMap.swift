/// Takes points into a member's coordinates, through transforms and through any warps on the way.
struct PointMap {
  /// The whole map around the point for which it was made. Directions and velocities use this.
  private(set) var affine: Transform
  /// Each warp on the way, with the transform that comes before it.
  private var bends: [(before: Transform, mesh: Mesh)] = []
  /// The transform after the last warp.
  private var last: Transform

  init(_ transform: Transform = Transform()) {
    affine = transform
    last = transform
  }

  /// From a mesh's picture to its content.
  init(_ mesh: Mesh, around point: Point) {
    affine = mesh.toContent(around: point)
    bends = [(Transform(), mesh)]
    last = Transform()
  }

  func apply(to point: Point) -> Point {
    var point = point
    for (before, mesh) in bends {
      point = before.apply(to: point)
      point = mesh.toContent(around: point).apply(to: point)
    }
    return last.apply(to: point)
  }

  /// This map, and then `inner`.
  func then(_ inner: PointMap) -> PointMap {
    var result = inner
    result.affine = affine.then(inner.affine)
    if inner.bends.isEmpty {
      result.last = last.then(inner.last)
    } else {
      result.bends[0].before = last.then(inner.bends[0].before)
    }
    result.bends.insert(contentsOf: bends, at: 0)
    return result
  }
}
