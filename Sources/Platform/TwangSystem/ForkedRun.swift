import CLinux
import Glibc
import TwangStrings

/// Runs untrusted work in a forked copy of this process, which must have only one thread.
package enum ForkedRun {
  package enum Outcome: Equatable {
    case returned(String)
    /// With the run-time's own words, if it had any.
    case crashed(String)
    case hung
    /// Either of those, in a plugin, with all that the work printed.
    case trapped(PluginTrap, output: String)
  }

  /// Runs `work`, which must call the function that it is given at least every `patience` seconds.
  package static func run(patience: Double, _ work: (_ pulse: () -> Void) -> String) throws(Problem) -> Outcome {
    guard let (process, reader) = try start(patience: patience, work) else { throw .system("cannot fork") }
    var bytes: [UInt8] = []
    while let chunk = reader.readSome(), !chunk.isEmpty { bytes = (bytes + chunk).suffix(1 << 22) }
    var status: Int32 = -1
    while waitpid(process, &status, 0) < 0, errno == EINTR {}
    // The result follows a NUL, after whatever the work printed.
    if status == 0, let mark = bytes.lastIndex(of: 0) {
      return .returned(String(decoding: bytes[(mark + 1)...], as: UTF8.self))
    }
    let parts = bytes.split(separator: PluginTrap.terminator, omittingEmptySubsequences: false)
    if parts.count > 2, let trap = PluginTrap(record: parts[parts.count - 2]) {
      return .trapped(trap, output: String(decoding: parts[parts.count - 3], as: UTF8.self))
    }
    let signal = status & 0x7F
    if signal == SIGALRM { return .hung }
    let lastWords = String(decoding: bytes, as: UTF8.self).split(separator: "\n").last {
      $0.contains(" error") || $0.contains(" failed")
    }
    return .crashed(
      lastWords.map(String.init) ?? (signal == 0 ? "it ended the process" : String(cString: strsignal(signal))))
  }

  private static func start(patience: Double, _ work: (() -> Void) -> String) throws(Problem) -> (pid_t, Descriptor)? {
    let (reader, writer) = try Descriptor.pipe()
    let process = twang_fork()
    guard process == 0 else { return process < 0 ? nil : (process, reader) }
    PluginTrap.report(to: writer)
    for stream in [STDOUT_FILENO, STDERR_FILENO] { dup2(writer.number, stream) }
    func pulse() {
      var timer = itimerval()
      timer.it_value = timeval(tv_sec: Int(patience), tv_usec: Int(patience * 1e6) % 1_000_000)
      setitimer(Int32(ITIMER_REAL.rawValue), &timer, nil)
    }
    pulse()
    Descriptor.write([0] + work(pulse).utf8, to: writer.number)
    _exit(0)
  }
}
