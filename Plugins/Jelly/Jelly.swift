import TwangKit

/// A music player that wobbles as it is dragged and pours into its icon, after Compiz and the Dock's genie.
public struct Jelly: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "jelly", summary: "A music player that wobbles, and pours into its icon",
    hint: "Shake the player, or throw it at the dock",
    keys: ["← → ↑ ↓": "Push the player", "m": "Minimise it, or bring it back", "p": "Play or pause"])

  private var card = JellyCard(
    content: MusicPlayer(), page: Desktop(),
    icon: Button("Music player") { _, canvas in MusicPlayer.drawIcon(in: &canvas) })

  /// Creates the effect, with the player paused in the middle.
  public init() {}

  /// A tap on Play, a shake by one corner, a throw at the dock, and a slow drag back out of it.
  public static func demo(in size: Size) -> [DemoStep] {
    let halfWidth = min(140, size.width / 2 - 8)
    let corner = size.center + Point(18 - halfWidth, -78)
    let swing = (0.5 * size.width - halfWidth - 12).clamped(to: 36...160)
    let icon = Dock(in: size).icon.center
    return [
      .tap(size.center + Point(0, 58)), .wait(seconds: 0.4), .press(corner),
      .glide(to: corner + Point(swing, -0.14 * size.height), seconds: 0.3),
      .glide(to: corner + Point(-swing, -0.02 * size.height), seconds: 0.26),
      .glide(to: corner + Point(swing, -0.1 * size.height), seconds: 0.26),
      .glide(to: corner + Point(0, -0.2 * size.height), seconds: 0.2), .wait(seconds: 0.5), .release,
      .wait(seconds: 0.4), .key("m"), .wait(seconds: 1), .press(icon),
      .glide(to: icon - Point(0, 0.4 * size.height), seconds: 1.2), .wait(seconds: 0.2),
      .fling(velocity: Point(0, -600)), .wait(seconds: 0.6), .key("p"),
    ]
  }

  /// Plots the card's centre, and how far it has poured.
  public var plottedValues: KeyValuePairs<String, Double> {
    ["y": card.center.y, "x": card.center.x, "poured": card.poured.value]
  }

  /// Lists the card, and minimises it when the player asks.
  public mutating func list(members: inout Members) {
    for case .content(.minimize) in members.add(&card) { card.isMinimized = true }
  }
}

private struct Desktop: Part {
  func draw(in canvas: inout Canvas) {
    let isDark = canvas.appearance.isDark
    let size = canvas.size
    canvas.fillBackground(Color(isDark ? 0x17182A : 0xECEBF7))
    for (index, height) in [0.66, 0.8].enumerated() {
      var dune = Path(through: [Point(0, size.height)])
      dune.plot(from: 0, to: 1) {
        Point($0 * size.width, (height + 0.04 * sin(5 * $0 + 2.6 * Double(index))) * size.height)
      }
      dune.line(to: Point(size.width, size.height))
      canvas.fill(dune, MusicPlayer.color.opacity(0.09))
    }
    canvas.atTextSize { canvas in
      let style = TextStyle(size: 13, color: canvas.palette.faintInk, alignment: .center)
      canvas.text(Paragraph(Jelly.description.hint, style, width: canvas.size.width - 32), at: Point(16, 18))
    }
  }
}
