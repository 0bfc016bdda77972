import TwangKit

/// A page that rolls round a cylinder, so that one point of its right edge has moved by `pull`.
///
///             tip ←──── flap ────╮
///                                │ roll
///     spine ├──── flat ──────────╯
///                              axis
struct Curl {
  /// The roll is cut into strips that are about this many pixels wide.
  private static let stripWidth: Double = 8
  /// The share of the slant that the spine would allow. At the full slant, the roll would be a sharp crease.
  private static let mostSlant: Double = 0.85
  /// The fold may be ahead at a corner by this many times the length of the pull.
  private static let cornerLead: Double = 2
  /// The lifted paper starts this many pixels before the axis, so that no seam shows.
  private static let overlap: Double = 2

  private let size: Size
  /// Points from the flat paper across the axis. A point's distance in this direction decides where it goes.
  private let direction: Point
  private let axis: Double
  private let radius: Double

  /// Returns `nil` for a page that lies flat. `grip` is the held point's y.
  init?(size: Size, grip: Double, pull: Point, radius fullRadius: Double) {
    let start = Point(size.width, grip)
    let tip = Self.tip(from: start, by: pull, in: size)
    let travel = (start - tip).length
    guard travel > 0.01 else { return nil }
    self.size = size
    direction = (start - tip) / travel
    // Without a radius, the paper would fold halfway between the start and the tip.
    let fold = start.dot(direction) - travel / 2
    let gapToSpine = max(fold - max(size.height * direction.y, 0), 0)
    // Half a turn of the roll must fit both into the lifted paper and before the spine.
    let halfTurn = .pi * fullRadius
    radius = fullRadius * tanh(travel / halfTurn) * tanh(2 * gapToSpine / halfTurn)
    axis = fold - .pi * radius / 2
  }

  /// The paper that still lies on the book.
  var flatArea: Path {
    let reach = 2 * (size.width + size.height)
    let along = Point(-direction.y, direction.x) * reach
    let (near, far) = (direction * axis, direction * (axis - reach))
    return Path(through: [near - along, near + along, far + along, far - along])
  }

  /// The lower half of the roll, which shows the page's front.
  var rising: Warp { warp(cutAt: [axis - Self.overlap] + rollCuts(from: 0, to: 0.5)) }
  /// The upper half of the roll and the flap, which show the page's back.
  var overturned: Warp { warp(cutAt: rollCuts(from: 0.5, to: 1) + [.infinity]) }
  /// The outline of all the paper that is off the book.
  var outline: Path { warp(cutAt: rollCuts(from: 0, to: 1) + [.infinity]).outline(in: Rect(size)) }

  /// Draws the shadow of the roll, on the page beneath.
  func drawRollShadow(in canvas: inout Canvas) {
    let strength = 0.46 * radius.progress(from: 2, to: 10)
    guard strength > 0 else { return }
    let roll = warp(cutAt: rollCuts(from: 0, to: 1)).outline(in: Rect(size))
    canvas.shadow(of: roll, .black.opacity(strength), radius: 3.5 + 0.4 * radius, offset: direction * (0.4 * radius))
  }

  /// Draws the shadow of the flap, on its own page.
  func drawFlapShadow(in canvas: inout Canvas) {
    let strength = 0.3 * radius.progress(from: 0.5, to: 4)
    canvas.shadow(of: overturned.outline(in: Rect(size)), .black.opacity(strength), radius: 3 + 0.25 * radius)
  }

  /// Distances along the paper, between two fractions of the way round the roll.
  private func rollCuts(from start: Double, to end: Double) -> [Double] {
    let halfTurn = .pi * radius
    let count = max(Int((halfTurn * (end - start) / Self.stripWidth).rounded(.up)), radius < 2 ? 1 : 2)
    return (0...count).map { axis + halfTurn * start.mixed(with: end, by: Double($0) / Double(count)) }
  }

  private func warp(cutAt cuts: [Double]) -> Warp {
    Warp(over: Rect(size), across: direction, cutAt: cuts, eyeDistance: .infinity) { point in
      let beyondAxis = max(point.dot(direction) - axis, 0)
      let onRoll = min(beyondAxis, .pi * radius)
      let angle = beyondAxis > .pi * radius - 1e-6 ? .pi : onRoll / radius
      let reach = radius * sin(angle) - (beyondAxis - onRoll)
      return Warp.Vertex(
        point + direction * (reach - beyondAxis), depth: -radius * (1 - cos(angle)), shade: Self.shade(at: angle))
    }
  }

  /// The paper is darkest where it stands on edge, and catches the light as it comes over the top.
  private static func shade(at angle: Double) -> Double {
    guard angle > .pi / 2 else { return 0.3 * pow(sin(angle), 2) }
    // The flap has no shade at all, which is quickest to draw.
    let fromTop = angle < .pi ? sin(angle) : 0
    return 0.3 * pow(fromTop, 4) - 0.07 * pow(sin(.pi * fromTop), 2)
  }

  /// Where the held point goes. It follows the pull, except that a steep slant is limited.
  private static func tip(from start: Point, by pull: Point, in size: Size) -> Point {
    let x = (start.x + pull.x).clamped(to: -size.width...size.width)
    // An upward pull lifts the bottom corner first, and strains the bottom of the spine.
    let toCorner = max(pull.y < 0 ? size.height - start.y : start.y, 1)
    // The paper does not tear, so the tip can be no farther from that end of the spine than it was at the start.
    let slack = sqrt(size.width * size.width - x * x + toCorner * toCorner) - toCorner
    // Without this limit, the slightest slanted pull would fold a large corner over.
    let gentle = cornerLead * (start.x - x) * (start.x - x) / toCorner
    let limit = max(min(mostSlant * slack, gentle), 0)
    return Point(x, start.y + pull.y.clamped(to: -limit...limit))
  }
}
