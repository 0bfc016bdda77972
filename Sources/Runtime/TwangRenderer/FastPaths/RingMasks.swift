import TwangKit

/// Puts a spinner's mask together from parts that Cairo draws once: the whole ring, and a dot for each end.
final class RingMasks {
  private static let ringsKept: Int = 4
  /// The number of subpixel positions, along each axis, for which a dot is drawn.
  private static let dotSteps: Int = 8

  private var rings: [(circle: OpenRing.Circle, mask: Layer)] = []
  private var dots: [(width: Double, mask: Layer)?] = Array(repeating: nil, count: dotSteps * dotSteps)

  func mask(of ring: OpenRing) -> Layer {
    let whole = whole(ring.circle)
    let mask = Layer(
      bitmap: Bitmap(width: whole.bitmap.width, height: whole.bitmap.height, format: .alpha), x: whole.x, y: whole.y)
    mask.add(dot(at: ring.circle.center + ring.start * ring.circle.radius, width: ring.circle.width))
    mask.add(dot(at: ring.circle.center + ring.end * ring.circle.radius, width: ring.circle.width))
    let corner = Point(Double(whole.x) + 0.5, Double(whole.y) + 0.5)
    mask.bitmap.raise(toward: whole.bitmap) { x, y in ring.share(at: corner + Point(Double(x), Double(y))) }
    return mask
  }

  private func whole(_ circle: OpenRing.Circle) -> Layer {
    if let known = rings.last(where: { $0.circle == circle }) { return known.mask }
    if rings.count == Self.ringsKept { rings.removeFirst() }
    let mask = Self.mask(of: Path(circleAt: circle.center, radius: circle.radius), Pen(width: circle.width, cap: .butt))
    rings.append((circle, mask))
    return mask
  }

  private func dot(at center: Point, width: Double) -> Layer {
    let steps = Self.dotSteps
    let shifted = center + Point(0.5, 0.5) * (1 / Double(steps))
    let x = PixelRect.whole(shifted.x)
    let y = PixelRect.whole(shifted.y)
    let step = { (part: Double) in min(max(Int(part * Double(steps)), 0), steps - 1) }
    let column = step(shifted.x - Double(x))
    let row = step(shifted.y - Double(y))
    let known = dots[row * steps + column].flatMap { $0.width == width ? $0.mask : nil }
    let place = Point(Double(column), Double(row)) * (1 / Double(steps))
    let mask = known ?? Self.mask(of: Path(circleAt: place, radius: width / 2), nil)
    dots[row * steps + column] = (width, mask)
    return mask.moved(x: x, y: y)
  }

  private static func mask(of path: Path, _ pen: Pen?) -> Layer {
    let shape = Shape(path: path, pen: pen, transform: Transform())
    return shape.mask(of: shape.bounds)
  }
}
