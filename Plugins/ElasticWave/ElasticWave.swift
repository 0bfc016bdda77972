import TwangKit

/// A header that is dragged into a wave and springs back, after Danil Gontovnik's DGElasticPullToRefresh.
public struct ElasticWave: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = EffectDescription(
    name: "elastic-wave", summary: "A header that stretches into a wave and springs back",
    hint: "Drag down and let go")

  @Parameter(0...300, unit: "px", help: "The greatest height of the wave") private var waveHeight: Double = 100
  @Parameter(0...1, help: "The share of the drag that goes into the wave") private var stretch: Double = 0.6
  @Parameter(0.1...3, unit: "s", help: "How long the spring takes") private var duration: Double = 0.9
  @Parameter(0.1...1, help: "The spring's damping ratio; lower bounces more") private var damping: Double = 0.57
  @Parameter(help: "The header's colour") private var color: Color = Color(0x394359)

  private var edge: ElasticEdge = ElasticEdge(base: TopBar.height)
  private var feed: Feed = Feed()

  /// Creates the header at rest.
  public init() {}

  /// Whether the header has stopped.
  public var isAtRest: Bool { edge.isAtRest }
  /// How far the list is pulled down.
  public var plottedValue: Double { listTop - TopBar.height }

  private var listTop: Double { edge.wave.base + edge.wave.height }

  /// Follows a drag, and springs back at its end.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .feed(let feed) = event { self.feed = feed }
    guard case .drag(let drag) = event else { return }
    let distance = max(drag.translation.y, 0)
    let height = min(stretch * distance, waveHeight)
    let wave = Wave(base: TopBar.height + distance - height, height: height, apex: drag.location.x)
    switch drag.phase {
    case .began: edge.grab(at: wave, in: context)
    case .moved: edge.follow(wave, in: context)
    case .ended, .cancelled:
      let speed = distance > 0 ? drag.velocity.y : 0
      let growth = height < waveHeight ? stretch * speed : 0
      edge.release(
        to: TopBar.height, by: Spring(duration: duration, dampingRatio: damping),
        velocity: Wave(base: speed - growth, height: growth, apex: 0), in: context)
    }
  }

  /// Moves the spring on.
  public mutating func advance(to time: Double) {
    edge.advance(to: time)
  }

  /// Draws the list, and the header over it.
  public func draw(in canvas: inout Canvas) {
    let rows = RowStyle()
    canvas.fill(canvas.bounds, .page)
    rows.draw(feed.rows, top: listTop, within: canvas.bounds, in: &canvas)
    rows.drawStatus(of: feed, within: canvas.bounds, in: &canvas)
    let header = edge.wave.path(on: .top, of: canvas.size)
    canvas.fill(header, color)
    // The header overshoots through its own title.
    canvas.clipped(to: header) {
      TopBar.drawLabels(title: "Elastic Wave", hint: Self.description.hint, on: color, in: &$0)
    }
    edge.wave.mark(on: .top, in: &canvas)
  }
}
