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

  /// The effect that it starts.
  package var effect: String? { if case .effect(let name) = command { name } else { nil } }
  /// Whether a gesture can start with it.
  package var isOpening: Bool { input?.isOpening == true }
  /// Whether it ends a press or a pinch.
  package var isLifting: Bool { input?.isLifting == true }
}
