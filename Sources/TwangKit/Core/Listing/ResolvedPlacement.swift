/// A frame and a placement, resolved into transforms. Drawing, hit tests and the points of events all use this.
struct ResolvedPlacement {
  /// From the member's frame to that of its part or group.
  private(set) var toParent: Transform
  /// Whether the frame or the placement contained NaN or infinity, so that a fallback is used.
  private(set) var hasBadNumbers: Bool
  let frame: Rect
  let placement: Placement?
  /// The scaling and turning, in the member's own frame.
  private(set) var distortion: Transform?
  /// If the warp has a mesh, that applies first, and the transforms apply to its result.
  private(set) var warp: ResolvedWarp?

  init(_ given: Rect, _ placement: Placement?) {
    frame = given.moved(by: placement?.offset ?? .zero).usable
    self.placement = placement
    toParent = Transform(offset: frame.origin)
    hasBadNumbers = !given.isFinite
    guard let placement else { return }
    if !placement.offset.isFinite { hasBadNumbers = true }
    warp = placement.warp.map { [frame] in ResolvedWarp($0, frame: Rect(frame.size)) }
    let flat = warp?.flatTransform ?? Transform()
    guard placement.scale != 1 || placement.turns != 0 || warp != nil && flat != Transform() else { return }
    let anchor = Point(placement.anchor.x * frame.width, placement.anchor.y * frame.height)
    let own = flat.then(
      Transform(scaleX: placement.scale, scaleY: placement.scale).then(Transform(turns: placement.turns)).around(anchor)
    )
    guard own.isFinite else {
      hasBadNumbers = true
      return
    }
    distortion = own
    toParent = own.then(toParent)
  }

  var elevation: Double { placement.map { $0.elevation > 0 ? $0.elevation : 0 } ?? 0 }

  /// The inverse of `toParent`. A member that is scaled to zero has no inverse, so only its offset is undone.
  var toLocal: Transform { (distortion == nil ? nil : toParent.inverse) ?? Transform(offset: frame.origin * -1) }

  /// The map from the listing part or group to the member, through any warp. Its affine part holds around `point`.
  func pointMap(around point: Point) -> PointMap {
    let map = PointMap(toLocal)
    guard let mesh = warp?.mesh else { return map }
    return map.then(PointMap(mesh, around: map.apply(to: point)))
  }

  /// The smallest rectangle around the clip, in the member's frame.
  var clipBounds: Rect? {
    switch placement?.clip {
    case .frame, .rounded: Rect(frame.size)
    case .rect(let rect): rect
    case .path(let path): path.bounds
    case nil: nil
    }
  }

  /// The member's viewpoint, given that of its part or group. Finding the pointer in a mesh takes time, and can be
  /// left out.
  func viewpoint(inside outer: Viewpoint, unbendsPointer: Bool) -> Viewpoint {
    var inner = Viewpoint(
      size: frame.size, pointer: toLocal.apply(to: outer.pointer), toWindow: toParent.then(outer.toWindow),
      openArea: outer.openArea)
    if let mesh = warp?.mesh {
      if unbendsPointer { inner.pointer = mesh.toContent(around: inner.pointer).apply(to: inner.pointer) }
      // A warp can bring any of its area into view.
      if !inner.openArea.isEmpty { inner.openArea = inner.toWindow.bounds(of: mesh.area) }
    }
    if let clipBounds { inner.openArea = inner.openArea.intersection(inner.toWindow.bounds(of: clipBounds)) }
    if placement?.opacity ?? 1 <= 0 || warp?.isHidden == true { inner.openArea = .zero }
    return inner
  }

  /// Whether `point`, in the coordinates of the listing part or group, hits the member. If `isBounded` is false, points
  /// outside the frame can hit too.
  func isHit(at point: Point, hitArea: Rect?, isBounded: Bool = true) -> Bool {
    guard toParent.isInvertible, warp?.isHidden != true, warp?.mesh?.shows(at: toLocal.apply(to: point)) != false else {
      return false
    }
    let own = pointMap(around: point).affine.apply(to: point)
    guard warp?.flatClip?.contains(own) != false else { return false }
    // Like the frame, a hit area is given before the placement, and goes along with it.
    if let hitArea { return hitArea.moved(by: placement?.offset ?? .zero).contains(own + frame.origin) }
    guard !isBounded || Rect(frame.size).contains(own) else { return false }
    return switch placement?.clip {
    case .frame: Rect(frame.size).contains(own)
    case .rounded(let radius): Path(Rect(frame.size), cornerRadius: radius).contains(own)
    case .rect(let rect): rect.contains(own)
    case .path(let path): path.contains(own)
    case nil: true
    }
  }
}
