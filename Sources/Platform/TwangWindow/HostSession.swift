import TwangKit
import TwangRuntime

/// Shows one host in a window, with no tools around it.
package final class HostSession<Content: Host>: WindowContent {
  package var title: String { didSet { isDirty = true } }
  /// Receives the content's reports and requests. It is never called during a frame, nor from inside itself.
  package var onOutput: (Content.Output) -> Void = { _ in }
  /// Returns a command to apply in place of an input, such as a key that switches the effect.
  package var commandForInput: (Input, Content) -> HostCommand? = { _, _ in nil }
  package var onLoseLayer: () -> Void = {}
  package var onKeyboard: (Bool) -> Void = { _ in }
  package var onLoseExclusiveKeyboard: () -> Void = {}
  /// Returns true if a frame drawn at this moment would be out of date at once. Something else must then wake the loop.
  package var isAboutToChange: () -> Bool = { false }
  package private(set) var host: Content
  private var isDirty: Bool = true
  private var isSendingOutput: Bool = false
  /// The window's time at which the host's time was zero.
  private var origin: Double?

  package init(_ host: Content, title: String) {
    self.host = host
    self.title = title
  }

  package var needsFrame: Bool { (isDirty || !host.isAtRest) && !isAboutToChange() }
  package var isInMotion: Bool { !host.isSettled }
  package var panelWidth: Double { 0 }
  package var showsDamage: Bool { false }

  package var hostRequests: HostRequests {
    var requests = host.windowRequests
    // A microsecond late, so that rounding cannot wake the window just before the event.
    requests.wakeTime = origin.flatMap { origin in requests.wakeTime.map { origin + $0 + 1e-6 } }
    return requests
  }

  package func handle(_ input: Input, at time: Double) {
    if let command = commandForInput(input, host) {
      handle(command, at: time)
    } else {
      change(at: time) { $0.apply(input.withinLimits, at: $1) }
    }
  }

  package func handle(_ command: HostCommand, at time: Double) {
    origin = origin ?? time
    change(at: time) { $0.apply(command.withinLimits, at: $1) }
  }

  package func wake(at time: Double) {
    change(at: time) { $0.advance(to: $1) }
  }

  /// Runs `body` with the host and the host's own time, and then sends any output.
  package func change(at time: Double, _ body: (inout Content, _ time: Double) -> Void) {
    // The body runs the application's code, which may read the host meanwhile.
    var changed = host
    body(&changed, time - (origin ?? time))
    host = changed
    isDirty = true
    sendOutput()
  }

  package func draw(in canvas: inout Canvas, at time: Double, handTime: Double) {
    let origin = origin ?? time
    host.advance(to: time - origin)
    host.draw(in: &canvas, handTime: handTime - origin)
    isDirty = host.isHandMoving(at: handTime - origin)
  }

  package func didDraw(cost: Double, missed: Int) {
    sendOutput()
  }

  package func didLoseLayer() {
    onLoseLayer()
  }

  package func didChangeKeyboard(_ hasKeyboard: Bool) {
    onKeyboard(hasKeyboard)
  }

  package func didLoseExclusiveKeyboard() {
    onLoseExclusiveKeyboard()
  }

  private func sendOutput() {
    guard !isSendingOutput else { return }
    isSendingOutput = true
    while let output = host.takeOutput() { onOutput(output) }
    isSendingOutput = false
  }
}
