/// An affine map: x′ = xx·x + xy·y + offset.x, and y′ = yx·x + yy·y + offset.y.
package struct Transform: Hashable, Sendable {
  package var xx: Double = 1
  package var yx: Double = 0
  package var xy: Double = 0
  package var yy: Double = 1
  package var offset: Point = .zero

  package init(offset: Point = .zero) {
    self.offset = offset
  }

  package init(scaleX: Double, scaleY: Double) {
    xx = scaleX
    yy = scaleY
  }

  init(turns: Double) {
    xx = cos(2 * .pi * turns)
    yx = sin(2 * .pi * turns)
    xy = -yx
    yy = xx
  }

  /// The same map without its offset.
  package var linear: Transform {
    var result = self
    result.offset = .zero
    return result
  }

  package var isUpright: Bool { xy == 0 && yx == 0 }
  package var isFinite: Bool { offset.isFinite && (xx + yx + xy + yy).isFinite }
  package var isInvertible: Bool { abs(xx * yy - xy * yx) > 1e-12 * (abs(xx * yy) + abs(xy * yx)) + 1e-200 }

  /// A bound on how much the map lengthens any line.
  package var stretch: Double {
    isUpright ? max(abs(xx), abs(yy)) : (xx * xx + yx * yx + xy * xy + yy * yy).squareRoot()
  }

  package func apply(to point: Point) -> Point {
    Point(xx * point.x + xy * point.y + offset.x, yx * point.x + yy * point.y + offset.y)
  }

  /// Transforms a distance or a velocity, to which the offset does not apply.
  package func carry(_ vector: Point) -> Point { Point(xx * vector.x + xy * vector.y, yx * vector.x + yy * vector.y) }

  /// The axis-aligned bounding box of the transformed `rect`.
  package func bounds(of rect: Rect) -> Rect {
    let across = carry(Point(rect.width, 0))
    let down = carry(Point(0, rect.height))
    let corner = apply(to: rect.origin)
    return Rect(
      x: corner.x + min(across.x, 0) + min(down.x, 0), y: corner.y + min(across.y, 0) + min(down.y, 0),
      width: abs(across.x) + abs(down.x), height: abs(across.y) + abs(down.y))
  }

  /// The inverse map, or `nil` if this map is singular.
  package var inverse: Transform? {
    guard isInvertible else { return nil }
    let determinant = xx * yy - xy * yx
    var result = Transform(scaleX: yy / determinant, scaleY: xx / determinant)
    result.xy = -xy / determinant
    result.yx = -yx / determinant
    result.offset = result.carry(offset) * -1
    return result
  }

  /// This map applied around `center` instead of the origin.
  func around(_ center: Point) -> Transform {
    Transform(offset: center * -1).then(self).then(Transform(offset: center))
  }

  /// This map, then `outer`.
  package func then(_ outer: Transform) -> Transform {
    var result = Transform(offset: outer.apply(to: offset))
    result.xx = outer.xx * xx + outer.xy * yx
    result.yx = outer.yx * xx + outer.yy * yx
    result.xy = outer.xx * xy + outer.xy * yy
    result.yy = outer.yx * xy + outer.yy * yy
    return result
  }
}
