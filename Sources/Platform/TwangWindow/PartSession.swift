import TwangKit
import TwangStage

/// One part in a window, with no tools around it.
package final class PartSession: WindowContent {
  package var title: String { didSet { isDirty = true } }
  /// Hears what the part has asked and told. It is never called during a frame or inside itself.
  package var onOutbox: (Outbox) -> Void = { _ in }
  package var onLoseLayer: () -> Void = {}
  package var onKeyboard: (Bool) -> Void = { _ in }
  /// Says that a frame now would be out of date in a moment. Something else must then wake the loop.
  package var isAboutToChange: () -> Bool = { false }
  package private(set) var runner: Runner
  private var isDirty: Bool = true
  private var isTelling: Bool = false
  /// The window's time at which the part's was zero.
  private var origin: Double?

  package init(_ runner: Runner, title: String) {
    self.runner = runner
    self.title = title
  }

  package var needsFrame: Bool { (isDirty || !runner.isAtRest) && !isAboutToChange() }
  package var isInMotion: Bool { !runner.isAtRest }
  package var panelWidth: Double { 0 }
  package var showsDamage: Bool { false }

  package var wishes: Wishes {
    var wishes = runner.wishes
    // A microsecond late, so that rounding cannot wake it just before the event.
    wishes.wakeTime = origin.flatMap { origin in runner.dueTime.map { origin + $0 + 1e-6 } }
    return wishes
  }

  package func handle(_ input: Input, at time: Double) {
    change(at: time) { $0.apply(input.withinLimits, at: $1) }
  }

  package func handle(_ command: HostCommand, at time: Double) {
    origin = origin ?? time
    change(at: time) { $0.apply(command.withinLimits, at: $1) }
  }

  package func wake(at time: Double) {
    change(at: time) { $0.advance(to: $1) }
  }

  package func change(at time: Double, _ body: (inout Runner, _ time: Double) -> Void) {
    // The body runs the application's code, which may read the part meanwhile.
    var changed = runner
    body(&changed, time - (origin ?? time))
    runner = changed
    isDirty = true
    tell()
  }

  package func draw(in canvas: inout Canvas, at time: Double) {
    runner.advance(to: time - (origin ?? time))
    runner.draw(in: &canvas)
    isDirty = false
  }

  package func didDraw(cost: Double, missed: Int) {
    tell()
  }

  package func didLoseLayer() {
    onLoseLayer()
  }

  package func didChangeKeyboard(_ hasKeyboard: Bool) {
    onKeyboard(hasKeyboard)
  }

  private func tell() {
    guard !isTelling else { return }
    isTelling = true
    while case let outbox = runner.takeOutbox(), !outbox.isEmpty { onOutbox(outbox) }
    isTelling = false
  }
}
