import TwangKit

/// A ball that leaves the lower edge of a header like a drop of liquid, through a neck that pinches and breaks.
///
/// The neck meets the ball and the edge tangentially, and is part of the header's own outline, so no seam can show.
struct Droplet {
  /// The y of the ball's centre. It is centred horizontally.
  let y: Double
  /// The ball's radius.
  let radius: Double
  /// The neck's state: 0 is wide, 1 is about to break, and by 2 what was left of it has sunk away.
  let parting: Double

  /// The header, with the neck and the attached ball cut out of it.
  ///
  /// Its lower edge is a quadratic curve from y = `sides` at both ends, with its control point at y = `control`.
  func header(width: Double, sides: Double, control: Double) -> Path {
    let edge = Parabola(width: width, sides: sides, control: control)
    let half = profile(on: edge)
    let foot = half.last?.end.x ?? 0
    var path = Path(through: [.zero, Point(0, sides)])
    path.append(edge.part(from: -width / 2, to: -foot))
    for piece in half.reversed() { path.append(piece.reversed.map { Point(width / 2 - $0.x, $0.y) }) }
    for piece in half { path.append(piece.map { Point(width / 2 + $0.x, $0.y) }) }
    path.append(edge.part(from: foot, to: width / 2))
    path.line(to: Point(width, 0))
    path.close()
    return path
  }

  /// The ball once it has broken free, with a tail that draws in. It is empty while the ball is attached.
  func ball(width: Double, sides: Double, control: Double) -> Path {
    guard parting > 1 else { return Path() }
    let center = Point(width / 2, y)
    let gap = max((sides + control) / 2 - y - radius, 0)
    let tail = 0.3 * gap * (1 - Curve.easeOut.value(at: parting.progress(from: 1, to: 1.6)))
    var path = Path(arcAround: center, radius: radius, from: -0.375, to: 0.375)
    let tip = { (point: Point) in point + Point(0, tail) }
    let right = Bezier(arcAround: center, radius: radius, from: 0.375, to: 0.5)
    let left = Bezier(arcAround: center, radius: radius, from: 0.5, to: 0.625)
    path.curve(to: tip(right.end), right.control1, tip(right.control2))
    path.curve(to: left.end, tip(left.control1), left.control2)
    path.close()
    return path
  }

  /// The right half of the neck or bump on the edge, from the vertical axis to the foot. x is measured from the axis.
  private func profile(on edge: Parabola) -> [Bezier] {
    let lift = edge.y(at: 0) - y
    guard lift > -radius, parting < 2 else { return [] }
    return parting > 1 ? bump(on: edge, gap: max(lift - radius, 0)) : neck(on: edge, lift: lift)
  }

  /// The ball's arc, then a circular fillet that touches both ball and edge, its lower end drawn out to the foot.
  private func neck(on edge: Parabola, lift: Double) -> [Bezier] {
    let waist = 0.32 * radius
    // The fillet whose inner side is `waist` from the axis: (waist + f)² + (lift − f)² = (radius + f)².
    let reach = radius + lift - waist
    let discriminant = reach * reach - (waist * waist - radius * radius + lift * lift)
    let tightest = lift > waist ? max(reach - max(discriminant, 0).squareRoot(), 0.15 * radius) : 0.15 * radius
    let fillet = max((0.7 * radius).mixed(with: tightest, by: parting.clamped(to: 0...1)), tightest)
    let contact = acos(((fillet - lift) / (radius + fillet)).clamped(to: -1...1)) / (2 * .pi)
    let ball = Point(0, y)
    let center = ball + Point(turns: contact, length: radius + fillet)
    let turn = 0.5 + contact / 2
    var lower = Bezier(arcAround: center, radius: fillet, from: turn, to: 0.5)
    let foot = min(max(center.x + 0.15 * radius, 1.25 * radius), edge.width / 2)
    lower.end = Point(foot, edge.y(at: foot))
    lower.control2 = edge.tangent(at: foot, back: foot - lower.control2.x.mixed(with: center.x, by: 0.5))
    return [
      Bezier(arcAround: ball, radius: radius, from: 0, to: contact / 2),
      Bezier(arcAround: ball, radius: radius, from: contact / 2, to: contact),
      Bezier(arcAround: center, radius: fillet, from: 0.5 + contact, to: turn),
      lower,
    ]
  }

  /// What the neck leaves on the edge. It widens as it sinks.
  private func bump(on edge: Parabola, gap: Double) -> [Bezier] {
    let sunk = parting - 1
    let spread = Curve.easeOut.value(at: min(3 * sunk, 1))
    let foot = min((1.25 * radius).mixed(with: 1.75 * radius, by: spread), edge.width / 2)
    let top = Point(0, edge.y(at: 0) - 0.7 * gap * (1 - sunk))
    let shoulder = top + Point(foot * 0.32, 0)
    let heel = edge.tangent(at: foot, back: foot * 0.8.mixed(with: 0.6, by: spread))
    return [Bezier(top, shoulder, heel, Point(foot, edge.y(at: foot)))]
  }
}

/// The header's lower edge, with x counted from its middle.
private struct Parabola {
  let width: Double
  let sides: Double
  let control: Double

  func y(at x: Double) -> Double {
    sides + (control - sides) / 2 * (1 - 4 * x * x / (width * width))
  }

  /// The point on the tangent at `x` that lies `back` to its left.
  func tangent(at x: Double, back: Double) -> Point {
    Point(x - back, y(at: x) + back * (control - sides) * 4 * x / (width * width))
  }

  /// The stretch between two x, in the header's own coordinates.
  func part(from start: Double, to end: Double) -> Bezier {
    let third = (end - start) / 3
    return Bezier(
      Point(start, y(at: start)), tangent(at: start, back: -third), tangent(at: end, back: third),
      Point(end, y(at: end))
    ).map { Point($0.x + width / 2, $0.y) }
  }
}
