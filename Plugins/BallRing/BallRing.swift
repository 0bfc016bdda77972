import TwangKit

/// Pull to refresh with a ball that breaks free of the header, after W_C__L's CRRefresh and Ramotion's design.
public struct BallRing: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "ball-ring", summary: "Pull to refresh, with a ball that breaks free and a ring around it",
    hint: "Pull down to refresh", keys: PullToRefresh.keys)

  private var screen = Screen<Refreshable<BallRingHeader, List<Row>>>(
    Refreshable(title: "Ball and Ring", hint: description.hint, header: BallRingHeader()))

  /// Creates the screen at rest.
  public init() {}

  /// A pull well past the trigger.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width * 0.5, size.height * 0.12)),
      .glide(to: Point(size.width * 0.5, size.height * 0.8), seconds: 0.9), .wait(seconds: 0.1), .release,
    ]
  }

  /// Whether everything has stopped.
  public var isAtRest: Bool { screen.isAtRest }
  /// The y of the edge's control point below the bar.
  public var plottedValue: Double { screen.root.header.control(screen.root.state) }

  /// Hands the event to the screen.
  public mutating func handle(_ event: Event, in context: inout Context) {
    screen.handle(event, in: &context)
  }

  /// Moves the screen on.
  public mutating func advance(to time: Double) {
    screen.advance(to: time)
  }

  /// Draws the screen.
  public func draw(in canvas: inout Canvas) {
    screen.draw(in: &canvas)
  }
}
