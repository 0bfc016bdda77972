import TwangKit

/// An input or a command, and its time in seconds. A list of these determines every frame.
package struct Step: Hashable, Sendable {
  package enum Content: Hashable, Sendable {
    case input(Input)
    case command(HostCommand)
  }

  package let time: Double
  package let content: Content

  package init(_ time: Double, _ content: Content) {
    self.time = time
    self.content = content
  }

  package init(_ time: Double, _ input: Input) {
    self.init(time, .input(input))
  }

  package init(_ time: Double, _ command: HostCommand) {
    self.init(time, .command(command))
  }

  package var input: Input? { if case .input(let input) = content { input } else { nil } }
  package var command: HostCommand? { if case .command(let command) = content { command } else { nil } }

  /// The name of the effect that this step starts, if any.
  package var effect: String? { if case .effect(let name) = command { name } else { nil } }
  /// Whether this step can start a gesture.
  package var isOpening: Bool { input?.isOpening == true }
  /// Whether this step ends a press or a pinch.
  package var isLifting: Bool { input?.isLifting == true }
}
