import TwangKit

/// A button that squashes under a press, leans after the hand, and wobbles when let go.
public struct JellyButton: Effect {
  /// The name and summary.
  public static let description: EffectDescription = .init(
    name: "jelly-button", summary: "A button that squashes and wobbles")

  @Parameter(0...0.5, help: "How flat a press makes it") private var softness: Double = 0.22
  @Parameter(0.1...1, help: "Lower wobbles longer") private var damping: Double = 0.22
  @Parameter(help: "The jelly's colour") private var color: Color = .init(0xF2547D)

  private var squash = Motion()
  private var lean = Motion()
  private var presses: Int = 0

  /// Creates the button at rest.
  public init() {}

  /// A click, then a push to the side.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(size.center), .wait(seconds: 0.25), .release, .wait(seconds: 1), .press(size.center),
      .glide(to: size.center + Point(140, 0), seconds: 0.4), .release,
    ]
  }

  /// Lists the two springs.
  public mutating func list(members: inout Members) {
    members.add(&squash)
    members.add(&lean)
  }

  /// Reacts to drags and taps that start on the button.
  public mutating func handle(_ event: Event, in context: inout Context) {
    let body = frame(in: context.size)
    let wobble = Spring(response: 0.3, dampingRatio: damping)
    switch event {
    case .drag(let drag) where drag.isOver:
      squash.spring(to: 0, by: wobble, in: context)
      lean.spring(to: 0, by: wobble, in: context)
    case .drag(let drag) where body.contains(drag.start):
      squash.follow(softness, during: drag, in: context)
      lean.follow(RubberBand(extent: 120).offset(for: drag.translation.x), during: drag, in: context)
    case .tap(let point) where body.contains(point): presses += 1
    default: break
    }
  }

  /// Draws the jelly on its plate.
  public func draw(in canvas: inout Canvas) {
    let body = frame(in: canvas.size)
    let foot = Point(body.center.x, body.maxY)
    canvas.fill(canvas.bounds, Color(0xFFF4EC))
    canvas.scaled(x: 1 + squash.value * 0.7, y: 1 - squash.value, around: foot) { canvas in
      canvas.fill(Path(ellipseIn: Rect(center: foot, size: Size(body.width + 24, 22))), .black.opacity(0.08))
      let shine = Gradient(
        [color.mixed(with: .white, by: 0.35), color], from: Point(0, body.y), to: Point(0, body.maxY))
      canvas.fill(outline(of: body), shine)
      let style = TextStyle(size: 20, color: color.contrasting, isBold: true, alignment: .center)
      canvas.text(presses == 0 ? "Press me" : "\(presses)", at: body.center + Point(lean.value * 0.45, 0), style)
    }
  }

  private func frame(in size: Size) -> Rect { Rect(center: size.center, size: Size(170, 96)) }

  /// The foot stays put while the top leans.
  private func outline(of body: Rect) -> Path {
    let left = body.x + lean.value
    let right = body.maxX + lean.value
    let top = body.y
    var path = Path(through: [Point(body.x + 14, body.maxY)])
    path.curve(to: Point(body.x, body.maxY - 16), Point(body.x, body.maxY))
    path.curve(to: Point(left + 56, top), Point(body.x, body.center.y), Point(left, top))
    path.line(to: Point(right - 56, top))
    path.curve(to: Point(body.maxX, body.maxY - 16), Point(right, top), Point(body.maxX, body.center.y))
    path.curve(to: Point(body.maxX - 14, body.maxY), Point(body.maxX, body.maxY))
    path.close()
    return path
  }
}
