import TwangKit

/// A small player of one silent sample track.
struct MusicPlayer: Part {
  enum Report { case minimize }

  static let color = Color(0x5B5BD6)
  /// The track's length in seconds.
  private static let length: Double = 90
  private static let playSign = Path(svg: "M-4-7 7.5 0-4 7z")
  private static let pauseSign = Path(svg: "M-6-7h4v14h-4zM2-7h4v14H2z")
  private static let note = Path(svg: "M23 36V19l15-3v17M23 24l15-3")

  private var play = Button("Play", drawing: Self.drawPlayButton)
  private var minimize = Button("Minimise", drawing: Self.drawMinimizeButton)
  private var position = Slider("Position", value: 24, in: 0...length, drawing: Self.drawSlider)
  private var record = Loop(period: 1.8, isRunning: false)
  private var tick = Alarm()

  mutating func list(members: inout Members) {
    members.add(&record)
    members.add(&tick)
    let width = members.bounds.width
    members.draw { drawFace(in: &$0) }
    for case .pressed in members.add(&minimize, in: Rect(x: width - 44, y: 8, width: 36, height: 36)) {
      report(.minimize, in: &members.context)
    }
    members.add(&position, in: Rect(x: 10, y: 96, width: width - 20, height: 28))
    for case .pressed in members.add(&play, in: Rect(center: Point(width / 2, 148), size: Size(44, 44))) {
      setPlaying(!record.isRunning, in: members.context)
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key("p"):
      context.isHandled = true
      setPlaying(!record.isRunning, in: context)
    case .alarm:
      if position.feel.press < 0.5 { position.value = min(position.value + 1, Self.length) }
      setPlaying(position.value < Self.length, in: context)
    default: break
    }
  }

  private mutating func setPlaying(_ isPlaying: Bool, in context: Context) {
    if isPlaying, position.value >= Self.length { position.value = 0 }
    record.isRunning = isPlaying
    play.label = isPlaying ? "Pause" : "Play"
    if isPlaying { tick.set(after: 1, in: context) } else { tick.cancel() }
  }

  private func drawFace(in canvas: inout Canvas) {
    let width = canvas.size.width
    // The card cannot grow, so its text follows the text size only part of the way.
    let scale = min(canvas.appearance.textScale, 1.3)
    let faint = Color.white.opacity(0.9)
    canvas.fillBackground(Self.color)
    drawRecord(at: Point(54, 54), in: &canvas)
    canvas.text(
      "Slow Jam", at: Point(100, 46), TextStyle(size: 17 * scale, color: .white, isBold: true), maxWidth: width - 130)
    canvas.text("Sample track", at: Point(100, 68), TextStyle(size: 13 * scale, color: faint), maxWidth: width - 112)
    canvas.text(Self.clock(position.value), at: Point(22, 132), TextStyle(size: 11 * scale, color: faint))
    canvas.text(
      Self.clock(Self.length), at: Point(width - 22, 132), TextStyle(size: 11 * scale, color: faint, alignment: .right))
  }

  private func drawRecord(at center: Point, in canvas: inout Canvas) {
    canvas.fill(Path(circleAt: center, radius: 33), Color(0x1D1B3F))
    for radius in [19.0, 24, 29] { canvas.stroke(Path(circleAt: center, radius: radius), .white.opacity(0.13)) }
    for half in [0, 0.5] {
      let start = record.phase + half + 0.06
      canvas.stroke(Path(arcAround: center, radius: 24, from: start, to: start + 0.12), .white.opacity(0.6), width: 1.5)
    }
    canvas.fill(Path(circleAt: center, radius: 13), Color(0xFFB85C))
    canvas.fill(Path(circleAt: center, radius: 2.5), Color(0x1D1B3F))
  }

  private static func clock(_ seconds: Double) -> String {
    let (minutes, rest) = Int(seconds).quotientAndRemainder(dividingBy: 60)
    return "\(minutes):\(rest < 10 ? "0" : "")\(rest)"
  }

  static func drawIcon(in canvas: inout Canvas) {
    let tile = Path(canvas.bounds, cornerRadius: 14)
    canvas.shadow(of: tile, .black.opacity(0.2), radius: 3, offset: Point(0, 2))
    canvas.fill(tile, color)
    canvas.stroke(note, .white, width: 2.5)
    for head in [Point(19.5, 36.5), Point(34.5, 33.5)] { canvas.fill(Path(circleAt: head, radius: 4.75), .white) }
  }

  private static func drawPlayButton(_ button: Button, in canvas: inout Canvas) {
    canvas.fill(Path(circleAt: canvas.size.center, radius: 20 + button.feel.hover), .white)
    canvas.fill((button.label == "Play" ? playSign : pauseSign).moved(by: canvas.size.center), color)
  }

  private static func drawMinimizeButton(_ button: Button, in canvas: inout Canvas) {
    let center = canvas.size.center
    canvas.fill(Path(circleAt: center, radius: 11), .white.opacity(0.18 + 0.14 * button.feel.hover))
    canvas.stroke(Path(through: [center - Point(4.5, 0), center + Point(4.5, 0)]), .white, width: 2)
  }

  private static func drawSlider(_ slider: Slider, in canvas: inout Canvas) {
    let start = slider.track.origin
    canvas.stroke(Path(through: [start, start + Point(slider.track.width, 0)]), .white.opacity(0.28), width: 4)
    canvas.stroke(Path(through: [start, slider.knob]), .white, width: 4)
    canvas.fill(Path(circleAt: slider.knob, radius: 6 + slider.feel.hover + slider.feel.press), .white)
  }
}
