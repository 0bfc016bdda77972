import MenuSearch
import TwangKit
import TwangStrings
import TwangSystem

/// Reads lines from standard input or from a program, one chunk per event loop iteration, until it is deallocated.
final class LineReader {
  let lines: Lines
  var onGrowth: () -> Void = {}
  /// Called once when reading ends, with the cause if it failed.
  var onEnd: (Problem?) -> Void = { _ in }
  private(set) var isReading: Bool = true

  private let loop: EventLoop
  private var input: Descriptor?
  private var child: Subprocess?

  init(_ input: Descriptor, into lines: Lines, loop: EventLoop) {
    self.lines = lines
    self.loop = loop
    self.input = input
    loop.watch(input.number) { [weak self] in
      guard let self else { return }
      guard let bytes = self.input?.readSome() else {
        end(.system("cannot read"))
        return
      }
      if bytes.isEmpty { finish() } else { take(bytes) }
    }
  }

  init(running arguments: [String], into lines: Lines, loop: EventLoop) throws(Problem) {
    self.lines = lines
    self.loop = loop
    child = try Subprocess(arguments, loop: loop) { [weak self] bytes in
      self?.take(bytes)
    } onExit: { [weak self] exit in
      if exit.status == 0 { self?.finish() } else { self?.end(Problem(exit.cause.prefix(bytes: 1000))) }
    }
  }

  deinit { stop() }

  private func take(_ bytes: [UInt8]) {
    guard isReading else { return }
    do throws(Problem) { try lines.append(bytes) } catch { return end(error) }
    onGrowth()
  }

  private func finish() {
    do throws(Problem) { try lines.finish() } catch { return end(error) }
    end(nil)
  }

  private func end(_ failure: Problem?) {
    stop()
    onEnd(failure)
  }

  private func stop() {
    isReading = false
    if let input { loop.forget(input.number) }
    child?.cancel()
  }
}
