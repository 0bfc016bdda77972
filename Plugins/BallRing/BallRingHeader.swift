import TwangKit

/// A refresh header that throws up a ball, which breaks free and gets a turning ring.
public struct BallRingHeader: RefreshHeader, NamesTimings {
  /// The pull distance from which a release starts a refresh, in pixels.
  @Parameter(100...220, unit: "px", help: "The pull from which a release refreshes") public var trigger: Double = 140
  /// How long the ball takes to rise, and to drop, in seconds.
  @Parameter(0.2...2, unit: "s", help: "How long the ball takes to rise, and to drop") public var duration: Double =
    0.45
  /// How strongly the edge rebounds.
  @Parameter(0...1.5, help: "How strongly the edge rebounds") public var rebound: Double = 1
  /// The ball's diameter, in pixels.
  @Parameter(24...50, unit: "px", help: "The ball's diameter") public var ballSize: Double = 40
  /// The thickness of the ring, in pixels.
  @Parameter(0.5...6, unit: "px", help: "The thickness of the ring") public var ringWidth: Double = 2
  /// The header's colour.
  @Parameter(help: "The header's colour") public var color: Color = .init(0x8C8DB2)
  /// How far the content fades while the header is open. Lower it to keep a list readable during a slow refresh.
  @Parameter(0...1, help: "How far the list fades to white") public var fade: Double = 0.6

  /// The header's height while loading.
  private static let hold: Double = 90
  /// The ball's y at each stage, in pixels below the bar's lower edge, as if the header's height were `hold`.
  private static let ballStart: Double = 150
  private static let neckPinches: Double = 72
  private static let neckBreaks: Double = 55
  private static let ballRest: Double = 45
  /// How far the edge swings from `hold` after a release, in pixels, in order.
  private static let swings: [Double] = [-45, 18, -18, 9, 0]
  /// How far the edge gives way as the ball drops back, in pixels.
  private static let dipDepth: Double = 9
  /// The distance from the ball to its ring.
  private static let ringGap: Double = 4
  /// How long the header takes to close, in seconds.
  private static let closingTime: Double = 0.25

  /// Creates the header with its usual values.
  public init() {}

  /// The curves of the ball, the edge and the ring.
  public var namedTimings: KeyValuePairs<String, Timing> {
    [
      "ball-rise": .curve(.easeOut, duration: duration), "ball-drop": .curve(.easeIn, duration: duration),
      "edge-rebound": .curve(.easeIn, duration: duration), "ring-end": .curve(.easeOut, duration: Ring.growing),
      "ring-start": .curve(.easeOut, duration: Ring.shrinking),
      "ring-unwind": .curve(.easeInOut, duration: Ring.unwinding),
    ]
  }

  /// The trigger distance, and the durations that the ball needs to rise and to drop.
  public func style(in context: Context) -> RefreshStyle {
    let outro = Ring.unwinding + (context.reducedMotion ? 0 : 1.5 * duration)
    return RefreshStyle(
      trigger: trigger, hold: Self.hold, settle: duration, bounce: duration, outro: outro, close: Self.closingTime)
  }

  /// The content fades as the header opens.
  public func contentFade(_ state: RefreshState) -> Double { fade * min(state.pull.distance, Self.hold) / Self.hold }

  /// Draws the header, the ball and its ring.
  public func draw(_ state: RefreshState, in canvas: inout Canvas) {
    let color = _color.adapted(to: canvas.appearance)
    let width = canvas.size.width
    let depth = min(state.pull.distance, Self.hold)
    let sides = TopBar.height + depth
    let control = TopBar.height + control(state) + (canvas.reducedMotion ? 0 : dip(state))
    let y = canvas.reducedMotion ? Self.ballRest : ballY(state)
    let parting =
      y.progress(from: Self.neckPinches, to: Self.neckBreaks) + y.progress(from: Self.neckBreaks, to: Self.ballRest)
    let droplet = Droplet(y: sides - Self.hold + y, radius: ballSize / 2, parting: parting)
    let ball = droplet.ball(width: width, sides: sides, control: control)
    var header = droplet.header(width: width, sides: sides, control: control)
    // The ball is a hole through which the page shows. Once free, it stays a hole until it has turned white.
    if parting < 2, droplet.y - droplet.radius > TopBar.height { header.append(ball) }
    canvas.fill(header.evenOdd, color)
    if let refresh = state.refresh {
      // A list that is scrolled while loading takes the ball under the bar.
      canvas.clipped(to: Rect(x: 0, y: TopBar.height, width: width, height: canvas.size.height)) { canvas in
        let fade = refresh.elapsed.progress(from: 0, to: duration) * (1 - (refresh.sinceEnd ?? 0) / Ring.unwinding)
        let opacity = canvas.reducedMotion ? max(fade, 0) : parting.progress(from: 1, to: 2)
        canvas.fill(ball, .white.opacity(opacity))
        Ring(age: refresh.elapsed - duration, sinceEnd: refresh.sinceEnd)
          .draw(
            around: Point(width / 2, droplet.y), radius: ballSize / 2 + Self.ringGap, width: ringWidth, .white,
            in: &canvas)
      }
    }
    state.drawTitle(on: color, in: &canvas)
    canvas.mark(Point(0, sides), "L")
    canvas.mark(Point(width / 2, control), "C")
    canvas.mark(Point(width, sides), "R")
  }

  /// The depth of the edge's Bézier control point below the bar, in pixels. It oscillates after a release.
  func control(_ state: RefreshState) -> Double {
    state.measure(held: \.distance) { refresh in
      let swings = Self.swings.map { Self.hold + $0 * rebound }
      return Keyframes([refresh.pull.distance] + swings, duration: duration, curve: .easeIn).value(at: refresh.elapsed)
    }
  }

  /// The edge gives way as the ball drops back through it.
  private func dip(_ state: RefreshState) -> Double {
    guard let sinceEnd = state.refresh?.sinceEnd else { return 0 }
    return Keyframes([0, Self.dipDepth * rebound, 0], duration: duration / 2).value(
      at: sinceEnd - Ring.unwinding - duration)
  }

  private func ballY(_ state: RefreshState) -> Double {
    // Far below any edge, so that no ball shows until a release.
    guard let refresh = state.refresh else { return .greatestFiniteMagnitude }
    let risen = Curve.easeOut.value(at: refresh.elapsed / duration)
    let dropped = Curve.easeIn.value(at: ((refresh.sinceEnd ?? 0) - Ring.unwinding) / duration)
    guard dropped < 1 else { return .greatestFiniteMagnitude }
    let y = Self.ballStart.mixed(with: Self.ballRest, by: risen).mixed(with: Self.ballStart, by: dropped)
    // The ball stays behind the edge during its first upswing, or it would peep out and vanish again.
    let hidden = max(y, (Self.hold + control(state)) / 2 + ballSize / 2)
    return hidden.mixed(with: y, by: (refresh.elapsed / duration).progress(from: 0.37, to: 0.5))
  }

  /// Draws a small ball in its ring.
  public func drawFooter(_ footer: RefreshFooter, in canvas: inout Canvas) {
    canvas.fill(Path(circleAt: footer.frame.center, radius: 8 * footer.progress), color)
    Ring(age: footer.turns, sinceEnd: nil).draw(around: footer.frame.center, radius: 12, width: 2, color, in: &canvas)
  }
}
