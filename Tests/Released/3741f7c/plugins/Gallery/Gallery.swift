import TwangKit

/// Every drawing call, on a page that a drag moves.
public struct Gallery: Effect {
  /// The name, summary, hint and keys.
  public static let description = EffectDescription(
    name: "gallery", summary: "Every drawing call", hint: "Drag the page", keys: ["Return": "Turn"])

  enum Corner: String, CaseIterable {
    case sharp, veryRound
  }

  @Parameter(0...40, unit: "px", help: "The pen's width") var penWidth = 6.0
  @Parameter(3...9, help: "The star's points") var points = 5
  @Parameter(help: "The ink") var ink = Color(0x2E5AAC)
  @Parameter(help: "Whether text shows") var showsText = true
  @Parameter(help: "The card's corners") var corner = Corner.sharp

  var slide = Motion()
  var turn = Motion(0.05)

  /// Creates the page at rest.
  public init() {}

  /// A drag to the right.
  public static func demo(in size: Size) -> [DemoStep] {
    [.press(size.center), .wait(seconds: 0.1), .glide(to: size.center + Point(30, 0), seconds: 0.3), .release]
  }

  /// Whether the page has stopped.
  public var isAtRest: Bool { slide.isAtRest && turn.isAtRest }

  /// Follows a drag.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag): slide.follow(by: drag.translation.x, during: drag)
    case .key(.enter): turn.ease(to: turn.target + 0.1, duration: 0.2, in: context)
    default: break
    }
  }

  /// Moves on.
  public mutating func advance(to time: Double) {
    slide.advance(to: time)
    turn.advance(to: time)
  }

  /// Draws the page.
  public func draw(in canvas: inout Canvas) {
    canvas.fill(canvas.bounds, canvas.reducedMotion ? .white : .page)
    canvas.translated(by: Point(slide.value, 0)) { canvas in
      drawFills(in: &canvas)
      drawStrokes(in: &canvas)
      drawGroups(in: &canvas)
      if showsText { drawText(in: &canvas) }
    }
    canvas.fill(Rect(x: 0, y: canvas.size.height - 9, width: canvas.size.width, height: canvas.hairline), .black)
    canvas.mark(canvas.size.center, "M")
  }
}
