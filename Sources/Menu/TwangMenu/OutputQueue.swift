import Glibc
import TwangStrings
import TwangSystem

/// Writes to standard output from the event loop, so that a stalled reader does not block the menu.
final class OutputQueue {
  private let loop: EventLoop
  private let onFailure: (Problem) -> Void
  private var unwritten: ArraySlice<UInt8> = []

  init(loop: EventLoop, onFailure: @escaping (Problem) -> Void) {
    self.loop = loop
    self.onFailure = onFailure
  }

  deinit { loop.forget(STDOUT_FILENO) }

  func write(_ bytes: [UInt8]) {
    unwritten += bytes
    loop.watch(STDOUT_FILENO) { [unowned self] in writeSome() }
    loop.setAwaitsWriting(STDOUT_FILENO, true)
  }

  private func writeSome() {
    // A pipe that is ready takes this much without waiting.
    let piece = Array(unwritten.prefix(Int(PIPE_BUF)))
    unwritten.removeFirst(piece.count)
    do throws(Problem) { try Console.result(bytes: piece) } catch { onFailure(error) }
    guard unwritten.isEmpty else { return }
    unwritten = []
    loop.forget(STDOUT_FILENO)
  }
}
