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
