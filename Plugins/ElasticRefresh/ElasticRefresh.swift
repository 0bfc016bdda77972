import TwangKit

/// Pull to refresh with an elastic header and a progress ring, after Danil Gontovnik's DGElasticPullToRefresh.
public struct ElasticRefresh: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "elastic-refresh", summary: "Pull to refresh, with an elastic header and a progress ring",
    hint: "Pull down to refresh", keys: PullToRefresh.keys)

  private var screen = Screen<Refreshable<ElasticHeader, List<Row>>>(
    Refreshable(title: "Elastic Refresh", hint: description.hint, header: ElasticHeader()))

  /// Creates the screen at rest.
  public init() {}

  /// A pull well past the trigger.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width * 0.5, size.height * 0.15)),
      .glide(to: Point(size.width * 0.4, size.height * 0.8), seconds: 0.9), .wait(seconds: 0.1), .release,
    ]
  }

  /// Whether everything has stopped.
  public var isAtRest: Bool { screen.isAtRest }
  /// The depth of the header's peak below the bar.
  public var plottedValue: Double { screen.root.header.depth(screen.root.state) }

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
