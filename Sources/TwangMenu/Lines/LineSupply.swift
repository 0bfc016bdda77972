import TwangSystem
import TwangText

/// Reads a menu's lines, and reads them again when asked. The old ones stay until the new are complete.
final class LineSupply {
  /// A resident menu keeps no more bytes of lines than this while it is closed.
  private static let restingBytes: Int = 1 << 20

  var onLines: (Lines, _ isLoading: Bool) -> Void = { _, _ in }
  /// Hears that a reading is over, with the cause if it has failed.
  var onEnd: (Problem?) -> Void = { _ in }

  private let source: MenuOptions.Source
  private let loop: EventLoop
  private var reader: LineReader?
  private var current = Lines()

  init(_ source: MenuOptions.Source, loop: EventLoop) {
    self.source = source
    self.loop = loop
  }

  var isReading: Bool { reader?.isReading == true }

  func read() {
    reader = nil
    do throws(Problem) { reader = try makeReader() } catch { return onEnd(error) }
    guard let reader else { return onLines(current, false) }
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

  /// Stops reading, and forgets the lines if there are many.
  func rest() {
    reader = nil
    if current.byteCount > Self.restingBytes { current = Lines() }
    onLines(current, false)
  }

  private var label: String {
    switch source {
    case .standardInput, .secret: "standard input"
    case .command: "--rows-from"
    case .applications: "cannot list the applications"
    }
  }

  private func makeReader() throws(Problem) -> LineReader? {
    switch source {
    case .standardInput: try Console.input().map { LineReader($0, loop: loop) }
    case .command(let command): try LineReader(running: ["sh", "-c", command], loop: loop)
    case .applications: try LineReader(running: MenuHelper.listApplications.commandLine, loop: loop)
    case .secret: nil
    }
  }
}
