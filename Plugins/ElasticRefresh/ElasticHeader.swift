import TwangKit

/// A refresh header that stretches into a wave, with a ring that fills and then turns.
public struct ElasticHeader: RefreshHeader, NamesTimings {
  /// How far the list must be pulled for a release to refresh it, in pixels.
  @Parameter(60...200, unit: "px", help: "The pull from which a release refreshes") public var trigger: Double = 95
  /// The greatest height of the wave, in pixels.
  @Parameter(0...150, unit: "px", help: "The greatest height of the wave") public var waveHeight: Double = 70
  /// How long the bounce takes, in seconds.
  @Parameter(0.1...3, unit: "s", help: "How long the bounce takes") public var duration: Double = 0.9
  /// The bounce's damping ratio; lower bounces more.
  @Parameter(0.1...1, help: "The bounce's damping ratio; lower bounces more") public var damping: Double = 0.43
  /// The thickness of the ring, in pixels.
  @Parameter(0.5...6, unit: "px", help: "The thickness of the ring") public var ringWidth: Double = 2
  /// The header's colour.
  @Parameter(help: "The header's colour") public var color: Color = .init(0x394359)
  /// The ring's colour.
  @Parameter(help: "The ring's colour") public var ringColor: Color = .init(0x4EDDC8)

  /// The proportions of the wave.
  public var shape: WaveShape = .init()

  /// The header's depth below the bar during a refresh.
  private static let hold: Double = 50
  private static let ringSize: Double = 30
  /// The least distance from the ring to the bar and to the header's edge.
  private static let ringMargin: Double = 4
  /// The length of the full ring, in turns.
  private static let ringLength: Double = 0.9
  /// The share of the pull that goes into the wave.
  private static let stretch: Double = 1.6 / 3

  /// Creates the header with its default values.
  public init() {}

  /// Names the bounce's spring, so that tools can find it.
  public var namedTimings: KeyValuePairs<String, Timing> { ["bounce": .spring(spring)] }

  /// Gives `Refreshable` the trigger distance, the height to hold while refreshing, and the bounce's duration.
  public func style(in context: Context) -> RefreshStyle {
    RefreshStyle(trigger: trigger, hold: Self.hold, bounce: duration)
  }

  /// Draws the wave, and the title and the ring inside it.
  public func draw(_ state: RefreshState, in canvas: inout Canvas) {
    let color = _color.adapted(to: canvas.appearance)
    let height = canvas.reducedMotion ? 0 : height(state)
    let wave = Wave(base: TopBar.height + depth(state) - height, height: height, apex: state.apex)
    canvas.fill(wave.path(on: .top, of: canvas.size, shape: shape), color)
    state.drawTitle(on: color, in: &canvas)
    // The ring shrinks to fit where the header is thinnest, so the edge never cuts it.
    let room = min(wave.base + min(wave.height, 0) - TopBar.height, Self.hold)
    let size = min(room - 2 * Self.ringMargin, Self.ringSize)
    let middle = min(Self.hold / 2, room - Self.ringMargin - size / 2)
    let center = Point(canvas.size.width / 2, TopBar.height + middle)
    drawRing(at: center, size: size, progress: state.progress, turns: state.turns, ringColor, in: &canvas)
    wave.mark(on: .top, shape: shape, in: &canvas)
  }

  /// Draws the ring in the footer. It has the header's colour, or ``ringColor`` in the dark theme.
  public func drawFooter(_ footer: RefreshFooter, in canvas: inout Canvas) {
    let color = canvas.appearance.isDark ? ringColor : color
    drawRing(
      at: footer.frame.center, size: Self.ringSize, progress: footer.progress, turns: footer.turns, color, in: &canvas)
  }

  private var spring: Spring { Spring(duration: duration, dampingRatio: damping) }

  /// How far the header's peak is below the bar, in pixels.
  func depth(_ state: RefreshState) -> Double {
    state.measure(held: \.distance) {
      Self.hold + spring.displacement(from: $0.pull.distance - Self.hold, velocity: $0.velocity, after: $0.elapsed)
    }
  }

  private func height(_ state: RefreshState) -> Double {
    state.measure { pull in
      height(at: pull)
    } rebound: { refresh in
      let start = height(at: refresh.pull)
      let growth = start < waveHeight ? Self.stretch * refresh.velocity : 0
      return spring.displacement(from: start, velocity: growth, after: refresh.elapsed)
    }
  }

  private func height(at pull: RefreshState.Pull) -> Double {
    min(Self.stretch * pull.stretch, waveHeight)
  }

  private func drawRing(
    at center: Point, size: Double, progress: Double, turns: Double, _ color: Color, in canvas: inout Canvas
  ) {
    guard progress > 0, size > 0 else { return }
    let width = min(ringWidth, size / 4)
    let arc = Path(arcAround: center, radius: (size - width) / 2, from: turns, to: turns + Self.ringLength * progress)
    canvas.stroke(arc, color, width: width)
  }
}
