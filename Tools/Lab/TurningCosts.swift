import Rig
import Synchronization
import Twang
import TwangRenderer
import TwangRuntime

/// What things cost that turn, grow or change their size, in a phone-shaped window at scale 2.
enum TurningCosts {
  /// An effect is made with no arguments, so its scene waits here.
  fileprivate static let chosen: Mutex<(scene: Scene, photo: Image)?> = Mutex(nil)

  static func print() throws {
    let table = Table("840x1520 at scale 2, ms", "Median", "95th percentile")
    let scratch = try Scratch()
    let source = ["-f", "lavfi", "-i", "testsrc2=size=4000x3000", "-frames:v", "1", "-q:v", "3"]
    try scratch.require(["ffmpeg", "-v", "error"] + source + ["photo.jpg"])
    for scene in Scene.allCases {
      chosen.withLock { $0 = (scene, Image(file: scratch["photo.jpg"])) }
      let configuration = EffectConfiguration(
        registry: try Registry([Turning.self]), effect: Turning.self, measurer: CairoMeasurer())
      let costs = FrameCosts.measure(configuration.play(Recording(steps: [Step(0, .key(.down))])), scale: 2).costs
      table.row(scene.rawValue, [costs.percentile(50), costs.percentile(95)], decimals: 2)
    }
  }
}

private enum Scene: String, CaseIterable {
  case deck = "Three cards that turn and grow"
  case page = "A page of rows that shrinks, with round corners"
  case growingPhoto = "A photo that grows to the window, under a changing clip"
  case turningPhoto = "A photo that turns"
  case translucent = "A translucent card that turns and grows"
  case changingText = "A card whose text changes while it turns"
  case resizing = "A card with a shadow and a slanted gradient that changes its size"
}

private struct Turning: Effect {
  static let description = EffectDescription(name: "turning", summary: "Sample things that turn and grow")

  private let chosen = TurningCosts.chosen.withLock { $0 }
  private let rows = List((1...20).map { Row("Row \($0)", preview: "A sample line of text, number \($0)") })
  private var progress = Motion()

  mutating func list(members: inout Members) {
    members.add(&progress)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key = event { progress.ease(to: 1, duration: 2, curve: .linear, in: context) }
  }

  func draw(in canvas: inout Canvas) {
    guard let (scene, photo) = chosen else { return }
    let share = progress.value
    let card = Rect(center: canvas.size.center, size: Size(336, 470))
    func turned(_ turns: Double, scale: Double, in canvas: inout Canvas, _ content: (inout Canvas) -> Void) {
      canvas.rotated(turns: turns, around: card.center) { $0.scaled(x: scale, y: scale, around: card.center, content) }
    }
    canvas.fillBackground(scene == .page ? .black : Color(0xEEF0F4))
    switch scene {
    case .deck:
      for depth in [2.0, 1] {
        canvas.translated(by: Point(0, 28 * (depth - share))) { canvas in
          turned(0, scale: 1 - 0.06 * (depth - share), in: &canvas) { drawCard(card, text: "Sample", in: &$0) }
        }
      }
      canvas.translated(by: Point(170 * share, 0)) { canvas in
        turned(0.03 * share, scale: 1, in: &canvas) { drawCard(card, text: "Sample", in: &$0) }
      }
    case .page:
      turned(0, scale: 1 - 0.1 * share, in: &canvas) { canvas in
        canvas.clipped(to: Path(canvas.bounds, cornerRadius: 16 * share)) { canvas in
          canvas.fillBackground(.page)
          rows.draw(in: &canvas)
          canvas.fill(canvas.bounds, .black.opacity(0.3 * share))
        }
      }
    case .growingPhoto:
      let frame = Rect(x: 140, y: 300, width: 100, height: 100).mixed(with: canvas.bounds, by: share)
      canvas.clipped(to: Path(frame, cornerRadius: 16 * (1 - share))) { $0.image(photo, in: frame, .fill) }
    case .turningPhoto: turned(0.25 * share, scale: 1, in: &canvas) { $0.image(photo, in: $0.bounds, .fill) }
    case .translucent:
      canvas.faded(to: 0.9 - 0.5 * share) { canvas in
        turned(0.1 * share, scale: 0.8 + 0.6 * share, in: &canvas) { drawCard(card, text: "Sample", in: &$0) }
      }
    case .changingText:
      turned(0.1 * share, scale: 1, in: &canvas) { drawCard(card, text: "Sample \(Int(share * 1000))", in: &$0) }
    case .resizing:
      drawCard(card.inset(by: 80).mixed(with: canvas.bounds.inset(by: 20), by: share), text: "", in: &canvas)
    }
  }

  private func drawCard(_ frame: Rect, text: String, in canvas: inout Canvas) {
    let shape = Path(frame, cornerRadius: 20)
    canvas.shadow(of: shape, radius: 12, offset: Point(0, 8))
    canvas.fill(
      shape, Gradient([Color(0xF2709C), Color(0xFF9472)], from: frame.origin, to: Point(frame.maxX, frame.maxY)))
    canvas.text(text, at: Point(frame.x + 24, frame.maxY - 60), TextStyle(size: 40, color: .white, weight: .bold))
  }
}
