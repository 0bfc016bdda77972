import TwangKit
import TwangRuntime

/// What a window shows. Times are seconds on the window's clock.
package protocol WindowContent: AnyObject {
  func handle(_ input: Input, at time: Double)
  /// A resize comes before anything else.
  func handle(_ command: HostCommand, at time: Double)
  /// Takes what is due at its wake time, when the window cannot draw.
  func wake(at time: Double)
  /// Draws the frame that will be seen at `time`.
  func draw(in canvas: inout Canvas, at time: Double)
  /// Hears what the last frame cost in seconds, and how many refreshes of the display were missed before it.
  func didDraw(cost: Double, missed: Int)
  /// Hears that the compositor has taken its layer away, as it does with a monitor. It gets another when there is one.
  func didLoseLayer()
  /// Hears that keys now come to it, or no longer do.
  func didChangeKeyboard(_ hasKeyboard: Bool)

  var title: String { get }
  /// Whether there is something new to draw.
  var needsFrame: Bool { get }
  /// Whether something is moving that fingers laid on a touchpad should stop.
  var isInMotion: Bool { get }
  var hostRequests: HostRequests { get }
  /// The width of a side panel. A floating window grows and shrinks with it.
  var panelWidth: Double { get }
  var showsDamage: Bool { get }
}

extension WindowContent {
  package func didLoseLayer() {}
  package func didChangeKeyboard(_ hasKeyboard: Bool) {}
}
