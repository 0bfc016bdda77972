import TwangKit
import TwangRuntime

/// One part in a window, with no tools around it.
package final class PartSession: WindowContent {
  package var title: String { didSet { isDirty = true } }
  /// Hears what the part has asked and told. It is never called during a frame or inside itself.
  package var onOutbox: (Outbox) -> Void = { _ in }
  package var onLoseLayer: () -> Void = {}
  package var onKeyboard: (Bool) -> Void = { _ in }
  /// Says that a frame now would be out of date in a moment. Something else must then wake the loop.
  package var isAboutToChange: () -> Bool = { false }
  package private(set) var partHost: PartHost
  private var isDirty: Bool = true
  private var isTelling: Bool = false
  /// The window's time at which the part's was zero.
  private var origin: Double?

  package init(_ partHost: PartHost, title: String) {
    self.partHost = partHost
    self.title = title
  }

  package var needsFrame: Bool { (isDirty || !partHost.isAtRest) && !isAboutToChange() }
  package var isInMotion: Bool { !partHost.isAtRest }
  package var panelWidth: Double { 0 }
  package var showsDamage: Bool { false }

  package var hostRequests: HostRequests {
    var hostRequests = partHost.hostRequests
    // A microsecond late, so that rounding cannot wake it just before the event.
    hostRequests.wakeTime = origin.flatMap { origin in partHost.dueTime.map { origin + $0 + 1e-6 } }
    return hostRequests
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

  package func change(at time: Double, _ body: (inout PartHost, _ time: Double) -> Void) {
    // The body runs the application's code, which may read the part meanwhile.
    var changed = partHost
    body(&changed, time - (origin ?? time))
    partHost = changed
    isDirty = true
    tell()
  }

  package func draw(in canvas: inout Canvas, at time: Double) {
    partHost.advance(to: time - (origin ?? time))
    partHost.draw(in: &canvas)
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
    while case let outbox = partHost.takeOutbox(), !outbox.isEmpty { onOutbox(outbox) }
    isTelling = false
  }
}
