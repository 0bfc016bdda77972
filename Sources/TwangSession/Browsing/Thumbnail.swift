import TwangKit
import TwangStage

/// An effect's picture and name. It plays the demo under the pointer or the focus, and otherwise shows a moment of that.
struct Thumbnail: ItemPart {
  /// What a zoom grows out of.
  struct PictureID: Hashable {
    let name: String
  }

  var item: Sample
  private var picture: DemoPicture
  private var isHovered: Bool = false

  init(_ item: Sample) {
    self.item = item
    picture = DemoPicture(launch: item.launch)
  }

  var wantedInputs: InputKinds { .hover }
  var cursor: CursorShape? { .pointingHand }

  mutating func list(members: inout Members) {
    var area = members.bounds.inset(x: 6)
    area.cut(.top, 12)
    let caption = area.cut(.bottom, 24)
    members.draw { canvas in
      let style = TextStyle(size: 13, color: canvas.palette.ink, alignment: .center)
      canvas.text(item.id, at: caption.center + Point(0, 2), style, maxWidth: caption.width)
      canvas.describe(Element(.label, item.launch.effect.description.summary))
      let outline = Path(area.inset(by: item.isFocused ? -3 : -0.5), cornerRadius: item.isFocused ? 13 : 10.5)
      canvas.stroke(
        outline, item.isFocused ? canvas.palette.accent : canvas.palette.rule, width: item.isFocused ? 2 : 1)
    }
    members.add(&picture, id: PictureID(name: item.id), in: area, isDescribed: false)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .hover(let point) = event { isHovered = point != nil }
  }

  mutating func updateLayout(in context: inout Context) {
    picture.isPlaying = isHovered || item.isFocused
  }
}

/// An effect's demo, made small.
private struct DemoPicture: Part {
  private static let stageSize = Size(300, 450)
  /// How long it goes on after the demo's last step, before that starts again.
  private static let afterglow: Double = 2

  let launch: Launch
  var isPlaying: Bool = false
  private var playback: Playback?
  private var posterTime: Double = 0
  private var startTime: Double?

  init(launch: Launch) {
    self.launch = launch
  }

  var isAtRest: Bool { startTime == nil }

  mutating func advance(to time: Double) {
    guard let startTime, let length = playback.map({ $0.lastStepTime + Self.afterglow }) else { return }
    playback?.seek(to: (posterTime + max(time - startTime, 0)).truncatingRemainder(dividingBy: length))
  }

  mutating func updateLayout(in context: inout Context) {
    if playback?.stage.options.appearance != context.appearance { prepare(for: context.appearance) }
    startTime = isPlaying ? startTime ?? context.time : nil
    if isPlaying {
      advance(to: context.time)
    } else if playback?.stage.time != posterTime {
      playback?.seek(to: posterTime)
    }
  }

  func draw(in canvas: inout Canvas) {
    guard let stage = playback?.stage else { return }
    let scale = max(canvas.size.width / Self.stageSize.width, canvas.size.height / Self.stageSize.height)
    canvas.clipped(to: Path(canvas.bounds, cornerRadius: 10)) { canvas in
      canvas.scaled(x: scale, y: scale, around: .zero) { $0.window(Rect(Self.stageSize), stage.draw) }
    }
  }

  /// Most effects look alike at rest, so its poster is the end of the demo's longest press.
  private mutating func prepare(for appearance: Appearance) {
    var demo = Recording(demoOf: launch.effect, size: Self.stageSize)
    demo.appearance = appearance
    var small = launch
    small.options.size = Self.stageSize
    playback = small.play(demo)
    var (pressTime, longest) = (0.0, 0.0)
    for step in demo.steps {
      if case .down = step.input { pressTime = step.time }
      if step.input == .up, step.time - pressTime > longest {
        (longest, posterTime) = (step.time - pressTime, step.time)
      }
    }
  }
}
