import CLinux
import Glibc
import TwangStrings

/// A program that runs beside the event loop. It and all that it started end with this object, or with this process.
package final class Subprocess {
  package struct Exit {
    /// The exit status, or 128 and the signal, or −1 if it cannot be learnt.
    package let status: Int32
    /// The end of what it wrote to standard error.
    package let errors: String

    /// The line most likely to name the cause: a traceback has it last, and a usage message first.
    package var cause: String { complaints.last ?? lines.first ?? "exit status \(status)" }

    /// The lines that speak of an error.
    package var complaints: [String] { lines.filter { $0.contains("rror") || $0.contains("fatal") } }

    private var lines: [String] { errors.split(whereSeparator: \.isNewline).map(\.trimmed).filter { !$0.isEmpty } }
  }

  /// A shell stands between us and the program. Its watcher kills the whole session when our end of descriptor 3
  /// closes, which covers even SIGKILL of this process; and descriptor 4 closes when the program itself has ended.
  /// Without the `exit`, some shells would exec the program, and so close descriptor 4 at its start.
  private static let supervisor: String = """
    kill_session() {
      read -r watcher rest </proc/self/stat
      for file in /proc/[0-9]*/stat; do
        read -r line <"$file" || continue
        member=${line%% *}
        # After the name come the state, the parent, the group and the session.
        set -- ${line##*\\) }
        if [ "$4" = $$ ] && [ "$member" != "$watcher" ]; then kill -s KILL "$member"; fi
      done
    }
    (read -r line <&3; kill_session; kill -s KILL 0) <&- >&- 2>&- 4>&- &
    "$@" 3<&- 4>&-
    exit $?
    """
  private static let keptErrors: Int = 1 << 18

  private let loop: EventLoop
  private let lifeline: Descriptor
  private let output: Descriptor
  private let errorOutput: Descriptor
  private let ending: Descriptor
  private let onOutput: ([UInt8]) -> Void
  private let onExit: (Exit) -> Void
  private var input: Descriptor?
  private var process: pid_t?
  private var isCancelled: Bool = false
  private var errors: [UInt8] = []

  package init(
    _ arguments: [String], input: Descriptor? = nil, shell: String = "/bin/sh", loop: EventLoop,
    onOutput: @escaping ([UInt8]) -> Void = { _ in },
    onExit: @escaping (Exit) -> Void
  ) throws(Problem) {
    let out = try Descriptor.pipe()
    let err = try Descriptor.pipe()
    let life = try Descriptor.pipe()
    let end = try Descriptor.pipe()
    let input = if let input { input } else { try Descriptor(open("/dev/null", O_CLOEXEC), orFail: "no /dev/null") }
    process = try Self.spawn(
      [shell, "-c", Self.supervisor, "sh"] + arguments,
      with: [input, out.writer, err.writer, life.reader, end.writer])
    output = out.reader
    errorOutput = err.reader
    lifeline = life.writer
    ending = end.reader
    self.loop = loop
    self.onOutput = onOutput
    self.onExit = onExit
    for stream in [output, errorOutput] {
      _ = fcntl(stream.number, F_SETFL, O_NONBLOCK)
      loop.watch(stream.number) { [weak self, unowned stream] in self?.read(stream) }
    }
    loop.watch(ending.number) { [weak self] in self?.finish() }
  }

  /// Starts a program whose standard input comes from ``feed(_:)``.
  package convenience init(feeding arguments: [String], loop: EventLoop, onExit: @escaping (Exit) -> Void)
    throws(Problem)
  {
    let (reader, writer) = try Descriptor.pipe()
    try self.init(arguments, input: reader, loop: loop, onOutput: { _ in }, onExit: onExit)
    input = writer
  }

  deinit { _ = stop() }

  /// Writes to the program, waiting until it has taken everything. It returns false if the program has gone.
  package func feed(_ bytes: [UInt8]) -> Bool { input.map { Descriptor.write(bytes, to: $0.number) } ?? false }

  package func endInput() { input = nil }

  @discardableResult
  private func read(_ stream: Descriptor) -> Bool {
    guard let bytes = stream.readSome() else { return false }
    if bytes.isEmpty {
      loop.forget(stream.number)
    } else if stream === output {
      onOutput(bytes)
    } else {
      errors = (errors + bytes).suffix(Self.keptErrors)
    }
    return !bytes.isEmpty
  }

  private func finish() {
    let status = stop()
    // What the program wrote is in the pipes by now. The bound is for a daemon that left the group and writes on.
    for stream in [output, errorOutput] {
      for _ in 0..<32 { guard read(stream) else { break } }
    }
    // The output's reader may just have cancelled.
    guard !isCancelled else { return }
    onExit(Exit(status: status, errors: EscapeFilter.plainText(errors)))
  }

  /// Ends the program now, and makes no further report.
  package func cancel() {
    isCancelled = true
    _ = stop()
  }

  private func stop() -> Int32 {
    guard let process else { return 0 }
    self.process = nil
    for stream in [output, errorOutput, ending] { loop.forget(stream.number) }
    Self.kill(session: process)
    var status: Int32 = 0
    while waitpid(process, &status, 0) < 0 {
      guard errno == EINTR else { return -1 }
    }
    return status & 0x7F == 0 ? status >> 8 & 0xFF : 128 + status & 0x7F
  }

  /// The leader's group is not enough: the Swift compiler and `timeout` give what they start a group of its own.
  private static func kill(session: pid_t) {
    Glibc.kill(-session, SIGKILL)
    var killed: Set<pid_t> = [session]
    // One of them may have started another meanwhile.
    while case let members = Files.names(in: "/proc").compactMap({ pid_t($0) }).filter({ getsid($0) == session }),
      !killed.isSuperset(of: members)
    {
      for member in members { Glibc.kill(member, SIGKILL) }
      killed.formUnion(members)
    }
  }

  /// Starts a program in a session of its own, with `descriptors` as its numbers 0, 1, 2 and so on.
  private static func spawn(_ arguments: [String], with descriptors: [Descriptor]) throws(Problem) -> pid_t {
    var actions = posix_spawn_file_actions_t()
    var attributes = posix_spawnattr_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    var strings = arguments.map { strdup($0.systemString) } + [nil]
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for string in strings { free(string) }
    }
    // Copies above the target numbers cannot be overwritten before their turn.
    let copies = try descriptors.map { descriptor throws(Problem) in
      try Descriptor(fcntl(descriptor.number, F_DUPFD_CLOEXEC, 10), orFail: "cannot start a program")
    }
    for (target, copy) in copies.enumerated() { posix_spawn_file_actions_adddup2(&actions, copy.number, Int32(target)) }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(twang_spawn_setsid | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
    var process: pid_t = 0
    let code = withExtendedLifetime(copies) {
      posix_spawn(&process, arguments[0], &actions, &attributes, &strings, environ)
    }
    guard code == 0 else { throw .system("cannot start \(arguments[0])", code: code) }
    return process
  }
}
