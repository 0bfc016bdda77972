import MenuSearch
import TwangStrings
import TwangSystem

/// Reads a menu's lines, and reads them again when asked. The old ones stay until the new are complete.
final class LineSupply {
  var onLines: (Lines, _ isLoading: Bool) -> Void = { _, _ in }
  /// Called when reading ends, with the cause if it failed.
  var onEnd: (Problem?) -> Void = { _ in }

  private let source: MenuOptions.Source
  private let columns: Columns
  private let loop: EventLoop
  private var reader: LineReader?
  private var current = Lines()

  init(_ source: MenuOptions.Source, columns: Columns, loop: EventLoop) {
    self.columns = columns
    self.source = source
    self.loop = loop
  }

  var count: Int { current.count }
  var isReading: Bool { reader?.isReading == true }

  func read() {
    reader = nil
    do throws(Problem) { reader = try makeReader() } catch { return onEnd(error) }
    guard let reader else {
      onLines(current, false)
      return onEnd(nil)
    }
    if current.count == 0 { current = reader.lines }
    reader.onGrowth = { [unowned self, lines = reader.lines] in if lines === current { onLines(lines, true) } }
    reader.onEnd = { [unowned self, lines = reader.lines] failure in
      if failure == nil { current = lines }
      onLines(current, false)
      onEnd(failure.map { Problem("\(label): \($0.description)") })
      self.reader = nil
    }
    onLines(current, current === reader.lines)
  }

  /// Stops reading, and forgets a command's lines, none of which may be chosen at the next opening.
  func rest() {
    reader = nil
    if source != .applications { current = Lines() }
    onLines(current, false)
  }

  private var label: String {
    switch source {
    case .standardInput, .secret, .nothing: "standard input"
    case .command: "--rows-from"
    case .applications: "cannot list the applications"
    }
  }

  private func makeReader() throws(Problem) -> LineReader? {
    let lines = Lines(columns: columns)
    return switch source {
    case .standardInput: try Console.input().map { LineReader($0, into: lines, loop: loop) }
    case .command(let command): try LineReader(running: ["sh", "-c", command], into: lines, loop: loop)
    case .applications: try LineReader(running: MenuHelper.listApplications.commandLine, into: lines, loop: loop)
    case .secret, .nothing: nil
    }
  }
}
