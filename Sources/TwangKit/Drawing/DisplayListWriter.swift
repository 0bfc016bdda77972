/// A display list that is written over the last frame's, and notes where the two differ.
///
/// Most of a frame repeats the one before, so most commands are only compared.
package struct DisplayListWriter {
  package struct Change {
    package let index: Int
    /// The earlier transform of a command that only moved; `nil` for a new command.
    package let movedFrom: Transform?
  }

  package private(set) var commands: DisplayList = []
  /// The commands that differ from the last frame's, in order.
  package private(set) var changes: [Change] = []
  private var next: Int = 0

  package init() {}

  /// Starts the next frame.
  package mutating func rewind() {
    changes.removeAll(keepingCapacity: true)
    next = 0
  }

  package mutating func record(_ operation: Command.Operation, _ transform: Transform) {
    if next == commands.count {
      commands.append(Command(operation: operation, transform: transform))
      changes.append(Change(index: next, movedFrom: nil))
    } else if commands[next].operation != operation {
      commands[next] = Command(operation: operation, transform: transform)
      changes.append(Change(index: next, movedFrom: nil))
    } else if commands[next].transform != transform {
      changes.append(Change(index: next, movedFrom: commands[next].transform))
      commands[next].transform = transform
    }
    next += 1
  }

  /// Ends the frame, and drops what is left of a longer one.
  package mutating func finish() {
    if next < commands.count { commands.removeLast(commands.count - next) }
  }
}
