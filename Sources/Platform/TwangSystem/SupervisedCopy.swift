import CLinux
import Glibc
import TwangStrings

/// A forked copy of this process that does lasting work, and is listened to. This process must have only one thread.
package final class SupervisedCopy {
  package enum Ending: Equatable {
    case exited(Int32)
    case killed(Int32)
  }

  private let process: pid_t
  private let messages: Descriptor
  private let errors: Descriptor

  /// Forks. The copy runs `work` with the pipe for its messages, and dies with this process.
  package init(_ work: (_ messages: Descriptor) -> Never) throws(Problem) {
    let messagePipe = try Descriptor.pipe()
    let errorPipe = try Descriptor.pipe()
    let parent = getpid()
    process = twang_fork()
    guard process >= 0 else { throw .system("cannot fork") }
    if process == 0 {
      twang_die_with_parent()
      if getppid() != parent { _exit(1) }
      dup2(errorPipe.writer.number, STDERR_FILENO)
      PluginTrap.report(to: messagePipe.writer)
      work(messagePipe.writer)
    }
    messages = messagePipe.reader
    errors = errorPipe.reader
  }

  /// Waits for the copy's end. It passes signals on to it, and what it writes to standard error to our own.
  ///
  /// - Returns: How it ended, the last of its standard error, and whether a signal asked for that.
  package func wait(onMessage: @escaping (ArraySlice<UInt8>) -> Void) throws(Problem) -> (
    ending: Ending, errors: String, isInterrupted: Bool
  ) {
    let loop = EventLoop()
    let signalWatcher = try SignalWatcher(loop: loop)
    var openPipes = 2
    var unfinished: [UInt8] = []
    var lastErrors: [UInt8] = []
    func listen(to pipe: Descriptor, _ take: @escaping ([UInt8]) -> Void) {
      loop.watch(pipe.number) { [unowned loop] in
        if let bytes = pipe.readSome(), !bytes.isEmpty { return take(bytes) }
        loop.forget(pipe.number)
        openPipes -= 1
      }
    }
    listen(to: messages) { bytes in
      for (index, piece) in bytes.split(separator: PluginTrap.terminator, omittingEmptySubsequences: false).enumerated()
      {
        if index > 0 {
          onMessage(unfinished[...])
          unfinished = []
        }
        unfinished += piece
      }
    }
    listen(to: errors) { bytes in
      Descriptor.write(bytes, to: STDERR_FILENO)
      lastErrors = (lastErrors + bytes).suffix(1 << 16)
    }
    var hasPassedSignal = false
    while openPipes > 0 {
      loop.runOnce()
      if let signal = signalWatcher.caught, !hasPassedSignal { hasPassedSignal = kill(process, signal) == 0 }
    }
    var status: Int32 = 0
    while waitpid(process, &status, 0) < 0, errno == EINTR {}
    let ending: Ending = status & 0x7F == 0 ? .exited(status >> 8 & 0xFF) : .killed(status & 0x7F)
    return (ending, String(decoding: lastErrors, as: UTF8.self), signalWatcher.hasHappened)
  }
}
