import TwangKit

/// A stroke with round ends that runs more than half way round a circle, in device pixels: a spinner.
struct OpenRing {
  struct Circle: Equatable {
    let center: Point
    let radius: Double
    let width: Double
  }

  let circle: Circle
  /// The directions of the two ends from the centre, as unit vectors. The stroke runs clockwise from `start`.
  let start: Point
  let end: Point

  init?(_ shape: Shape) {
    let transform = shape.transform
    let elements = shape.path.elements
    guard let pen = shape.pen, pen.cap == .round, transform.isUpright, abs(transform.xx) == abs(transform.yy),
      elements.count == 2, case .arc(let arc) = elements[1], abs(arc.sweep) > 0.5
    else { return nil }
    let center = transform.apply(to: arc.center)
    let radius = abs(arc.radius * transform.xx)
    let width = abs(pen.width * transform.xx)
    guard (4...128).contains(radius), (1...radius).contains(width) else { return nil }
    let isClockwise = arc.sweep * transform.xx * transform.yy > 0
    circle = Circle(center: center, radius: radius, width: width)
    start = (transform.apply(to: isClockwise ? arc.start : arc.end) - center) / radius
    end = (transform.apply(to: isClockwise ? arc.end : arc.start) - center) / radius
  }

  /// How much of the pixel around `point` lies between the ends, from 0 to 1.
  func share(at point: Point) -> Double {
    let spoke = point - circle.center
    return min(max(start.cross(spoke) + 0.5, 0) + max(spoke.cross(end) + 0.5, 0), 1)
  }
}
