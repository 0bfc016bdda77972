import TwangKit

/// Pull to refresh with an elastic header and a progress ring, after Danil Gontovnik's DGElasticPullToRefresh.
public struct ElasticRefresh: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = EffectDescription(
    name: "elastic-refresh", summary: "Pull to refresh, with an elastic header and a progress ring",
    hint: "Pull down to refresh", keys: PullToRefresh.keys)

  @Parameter(60...200, unit: "px", help: "The pull from which a release refreshes") private var trigger: Double = 95
  @Parameter(0...150, unit: "px", help: "The greatest height of the wave") private var waveHeight: Double = 70
  @Parameter(0.1...3, unit: "s", help: "How long the bounce takes") private var duration: Double = 0.9
  @Parameter(0.1...1, help: "The bounce's damping ratio; lower bounces more") private var damping: Double = 0.43
  @Parameter(0.5...6, unit: "px", help: "The thickness of the ring") private var ringWidth: Double = 1
  @Parameter(help: "The header's colour") private var color: Color = Color(0x394359)
  @Parameter(help: "The ring's colour") private var ringColor: Color = Color(0x4EDDC8)

  private static let hold: Double = 50
  private static let ringSize: Double = 30
  /// The share of the pull that goes into the wave.
  private static let stretch: Double = 1.6 / 3

  private var list: PullToRefresh = PullToRefresh()

  /// Creates the list at rest.
  public init() {}

  /// A pull well past the trigger.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width * 0.5, size.height * 0.15)),
      .glide(to: Point(size.width * 0.4, size.height * 0.8), seconds: 0.9), .wait(seconds: 0.1), .release,
    ]
  }

  /// Whether the list and the header have stopped.
  public var isAtRest: Bool { list.isAtRest }
  /// The depth of the header's peak below the bar.
  public var plottedValue: Double { depth }

  /// Hands the event to the list.
  public mutating func handle(_ event: Event, in context: inout Context) {
    list.handle(event, style: PullToRefresh.Style(trigger: trigger, hold: Self.hold, bounce: duration), in: &context)
  }

  /// Moves the list on.
  public mutating func advance(to time: Double) {
    list.advance(to: time)
  }

  /// Draws the list, and the header with its ring over it.
  public func draw(in canvas: inout Canvas) {
    list.drawList(in: &canvas)
    if let footer = list.footer {
      drawRing(at: footer.frame.center, progress: footer.progress, turns: footer.turns, color: color, in: &canvas)
    }
    let height = canvas.reducedMotion ? 0 : height
    let wave = Wave(base: TopBar.height + depth - height, height: height, apex: list.apex)
    let header = wave.path(on: .top, of: canvas.size)
    canvas.fill(header, color)
    canvas.clipped(to: header) { canvas in
      TopBar.drawLabels(title: "Elastic Refresh", hint: Self.description.hint, on: color, in: &canvas)
      let top = TopBar.height + ((list.pull.distance - Self.ringSize) / 2).clamped(to: 0...10)
      let center = Point(canvas.size.width / 2, top + Self.ringSize / 2)
      drawRing(at: center, progress: list.progress, turns: list.turns, color: ringColor, in: &canvas)
    }
    wave.mark(on: .top, in: &canvas)
  }

  private var spring: Spring { Spring(duration: duration, dampingRatio: damping) }

  private var depth: Double {
    list.measure(held: \.distance) {
      Self.hold + spring.displacement(from: $0.pull.distance - Self.hold, velocity: $0.velocity, after: $0.elapsed)
    }
  }

  private var height: Double {
    list.measure { pull in
      height(at: pull)
    } rebound: { refresh in
      let start = height(at: refresh.pull)
      let growth = start < waveHeight ? Self.stretch * refresh.velocity : 0
      return spring.displacement(from: start, velocity: growth, after: refresh.elapsed)
    }
  }

  private func height(at pull: PullToRefresh.Pull) -> Double {
    min(Self.stretch * pull.stretch, waveHeight)
  }

  private func drawRing(at center: Point, progress: Double, turns: Double, color: Color, in canvas: inout Canvas) {
    guard progress > 0 else { return }
    let arc = Path(arcAround: center, radius: (Self.ringSize - ringWidth) / 2, from: turns, to: turns + 0.9 * progress)
    canvas.stroke(arc, color, width: ringWidth)
  }
}
