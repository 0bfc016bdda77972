import TwangKit

/// A conversation that is anchored at its end, and whose bubbles trail a little as it scrolls. Run it with
/// `twang --plugin Examples/Chat`.
struct Chat: Effect {
  static let description = EffectDescription(name: "chat", summary: "Bubbles that wrap, and trail as they scroll")
  /// The top of the list trails by at most this many pixels, and its bottom not at all.
  static let longestTrail: Double = 70

  var bubbles = LazyItems((0..<500).map(Bubble.sample), in: .rows(estimate: 56) { $0.height(in: $1) }) { $0 }
  var field = TextField(placeholder: "Message")
  var reply = Alarm()
  var typing = Loop(period: 1.1, isRunning: false)

  init() {
    bubbles.label = "Messages"
    bubbles.isSelectable = false
    bubbles.choreography.entry = .fade
    bubbles.scroller.isAnchoredAtEnd = true
    bubbles.scroller.lagTime = 0.09
    bubbles.placeItem = { frame, scroller, context in
      let trail = RubberBand(extent: Self.longestTrail).offset(for: scroller.lag)
      return Placement(offset: Point(0, trail * (1 - frame.midY.progress(from: 0, to: context.size.height))))
    }
  }

  static func demo(in size: Size) -> [DemoStep] {
    [.press(size.center), .fling(velocity: Point(0, 900)), .wait(seconds: 1.2), .text("On my way"), .key(.enter)]
  }

  mutating func list(members: inout Members) {
    members.add(&reply)
    members.add(&typing)
    members.draw { $0.fillBackground($0.appearance.isDark ? $0.appearance.page : .white) }
    var area = members.bounds
    let heading = area.cut(.top, TopBar.height)
    let well = area.cut(.bottom, 60).inset(x: 12, y: 10)
    members.add(&bubbles, in: area)
    members.draw { canvas in
      drawHeading(in: heading, on: &canvas)
      canvas.fill(Path(well, cornerRadius: well.height / 2), canvas.palette.ink.opacity(0.07))
    }
    for case .submitted in members.add(&field, in: well.inset(x: 16)) { send(in: members.context) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .alarm = event {
      bubbles.items.append(Bubble(id: bubbles.items.count, text: "A sample reply.", isOwn: false))
    }
  }

  mutating func updateLayout(in context: inout Context) {
    typing.isRunning = reply.isSet
  }

  private mutating func send(in context: Context) {
    guard !field.text.isEmpty else { return }
    bubbles.items.append(Bubble(id: bubbles.items.count, text: field.text, isOwn: true))
    bubbles.scroll(to: bubbles.items.count - 1)
    field.text = ""
    reply.set(after: 2, in: context)
  }

  private func drawHeading(in frame: Rect, on canvas: inout Canvas) {
    canvas.text("Sample chat", at: Point(16, frame.midY), TextStyle(size: 17, isBold: true))
    canvas.fill(Rect(x: 0, y: frame.maxY - 1, width: frame.width, height: 1), canvas.palette.rule)
    for dot in 0..<3 where typing.isRunning {
      let hop = max(sin(2 * .pi * (typing.phase - Double(dot) / 6)), 0)
      let center = Point(frame.maxX - 44 + 11 * Double(dot), frame.midY + 2 - 4 * hop)
      canvas.fill(Path(circleAt: center, radius: 3), canvas.palette.faintInk)
    }
  }
}

struct Bubble: Identifiable, ItemPart {
  private static let samples: [String] = [
    "Are we still on for the picnic?", "Yes!", "I can bring bread, a flask of tea and the big checked blanket.",
    "The forecast says sun until four, and then a little wind from the west. We could take the kite along.",
    "Good idea", "Meet at the footbridge?", "See you there at noon. I will be the one carrying too much.",
  ]
  private static let padding = Point(14, 9)
  private static let margin = Point(12, 4)

  let id: Int
  let text: String
  let isOwn: Bool

  static func sample(_ id: Int) -> Bubble { Bubble(id: id, text: samples[id % samples.count], isOwn: id % 5 % 2 == 1) }

  func height(in context: Context) -> Double {
    context.size(of: paragraph(rowWidth: context.size.width)).height.rounded() + 2 * (Self.padding.y + Self.margin.y)
  }

  func draw(in canvas: inout Canvas) {
    canvas.atTextSize { canvas in
      let fill = isOwn ? canvas.palette.accent : canvas.palette.ink.opacity(0.09)
      let words = paragraph(rowWidth: canvas.size.width, color: isOwn ? fill.contrasting : canvas.palette.ink)
      var row = canvas.bounds.inset(x: Self.margin.x, y: Self.margin.y)
      let frame = row.cut(isOwn ? .right : .left, canvas.size(of: words).width.rounded(.up) + 2 * Self.padding.x)
      canvas.fill(Path(frame, cornerRadius: 19), fill)
      canvas.text(words, at: frame.origin + Self.padding)
    }
  }

  private func paragraph(rowWidth: Double, color: Color = .black) -> Paragraph {
    Paragraph(text, TextStyle(color: color), width: min(0.68 * rowWidth, 480), lineHeight: 1.35)
  }
}
