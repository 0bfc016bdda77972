import TwangRuntime
import TwangStrings
import TwangSystem
import TwangWorkbench

/// `--record`: updates a gesture file after every input, so that no input is lost however the process ends.
final class Recorder {
  private let path: String
  private var inputLog: InputLog?
  /// The open file at `path`. It is set only while it holds every step so far.
  private var file: AtomicFile?
  private var hasFailed: Bool = false
  /// Whether `path` has an earlier recording, which stays until there is something to replace it with.
  private var keepsEarlierFile: Bool

  init(path: String) throws(Problem) {
    self.path = path
    // Fail before the user performs the gesture if the file cannot be written.
    _ = try AtomicFile(for: path)
    keepsEarlierFile = Files.exists(path)
    if keepsEarlierFile, !GestureReader.isGestureOrBlank(try Files.readStart(path)) {
      throw Problem("\(path) is not a gesture file, so --record leaves it as it is")
    }
  }

  func follow(_ inputLog: InputLog?) {
    self.inputLog = inputLog
    // If the log already has a gesture, the file was written by the window that this window replaces.
    if inputLog?.gesture.steps.contains(where: \.isOpening) == true { keepsEarlierFile = false }
    inputLog?.listen { [unowned self] _, change in update(change) }
  }

  /// Writes the whole file once more, and waits for the disk.
  func finish() throws(Problem) {
    guard let inputLog else { return }
    guard !keepsEarlierFile else {
      return Console.message("nothing was pressed or typed, so \(path) is left as it was")
    }
    try AtomicFile.write(inputLog.gesture.text.utf8, to: path)
  }

  private func update(_ change: InputLog.Change) {
    // The pointer crosses the window on its way to close it, so a move alone replaces nothing.
    if case .added(let step, _) = change, step.isOpening { keepsEarlierFile = false }
    guard !hasFailed, !keepsEarlierFile else { return }
    do throws(Problem) {
      switch change {
      case .filled: Console.message("\(path) has reached the limits of a gesture file; recording ends here")
      // A kill could cut a long write short, so only a line at a time is appended.
      case .added(let step, let text) where file != nil && step.isOneLine: try file?.append(text.utf8)
      case .added, .rewritten: try rewrite()
      }
    } catch {
      hasFailed = true
      Console.message("\(error); the recording is kept, to be written when twang ends")
    }
  }

  private func rewrite() throws(Problem) {
    let fresh = try AtomicFile(for: path)
    try fresh.append((inputLog?.gesture.text ?? "").utf8)
    // Waiting for the disk would stall a frame.
    try fresh.commit(syncing: false)
    file = fresh
  }
}

extension Step {
  fileprivate var isOneLine: Bool {
    switch command {
    case .rows, .unaskedRows, .menu: false
    default: true
    }
  }
}
