/// A hit test maps its point through one placement at a time, so each placement alone says where its content lies.
extension LayoutSnapshot {
  /// What a press finds among the members of one part.
  enum Hit {
    case nothing
    /// Something that blocks the press without taking it: a group's frame, or a disabled or leaving part.
    case obstacle
    /// `toLocal` maps the listing part's frame to the member's.
    case member(Int, toLocal: PointMap)

    var member: Int? {
      if case .member(let node, _) = self { node } else { nil }
    }
  }

  /// The frontmost hit at `point`, which is in the coordinates of `node`. With `only`, all other members are ignored.
  func hit(in node: Int, at point: Point, only: Int? = nil) -> Hit {
    hit(in: node, at: point, only: only, opacity: 1)
  }

  /// The root and the parts inside it that a press at a point of the window would hit, the innermost first.
  func parts(under point: Point) -> [(node: Int, address: PartAddress)] {
    var found = [(node: 0, address: PartAddress())]
    while case .member(let member, let toLocal) = hit(in: found[0].node, at: found[0].address.toLocal.apply(to: point))
    {
      let outer = found[0].address
      found.insert(
        (member, PartAddress(path: outer.path + [key(of: member)], toLocal: outer.toLocal.then(toLocal))), at: 0)
    }
    return found
  }

  /// The bounding box, in window coordinates, of the innermost part under `point`, if that part is ``Focusable``.
  package func frameOfFocusablePart(at point: Point) -> Rect? {
    let (node, address) = parts(under: point)[0]
    guard nodes[node].focusState != nil else { return nil }
    return address.toLocal.affine.inverse?.bounds(of: Rect(nodes[node].options.place.frame.size))
  }

  /// The depth of the first part on `path` that is still under `point` but is covered by something else. `point` is in
  /// window coordinates.
  func coveredDepth(along path: [MemberKey], at point: Point) -> Int? {
    let way = nodes(along: path)
    var point = point
    for (depth, member) in way.dropFirst().enumerated() {
      guard case .member(_, let toLocal) = hit(in: way[depth], at: point, only: member) else { return nil }
      guard hit(in: way[depth], at: point).member == member else { return depth }
      point = toLocal.apply(to: point)
    }
    return nil
  }

  private func hit(in node: Int, at point: Point, only: Int?, opacity: Double) -> Hit {
    var front = Hit.nothing
    var frontElevation = 0.0
    var child = node + 1
    while child < nodes[node].end {
      defer { child = nodes[child].end }
      let elevation = nodes[child].options.place.elevation
      guard elevation >= frontElevation, only.map({ self.node(child, contains: $0) }) ?? true else { continue }
      let found = hit(on: child, at: point, only: only, opacity: opacity)
      if case .nothing = found { continue }
      front = found
      frontElevation = elevation
    }
    return front
  }

  /// Hit-tests one part or group. `point` is in the coordinates of the part or group that lists it.
  private func hit(on node: Int, at point: Point, only: Int?, opacity outerOpacity: Double) -> Hit {
    guard !nodes[node].access.isDormant else { return .nothing }
    let options = nodes[node].options
    let place = options.place
    let opacity = outerOpacity * (place.placement?.opacity ?? 1)
    if nodes[node].name == nil {
      guard place.isHit(at: point, hitArea: options.hitArea, isBounded: false) else { return .nothing }
      let toGroup = place.pointMap(around: point)
      switch hit(in: node, at: toGroup.affine.apply(to: point), only: only, opacity: opacity) {
      case .member(let member, let toLocal): return .member(member, toLocal: toGroup.then(toLocal))
      case .obstacle: return .obstacle
      case .nothing: break
      }
    }
    guard place.isHit(at: point, hitArea: options.hitArea) else { return .nothing }
    if nodes[node].name != nil, nodes[node].access.isEnabled {
      return .member(node, toLocal: place.pointMap(around: point))
    }
    return options.stopsPresses && opacity > Placement.faintestOpacity ? .obstacle : .nothing
  }
}
