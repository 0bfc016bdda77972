import Foundation

/// A running program, with its output kept in files. It is killed when dropped.
package final class Program {
  package let pid: pid_t
  /// When it was started, in seconds since 1970.
  package let startTime: Double
  private let scratch: Scratch
  private let log: String
  private var exitStatus: Int32?
  /// Whether it died of a signal, which a shell tells from an exit with the same number.
  package private(set) var wasKilled: Bool = false

  /// With an `input` file, its start is timed: no `env` comes first, so it needs a full path and runs in no set folder.
  init(_ words: [String], in scratch: Scratch, environment: [String: String], input: String? = nil) throws {
    self.scratch = scratch
    log = scratch[".logs/\(UUID().uuidString)"]
    try scratch.write("", to: log + ".out")
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawn_file_actions_addopen(&actions, 0, input ?? "/dev/null", O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&actions, 1, log + ".out", O_WRONLY, 0)
    posix_spawn_file_actions_addopen(&actions, 2, log + ".err", O_WRONLY | O_CREAT, 0o600)
    // The test runner's threads block signals, which a child would inherit.
    var attributes = posix_spawnattr_t()
    var none = sigset_t()
    sigemptyset(&none)
    posix_spawnattr_init(&attributes)
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    let command = (input == nil ? ["/usr/bin/env", "-C", scratch.path] : []) + words
    let arguments = command.map { strdup($0) } + [nil]
    let variables = environment.map { strdup("\($0.key)=\($0.value)") } + [nil]
    defer {
      for string in arguments + variables { free(string) }
      posix_spawn_file_actions_destroy(&actions)
    }
    var pid: pid_t = 0
    startTime = Date().timeIntervalSince1970
    guard posix_spawn(&pid, command[0], &actions, &attributes, arguments, variables) == 0 else {
      throw RigError("cannot start \(words)")
    }
    self.pid = pid
  }

  deinit {
    send(SIGTERM)
    guard (try? wait(timeout: 3)) == nil else { return }
    send(SIGKILL)
    waitpid(pid, nil, 0)
  }

  /// The exit status, or 128 and the signal; `nil` while it runs.
  package var status: Int32? {
    var raw: Int32 = 0
    if exitStatus == nil, waitpid(pid, &raw, WNOHANG) == pid {
      wasKilled = raw & 0x7F != 0
      exitStatus = raw & 0x7F == 0 ? raw >> 8 : 128 + raw & 0x7F
    }
    return exitStatus
  }

  package var outputData: Data { FileManager.default.contents(atPath: log + ".out") ?? Data() }
  package var output: String { String(decoding: outputData, as: UTF8.self) }
  package var errors: String {
    String(decoding: FileManager.default.contents(atPath: log + ".err") ?? Data(), as: UTF8.self)
  }
  /// Its messages, without those of the sanitizer's run-time.
  package var errorLines: [String] { errors.split(separator: "\n").map(String.init).filter { !$0.hasPrefix("==") } }

  package func send(_ signal: Int32) {
    if status == nil { kill(pid, signal) }
  }

  package func wait(timeout: Double = 120) throws -> Int32? {
    try waitUntil("process \(pid) to end", timeout: timeout) { status != nil }
    return status
  }

  /// How often its threads have gone to sleep, which is how often they woke.
  package var wakeUps: Int {
    entries("task").reduce(0) { $0 + number("voluntary_ctxt_switches", in: "task/\($1)/status") }
  }

  /// Waits for half a second in which it does not run at all. One that spins or keeps a timer never has that.
  package func waitUntilAsleep() throws {
    try waitUntil("a spell without wake-ups") {
      let before = (wakeUps, processorTime)
      pause(0.5)
      return before == (wakeUps, processorTime)
    }
  }

  package var children: [pid_t] {
    let all = (try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []
    return all.compactMap { pid_t($0) }.filter { number("PPid", in: "../\($0)/status") == pid }
  }

  package var descriptorCount: Int { entries("fd").count }
  package func hasLoaded(_ library: String) -> Bool { lines("maps").contains { $0.contains(library) } }
  package var mappingCount: Int { lines("maps").count }
  /// A figure from its status file, such as `VmHWM`, in MiB.
  package func memory(_ field: String) -> Double { Double(number(field, in: "status")) / 1024 }

  /// Processor seconds of all its threads, from the clock that clock_getcpuclockid(3) would name.
  package var processorTime: Double {
    var time = timespec()
    clock_gettime(~pid << 3 | 2, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }

  private func entries(_ folder: String) -> [String] {
    (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(pid)/\(folder)")) ?? []
  }

  private func lines(_ file: String) -> [Substring] {
    let data = try? FileHandle(forReadingAtPath: "/proc/\(pid)/\(file)")?.readToEnd()
    return String(decoding: data ?? Data(), as: UTF8.self).split(separator: "\n")
  }

  private func number(_ field: String, in file: String) -> Int {
    lines(file).first { $0.hasPrefix(field + ":") }.flatMap { Int($0.filter(\.isNumber)) } ?? 0
  }
}
