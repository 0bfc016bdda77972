import TwangRuntime
import TwangStrings
import TwangSystem
import TwangWorkbench

/// `--record`: keeps a gesture file up to date with every input, so that no end of the process can lose one.
final class Recorder {
  private let path: String
  private var inputLog: InputLog?
  /// The file as it stands at `path`, while it has all the steps so far.
  private var file: AtomicFile?
  private var hasFailed: Bool = false
  /// Whether `path` has an earlier recording, which stays until there is something to replace it with.
  private var keepsEarlierFile: Bool

  init(path: String) throws(Problem) {
    self.path = path
    // Better to hear now than after the performance that the file cannot be written.
    _ = try AtomicFile(for: path)
    keepsEarlierFile = Files.exists(path)
    if keepsEarlierFile, !GestureReader.isGestureOrBlank(try Files.readStart(path)) {
      throw Problem("\(path) is not a gesture file, so --record leaves it as it is")
    }
  }

  func follow(_ inputLog: InputLog?) {
    self.inputLog = inputLog
    // The window that this one replaces has made the file.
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
