import TwangKit
import TwangRuntime

/// What a window shows. Times are seconds on the window's clock.
package protocol WindowContent: AnyObject {
  func handle(_ input: Input, at time: Double)
  /// A resize comes before anything else.
  func handle(_ command: HostCommand, at time: Double)
  /// Called at the requested wake time when the window cannot draw, to do the work that is due.
  func wake(at time: Double)
  /// Draws the frame that will be seen at `time`. All the hand's samples up to about `handTime` have arrived.
  func draw(in canvas: inout Canvas, at time: Double, handTime: Double)
  /// Reports the last frame's cost in seconds, and how many refreshes of the display were missed before it.
  func didDraw(cost: Double, missed: Int)
  /// Called when the compositor has closed the layer, as when its monitor is removed. The content gets a new layer when
  /// a monitor is available.
  func didLoseLayer()
  /// Called when the window gains or loses the keyboard focus.
  func didChangeKeyboard(_ hasKeyboard: Bool)
  /// Called when another program has taken the keyboard from a layer that asks for all keys.
  func didLoseExclusiveKeyboard()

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
  package func didLoseExclusiveKeyboard() {}
}
