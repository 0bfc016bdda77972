/// A motion that repeats until you stop it, such as a spinner or a pulse. List it among a part's members.
///
///     var spin = Loop(period: 1.2)
///     …
///     canvas.rotated(turns: spin.phase, around: center) { … }
///
/// `twang check` does not wait for a loop to end, and `twang render` shows whole periods of it. With reduced motion it
/// stands still.
public struct Loop: Sendable {
  /// How many seconds one round takes. A change alters the speed, and does not make the phase jump.
  public var period: Double
  /// Whether the loop moves. A stopped loop keeps its phase, and causes no frames.
  public var isRunning: Bool
  /// How far the current round has come, from 0 up to 1.
  public private(set) var phase: Double = 0

  /// While the loop moves: a time, the phase at that time, and the period since.
  private var run: (time: Double, phase: Double, period: Double)?

  /// Creates a loop at phase 0.
  public init(period: Double, isRunning: Bool = true) {
    self.period = period
    self.isRunning = isRunning
  }

  var runningPeriod: Double? { run?.period }

  mutating func advance(to time: Double) {
    guard let run else { return }
    let rounds = run.phase + (time - run.time) / run.period
    phase = rounds - rounds.rounded(.down)
  }

  /// Starts, stops or retimes the loop from its present phase.
  mutating func applySettings(in context: Context) {
    let moves = isRunning && !context.reducedMotion && period > 0 && period.isFinite
    let wanted = moves ? max(period, Context.shortestWait) : nil
    if wanted != runningPeriod { run = wanted.map { (context.time, phase, $0) } }
  }
}
