import TwangKit

/// A header that is dragged into a wave and springs back, after Danil Gontovnik's DGElasticPullToRefresh.
public struct ElasticWave: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "elastic-wave", summary: "A header that stretches into a wave and springs back",
    hint: "Drag down and let go", keys: ["P": "Pluck"])

  private var screen = Screen<WaveHeader<StillRows>>(
    WaveHeader(title: "Elastic Wave", hint: description.hint, content: StillRows()))

  /// Creates the screen at rest.
  public init() {}

  /// Whether everything has stopped.
  public var isAtRest: Bool { screen.isAtRest }
  /// How far the list is pulled down.
  public var plottedValue: Double { screen.root.contentTop - TopBar.height }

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
