import TwangKit

/// Where each point of the card is at one instant, as it wobbles and pours. Points are measured from the card's centre.
struct JellyShape {
  /// The warp also bends this many pixels around the card, for its shadow.
  static let margin: Double = 48
  /// The wobble may change a length by this share at most. Below 1, the card cannot fold over itself.
  private static let steepest: Double = 0.8
  /// How far the bottom edge runs ahead while the card pours, and how far the top edge lags. With 1 they move evenly.
  private static let lead: Double = 3.4
  private static let lag: Double = 2.2

  let frame: Rect
  /// The point that the wobble leaves in place.
  private let grip: Point
  private let amplitudes: (x: SIMD4<Double>, y: SIMD4<Double>)
  private let window: Rect
  private let icon: Rect
  private let poured: Double
  /// Where the card's top and bottom edges are on their way to the icon.
  private let edges: (top: Double, bottom: Double)

  init(
    frame: Rect, grip: Point, amplitudes: (x: SIMD4<Double>, y: SIMD4<Double>), window: Rect, icon: Rect, poured: Double
  ) {
    self.frame = frame
    self.grip = grip
    self.window = window
    self.icon = icon
    self.poured = poured
    // The bottom edge reaches for the icon first, and the top edge follows.
    edges.top = frame.minY.mixed(with: icon.minY, by: pow(poured, Self.lag))
    edges.bottom = frame.maxY.mixed(with: icon.maxY, by: 1 - pow(1 - poured, Self.lead))
    // The shape is steepest at an edge of the warp.
    let corner = frame.size.center + Point(Self.margin, Self.margin)
    let slopes = Wobble.shapes(at: corner + Point(1, 1)) - Wobble.shapes(at: corner)
    let steepness = slopes * (amplitudes.x * amplitudes.x + amplitudes.y * amplitudes.y).squareRoot()
    let excess = hypot(steepness[0] + steepness[2], steepness[1] + steepness[3]) / Self.steepest
    self.amplitudes = (amplitudes.x / hypot(1, excess), amplitudes.y / hypot(1, excess))
  }

  var warp: Warp {
    let area = Rect(frame.size).inset(by: -Self.margin)
    return Warp(over: area, columns: 16, rows: poured > 0 ? 32 : 14) { point in
      Warp.Vertex(place(of: point - frame.size.center) - frame.origin)
    }
  }

  /// The point of the card that the wobble has brought to `place` in the window.
  func point(at place: Point) -> Point {
    // The wobble is never as steep as 1, so each step comes closer.
    (0..<40).reduce(place - frame.center) { point, _ in place - frame.center - displacement(of: point) }
  }

  func displacement(of point: Point) -> Point {
    let weights = Wobble.shapes(at: point) - Wobble.shapes(at: grip)
    return Point((amplitudes.x * weights).sum(), (amplitudes.y * weights).sum())
  }

  private func place(of point: Point) -> Point {
    let (rigid, swing) = (frame.center + point, displacement(of: point))
    let wobbled = Point(
      Self.cushioned(rigid.x, movedBy: swing.x, from: window.minX, to: window.maxX),
      Self.cushioned(rigid.y, movedBy: swing.y, from: window.minY, to: window.maxY))
    guard poured > 0 else { return wobbled }
    let y = edges.top.mixed(with: edges.bottom, by: 0.5 + point.y / frame.height)
    // The sides bend into a funnel, through which the rows then slide.
    let depth = y.progress(from: min(frame.minY, icon.minY - icon.height), to: icon.midY)
    let narrowing = Self.smoothStep(depth) * Self.smoothStep(poured.progress(from: 0, to: 0.4))
    let x = wobbled.x.mixed(with: icon.midX + point.x * icon.width / frame.width, by: narrowing)
    return Point(x, y + (wobbled.y - rigid.y) * (1 - poured))
  }

  private static func smoothStep(_ share: Double) -> Double { share * share * (3 - 2 * share) }

  /// Moves a coordinate, but squashes it against the window's edge instead of letting it cross.
  private static func cushioned(_ value: Double, movedBy distance: Double, from start: Double, to end: Double) -> Double
  {
    let room = distance > 0 ? end - value : start - value
    return room * distance > 0 ? value + room * tanh(distance / room) : value
  }
}
