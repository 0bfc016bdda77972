import TwangKit
import TwangRuntime

/// An effect's picture and name. It plays the demo while it is hovered or focused, and otherwise shows the demo's
/// poster frame.
struct Thumbnail: ItemPart {
  /// Identifies the picture as the origin of the navigator's zoom.
  struct PictureID: Hashable {
    let name: String
  }

  var item: Sample
  private var picture: DemoPicture
  private var isHovered: Bool = false

  init(_ item: Sample) {
    self.item = item
    picture = DemoPicture(configuration: item.configuration)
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
      canvas.describe(Element(.label, item.configuration.effect.description.summary))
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
  let configuration: EffectConfiguration
  var isPlaying: Bool = false
  private var demo: LoopingDemo?

  init(configuration: EffectConfiguration) {
    self.configuration = configuration
  }

  mutating func list(members: inout Members) {
    guard var listed = demo.take() else { return }
    members.add(&listed)
    demo = listed
  }

  mutating func updateLayout(in context: inout Context) {
    if demo?.effectHost.options.appearance != context.appearance {
      demo = LoopingDemo(configuration, in: context.appearance)
    }
    if isPlaying { demo?.play(at: context.time) } else { demo?.showPoster() }
  }

  func draw(in canvas: inout Canvas) {
    guard let effectHost = demo?.effectHost else { return }
    let size = LoopingDemo.size
    let scale = max(canvas.size.width / size.width, canvas.size.height / size.height)
    canvas.clipped(to: Path(canvas.bounds, cornerRadius: 10)) { canvas in
      canvas.scaled(x: scale, y: scale, around: .zero) { $0.window(Rect(size), effectHost.draw) }
    }
  }
}
