import TwangKit

/// Pull to refresh with a ball that breaks free of the header, after W_C__L's CRRefresh and Ramotion's design.
public struct BallRing: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = EffectDescription(
    name: "ball-ring", summary: "Pull to refresh, with a ball that breaks free and a ring around it",
    hint: "Pull down to refresh", keys: PullToRefresh.keys)

  @Parameter(100...220, unit: "px", help: "The pull from which a release refreshes") private var trigger: Double = 140
  @Parameter(0.2...2, unit: "s", help: "How long the ball takes to rise, and to drop") private var duration: Double =
    0.45
  @Parameter(0...1.5, help: "How strongly the edge rebounds") private var rebound: Double = 1
  @Parameter(24...50, unit: "px", help: "The ball's diameter") private var ballSize: Double = 40
  @Parameter(0.5...6, unit: "px", help: "The thickness of the ring") private var ringWidth: Double = 2
  @Parameter(help: "The header's colour") private var color: Color = Color(0x8C8DB2)

  /// The header's height while loading.
  private static let hold: Double = 90
  /// The ball's heights, counted from the bar's lower edge as if the header were at `hold`.
  private static let (ballStart, neckPinches, neckBreaks, ballRest): (Double, Double, Double, Double) = (
    150, 72, 55, 45
  )

  private var list: PullToRefresh = PullToRefresh()

  /// Creates the list at rest.
  public init() {}

  /// A pull well past the trigger.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width * 0.5, size.height * 0.12)),
      .glide(to: Point(size.width * 0.5, size.height * 0.8), seconds: 0.9), .wait(seconds: 0.1), .release,
    ]
  }

  /// Whether the list and the header have stopped.
  public var isAtRest: Bool { list.isAtRest }
  /// The y of the edge's control point below the bar.
  public var plottedValue: Double { control }

  /// Hands the event to the list.
  public mutating func handle(_ event: Event, in context: inout Context) {
    let outro = Ring.unwinding + (context.reducedMotion ? 0 : 1.5 * duration)
    let style = PullToRefresh.Style(
      trigger: trigger, hold: Self.hold, settle: duration, bounce: duration, outro: outro, close: 0.25)
    list.handle(event, style: style, in: &context)
  }

  /// Moves the list on.
  public mutating func advance(to time: Double) {
    list.advance(to: time)
  }

  /// Draws the fading list, the header, the ball and its ring.
  public func draw(in canvas: inout Canvas) {
    let width = canvas.size.width
    let depth = min(list.pull.distance, Self.hold)
    if depth < Self.hold { list.drawList(in: &canvas) }
    if let footer = list.footer { drawFooter(footer, in: &canvas) }
    canvas.fill(canvas.bounds, .white.opacity(depth / Self.hold))

    let sides = TopBar.height + depth
    let control = TopBar.height + control + (canvas.reducedMotion ? 0 : dip)
    let y = canvas.reducedMotion ? Self.ballRest : ballY
    let parting =
      y.progress(from: Self.neckPinches, to: Self.neckBreaks) + y.progress(from: Self.neckBreaks, to: Self.ballRest)
    let droplet = Droplet(y: sides - Self.hold + y, radius: ballSize / 2, parting: parting)
    canvas.fill(droplet.header(width: width, sides: sides, control: control), color)
    if let refresh = list.refresh {
      // A list that is scrolled while loading takes the ball under the bar.
      canvas.clipped(to: Rect(x: 0, y: TopBar.height, width: width, height: canvas.size.height)) { canvas in
        let fade = refresh.elapsed.progress(from: 0, to: duration) * (1 - (refresh.sinceEnd ?? 0) / Ring.unwinding)
        let opacity = canvas.reducedMotion ? max(fade, 0) : 1
        canvas.fill(droplet.ball(width: width, sides: sides, control: control), .white.opacity(opacity))
        Ring(age: refresh.elapsed - duration, sinceEnd: refresh.sinceEnd)
          .draw(around: Point(width / 2, droplet.y), radius: ballSize / 2 + 4, width: ringWidth, .white, in: &canvas)
      }
    }
    TopBar.drawLabels(title: "Ball and Ring", hint: Self.description.hint, on: color, in: &canvas)
    canvas.mark(Point(0, sides), "L")
    canvas.mark(Point(width / 2, control), "C")
    canvas.mark(Point(width, sides), "R")
  }

  private var control: Double {
    list.measure(held: \.distance) { refresh in
      let swings = [-45, 18, -18, 9, 0].map { Self.hold + $0 * rebound }
      return Keyframes([refresh.pull.distance] + swings, duration: duration, curve: .easeIn).value(at: refresh.elapsed)
    }
  }

  /// The edge gives way as the ball drops back through it.
  private var dip: Double {
    guard let sinceEnd = list.refresh?.sinceEnd else { return 0 }
    return Keyframes([0, 9 * rebound, 0], duration: duration / 2).value(at: sinceEnd - Ring.unwinding - duration)
  }

  private var ballY: Double {
    // Far below any edge, so that no ball shows until a release.
    guard let refresh = list.refresh else { return .greatestFiniteMagnitude }
    let risen = Curve.easeOut.value(at: refresh.elapsed / duration)
    let dropped = Curve.easeIn.value(at: ((refresh.sinceEnd ?? 0) - Ring.unwinding) / duration)
    guard dropped < 1 else { return .greatestFiniteMagnitude }
    let y = Self.ballStart.mixed(with: Self.ballRest, by: risen).mixed(with: Self.ballStart, by: dropped)
    // The ball stays behind the edge during its first upswing, or it would peep out and vanish again.
    let hidden = max(y, (Self.hold + control) / 2 + ballSize / 2)
    return hidden.mixed(with: y, by: (refresh.elapsed / duration).progress(from: 0.37, to: 0.5))
  }

  private func drawFooter(_ footer: PullToRefresh.Footer, in canvas: inout Canvas) {
    canvas.fill(Path(circleAt: footer.frame.center, radius: 8 * footer.progress), color)
    Ring(age: footer.turns, sinceEnd: nil).draw(around: footer.frame.center, radius: 12, width: 2, color, in: &canvas)
  }
}
