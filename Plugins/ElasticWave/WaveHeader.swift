import TwangKit

/// A top bar over any content, which a downward drag stretches into a wave. If the content scrolls, it scrolls to its
/// top before the bar stretches.
public struct WaveHeader<Content: Part>: Part {
  /// What the content reports.
  public typealias Report = Content.Report

  /// The greatest height of the wave, in pixels.
  @Parameter(0...300, unit: "px", help: "The greatest height of the wave") public var waveHeight: Double = 100
  /// The share of the drag that goes into the wave.
  @Parameter(0...1, help: "The share of the drag that goes into the wave") public var stretch: Double = 0.6
  /// How long the spring takes, in seconds.
  @Parameter(0.1...3, unit: "s", help: "How long the spring takes") public var duration: Double = 0.9
  /// The spring's damping ratio; lower bounces more.
  @Parameter(0.1...1, help: "The spring's damping ratio; lower bounces more") public var damping: Double = 0.57
  /// The header's colour.
  @Parameter(help: "The header's colour") public var color: Color = .init(0x394359)

  /// The proportions of the wave.
  public var shape: WaveShape = .init()
  /// What lies below the bar.
  public var content: Content
  /// The bar's first line.
  public var title: String
  /// The bar's second, fainter line.
  public var hint: String
  /// The colour behind the content. By default it is the theme's page colour.
  public var background: Color?
  /// Whether the `p` key plucks the header. Turn it off if your screen needs that key.
  public var usesLetterKeys: Bool = true

  /// The speeds at which the `p` key throws the base and the peak, in pixels a second.
  private let pluck = Wave(base: 600, height: 1400, apex: 0)
  /// Fainter copies of the wave show inside a deep header, each at this share of the depth.
  private let echoes: [Double] = [0.75, 0.5, 0.25]
  private let echoOpacity: Double = 0.05

  private var edge = ElasticEdge(base: TopBar.height)
  /// How far the current drag has pulled down, in pixels.
  private var pulled: Double = 0

  /// Creates the header at rest.
  public init(title: String = "", hint: String = "", content: Content) {
    self.title = title
    self.hint = hint
    self.content = content
  }

  var wave: Wave { edge.wave }
  /// The header's height at its thinnest point.
  private var thinnest: Double { wave.base + min(wave.height, 0) }
  var contentTop: Double { wave.base + wave.height }

  /// Claims any downward drag. A drag back up undoes the pull before the content scrolls again.
  public var dragClaim: DragClaim? {
    DragClaim(.vertical, room: -pulled ... .infinity, firstRoom: -pulled...0).yieldingToTaps().decliningMomentum()
  }

  /// Lists the content, and the header over it.
  public mutating func list(members: inout Members) {
    members.add(&edge)
    var frame = members.bounds
    frame.cut(.top, TopBar.height)
    frame.y = contentTop
    members.draw { canvas in
      canvas.fillBackground(background ?? canvas.appearance.page)
      // An overshoot would leave a gap below the content. The frame grows only for drawing, so the layout is
      // unaffected.
      frame.height += max(TopBar.height - contentTop, 0)
    }
    for news in members.add(&content, in: frame) { report(news, in: &members.context) }
    members.draw { drawHeader(in: &$0) }
  }

  /// Follows a drag, and springs back when the drag ends. The `p` key plucks the header.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag): follow(drag, in: context)
    case .key("p") where pulled == 0 && usesLetterKeys, .action("pluck", _) where pulled == 0:
      context.isHandled = true
      edge.grab(at: Wave(base: TopBar.height, height: 0, apex: context.size.width / 2), in: context)
      edge.release(to: TopBar.height, by: spring, velocity: pluck, in: context)
    default: break
    }
  }

  private var spring: Spring { Spring(duration: duration, dampingRatio: damping) }

  private mutating func follow(_ drag: Drag, in context: Context) {
    let distance = max(drag.translation.y, 0)
    pulled = drag.isOver ? 0 : distance
    let height = min(stretch * distance, waveHeight)
    let wave = Wave(base: TopBar.height + distance - height, height: height, apex: drag.location.x)
    switch drag.phase {
    case .began: edge.grab(at: wave, in: context)
    case .moved: edge.follow(wave, in: context)
    case .ended, .cancelled:
      let speed = distance > 0 ? drag.velocity.y : 0
      let growth = height < waveHeight ? stretch * speed : 0
      edge.release(
        to: TopBar.height, by: spring,
        velocity: Wave(base: speed - growth, height: growth, apex: 0), in: context)
    }
  }

  private func drawHeader(in canvas: inout Canvas) {
    let size = canvas.size
    let color = _color.adapted(to: canvas.appearance)
    canvas.fill(wave.path(on: .top, of: size, shape: shape), color)
    drawEchoes(color.contrasting, in: &canvas)
    drawTitle(on: color, in: &canvas)
    canvas.describe(Element(.button, "Pluck", frame: Rect(Size(size.width, TopBar.height)), actions: ["pluck"]))
    wave.mark(on: .top, shape: shape, in: &canvas)
  }

  private func drawEchoes(_ ink: Color, in canvas: inout Canvas) {
    let depth = thinnest - TopBar.height
    guard depth > 0 else { return }
    let tint = ink.opacity(echoOpacity * depth.progress(from: 0, to: TopBar.height))
    for share in echoes {
      let echo = Wave(base: depth * share, height: wave.height * share, apex: wave.apex)
      canvas.fill(echo.path(on: .top, of: canvas.size, shape: shape), tint)
    }
  }

  /// The title rides with the edge. When the header overshoots, the title is squashed, and so stays whole.
  private func drawTitle(on color: Color, in canvas: inout Canvas) {
    guard thinnest > 0 else { return }
    canvas.pixelAligned(at: Point(0, max(thinnest - TopBar.height, 0))) { canvas in
      canvas.scaled(x: 1, y: min(thinnest / TopBar.height, 1), around: .zero) {
        TopBar.drawLabels(title: title, hint: hint, on: color, in: &$0)
      }
    }
  }
}
