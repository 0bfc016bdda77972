import TwangMessages
import TwangStage
import TwangSystem
import TwangWorkbench

/// `--record`: collects what the live stage takes in, and writes it as a gesture file.
final class Recorder {
  /// Saving after each drag protects against SIGKILL, while the file is small enough to write between two frames.
  private static let largestEagerSave: Int = 1 << 20

  private let path: String
  private var header: Gesture?
  private var body: String = ""
  /// Whether only the compositor and the source have been heard from so far.
  private var isUntouched: () -> Bool = { true }
  private var count: Int = 0
  private var isFull: Bool = false

  init(path: String) throws(Problem) {
    self.path = path
    // Better to hear now than after the performance that the file cannot be written.
    _ = try PendingFile(for: path)
  }

  func follow(_ workbench: Workbench) {
    let stage = workbench.live
    var start = Gesture(
      effect: stage.name, size: stage.options.size, steps: workbench.changedSettings.map { Step(0, .set($0)) })
    start.reducedMotion = stage.options.reducedMotion
    start.hasOutsideSource = stage.options.hasOutsideSource
    (header, count) = (start, start.steps.count)
    isUntouched = { [unowned workbench] in workbench.isUntouched }
    workbench.onStep = { [unowned self] in add($0) }
  }

  func save() throws(Problem) {
    if let header { try PendingFile.write(header.text + body, to: path) }
  }

  private func add(_ step: Step) {
    guard !isFull else { return }
    // A tiling compositor gives the real size just after the first frame, and an export should have that one.
    if case .resize(let size) = step.input, isUntouched() {
      header?.size = size
      return
    }
    let lines = step.text
    // The allowance is for the header.
    let length = body.utf8.count + lines.utf8.count + (1 << 16)
    count += 1
    isFull = step.time > Gesture.longestSeconds || count > Gesture.mostSteps || length > Gesture.largestMegabytes << 20
    guard !isFull else {
      return Console.message("\(path) has reached the limits of a gesture file; recording ends here")
    }
    body += lines
    // A failure here is reported by the final save. Waiting for the disk would stall the release's first frame.
    if step.input == .up, length <= Self.largestEagerSave, let header {
      try? PendingFile.write(header.text + body, to: path, syncing: false)
    }
  }
}
