import TwangKit

/// A card that is thrown from corner to corner, after Nathan Gitter's fluid-interfaces.
public struct CornerThrow: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "corner-throw", summary: "A card that is thrown from corner to corner, and pinched to another size",
    hint: "Throw the card, or pinch", keys: ["← → ↑ ↓": "Send it to the next corner", "+  −": "Resize it"])

  private var card = FloatingCard<Face, Backdrop>(content: Face(), page: Backdrop())

  /// Creates the effect with the card at the bottom right.
  public init() {}

  /// A throw across, a pinch out and in, and a throw back.
  public static func demo(in size: Size) -> [DemoStep] {
    let home = Point(size.width - 66, size.height - 90)
    let way = Point(66, 90) - home
    return [
      .press(home), .wait(seconds: 0.2), .glide(to: home + way * 0.15, seconds: 0.4), .fling(velocity: way * 1.6),
      .wait(seconds: 0.8), .pinch(at: Point(46, 52), scale: 1.9, seconds: 0.7), .wait(seconds: 0.6),
      .pinch(at: Point(76, 96), scale: 0.45, seconds: 0.6), .wait(seconds: 0.6), .press(Point(66, 90)),
      .fling(velocity: way * -1.6, seconds: 0.15),
    ]
  }

  /// Plots the card's centre.
  public var plottedValues: KeyValuePairs<String, Double> { ["y": card.center.value.y, "x": card.center.value.x] }

  /// Lists the card.
  public mutating func list(members: inout Members) { members.add(&card) }

  /// Matches the colour of the corner outlines to the theme.
  public mutating func updateLayout(in context: inout Context) {
    card.homeColor = Color(context.appearance.isDark ? 0x3C4252 : 0xC3C9D6)
  }
}

private struct Face: Part {
  func draw(in canvas: inout Canvas) {
    canvas.fill(
      canvas.bounds, Gradient([Color(0xF2F23A), Color(0xF7A51C)], from: .zero, to: Point(0, canvas.size.height)))
  }
}

private struct Backdrop: Part {
  func draw(in canvas: inout Canvas) {
    let isDark = canvas.appearance.isDark
    canvas.fill(canvas.bounds, Color(isDark ? 0x1A1D25 : 0xEEF0F5))
    // A small window has no room for words between its two rows of homes.
    guard canvas.size.height >= 380 else { return }
    let middle = canvas.size.center
    canvas.text(
      "Corner Throw", at: middle - Point(0, 11),
      TextStyle(size: 17, color: Color(isDark ? 0xE3E6EE : 0x394359), isBold: true, alignment: .center))
    canvas.text(
      CornerThrow.description.hint, at: middle + Point(0, 12),
      TextStyle(size: 13, color: Color(isDark ? 0x9CA3B5 : 0x646C80), alignment: .center))
  }
}
