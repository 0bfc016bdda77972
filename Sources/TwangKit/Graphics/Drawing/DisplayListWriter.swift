/// A display list that is written over the last frame's, and notes where the two differ.
///
/// Most of a frame repeats the one before, so most commands are only compared.
package struct DisplayListWriter {
  package struct Change {
    package let index: Int
    /// The earlier transform of a command that only moved; `nil` for a new command.
    package let movedFrom: Transform?

    package init(index: Int, movedFrom: Transform?) {
      self.index = index
      self.movedFrom = movedFrom
    }
  }

  package private(set) var commands: DisplayList = []
  /// The commands that differ from the last frame's, in order.
  package private(set) var changes: [Change] = []
  /// Whether the frame has a group whose rotation or scale is animating.
  package private(set) var hasTurning: Bool = false
  package private(set) var hasFilters: Bool = false
  private var next: Int = 0

  package init() {}

  /// The commands of this frame so far.
  var recorded: ArraySlice<Command> { commands[..<next] }

  /// Starts the next frame.
  package mutating func rewind() {
    changes.removeAll(keepingCapacity: true)
    hasTurning = false
    hasFilters = false
    next = 0
  }

  package mutating func record(_ operation: Command.Operation, _ transform: Transform) {
    if case .turning = operation { hasTurning = true }
    if case .filtered = operation { hasFilters = true }
    if next == commands.count {
      commands.append(Command(operation: operation, transform: transform))
      changes.append(Change(index: next, movedFrom: nil))
    } else if let change = Self.overwrite(&commands[next], at: next, with: operation, transform) {
      changes.append(change)
    }
    next += 1
  }

  /// Ends the frame, and drops any commands left over from a longer previous frame.
  package mutating func finish() {
    if next < commands.count { commands.removeLast(commands.count - next) }
  }

  /// Taking the command `inout` compares it in place. Reading it from the array would copy it first.
  private static func overwrite(
    _ command: inout Command, at index: Int, with operation: Command.Operation, _ transform: Transform
  ) -> Change? {
    guard command.operation == operation else {
      command = Command(operation: operation, transform: transform)
      return Change(index: index, movedFrom: nil)
    }
    guard command.transform != transform else { return nil }
    defer { command.transform = transform }
    return Change(index: index, movedFrom: command.transform)
  }
}
