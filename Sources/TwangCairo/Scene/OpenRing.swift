import TwangKit

/// A stroke with round ends that runs more than half way round a circle, in device pixels: a spinner.
struct OpenRing {
  struct Circle: Equatable {
    let center: Point
    let radius: Double
    let width: Double
  }

  /// How far a path may stray from the circle. Cairo allows itself twice this when it flattens a curve.
  private static let tolerance: Double = 0.05

  let circle: Circle
  /// Where its ends lie from the centre, as unit vectors. It runs clockwise from `start`.
  let start: Point
  let end: Point

  init?(_ shape: Shape) {
    let transform = shape.transform
    let elements = shape.path.elements
    guard let pen = shape.pen, pen.cap == .round, transform.isUpright, abs(transform.xx) == abs(transform.yy),
      (4...5).contains(elements.count), case .move(let origin) = elements[0],
      case .curve(_, _, let second) = elements[1], case .curve(_, _, let third) = elements[2]
    else { return nil }
    let center = Self.center(
      through: transform.apply(to: origin), transform.apply(to: second), transform.apply(to: third))
    func spoke(_ point: Point) -> Point { transform.apply(to: point) - center }
    let from = spoke(origin)
    let width = abs(pen.width * transform.xx)
    let radius = from.length
    let sense = from.cross(spoke(second)) > 0 ? 1.0 : -1
    guard (4...128).contains(radius), (1...radius).contains(width) else { return nil }

    var last = from
    var isPastHalf = false
    for element in elements.dropFirst() {
      guard case .curve(let a, let b, let c) = element else { return nil }
      let curve = Cubic(last, spoke(a), spoke(b), spoke(c))
      // At most four curves of at most a quarter turn each cannot lap the start.
      guard (last - curve.end).length < radius * 1.4143 else { return nil }
      for step in 1...4 {
        let point = curve.point(at: Double(step) / 4)
        guard abs(point.length - radius) < Self.tolerance, last.cross(point) * sense > 0 else { return nil }
        last = point
      }
      isPastHalf = isPastHalf || from.cross(last) * sense < 0
    }
    guard isPastHalf else { return nil }
    // Rounding away the noise of the fit lets the next frame find the same circle.
    let snap = { (value: Double) in (value * 64 + 0.5001).rounded(.down) / 64 }
    circle = Circle(center: Point(snap(center.x), snap(center.y)), radius: snap(radius), width: width)
    start = (sense > 0 ? from : last) * (1 / radius)
    end = (sense > 0 ? last : from) * (1 / radius)
  }

  /// How much of the pixel around `point` lies between the ends, from 0 to 1.
  func share(at point: Point) -> Double {
    let spoke = point - circle.center
    return min(max(start.cross(spoke) + 0.5, 0) + max(spoke.cross(end) + 0.5, 0), 1)
  }

  private static func center(through a: Point, _ b: Point, _ c: Point) -> Point {
    let u = b - a
    let v = c - a
    let uu = u.x * u.x + u.y * u.y
    let vv = v.x * v.x + v.y * v.y
    return a + Point(v.y * uu - u.y * vv, u.x * vv - v.x * uu) * (0.5 / u.cross(v))
  }
}
