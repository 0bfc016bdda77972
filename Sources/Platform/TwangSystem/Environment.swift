import CLinux
import Glibc
import TwangStrings

/// What the process was told about its surroundings.
package enum Environment {
  /// The command line, without the program's name.
  package static var arguments: [String] {
    (1..<max(Int(CommandLine.argc), 1)).compactMap { CommandLine.unsafeArgv[$0].map { String(system: $0) } }
  }

  /// Undoes what a parent may have left that a command cannot work with.
  package static func prepareForCommand() {
    // While SIGCHLD is ignored, the status of every child is lost.
    signal(SIGCHLD, SIG_DFL)
    // The next file to be opened would take a closed stream's number, and get its output. This one refuses writes.
    for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] where fcntl(stream, F_GETFD) < 0 {
      _ = open("/dev/null", O_RDONLY)
    }
  }

  /// A variable's value; an empty one counts as unset.
  package static func value(_ name: String) -> String? {
    getenv(name).map { String(system: $0) }.flatMap { $0.isEmpty ? nil : $0 }
  }

  package static var dataFolder: String? { folder("XDG_DATA_HOME", ".local/share") }
  package static var cacheFolder: String? { folder("XDG_CACHE_HOME", ".cache") }
  package static var configFolder: String? { folder("XDG_CONFIG_HOME", ".config") }
  package static var stateFolder: String? { folder("XDG_STATE_HOME", ".local/state") }

  /// The name by which the program was called, which may be a link's.
  package static var calledName: String? { CommandLine.unsafeArgv[0].map { Files.name(of: String(system: $0)) } }
  /// A path by which a child can run this very program, even after its file has been replaced.
  package static var runningProgram: String { "/proc/\(getpid())/exe" }

  package static var processNumber: Int32 { getpid() }

  /// The variables with which a process was started, whatever their names.
  package static func variables(ofProcess number: Int32) -> [(name: String, value: String)] {
    let entries = ((try? Files.read("/proc/\(number)/environ", megabytes: 64)) ?? []).split(separator: 0)
    return entries.compactMap { entry in
      guard let equals = entry.firstIndex(of: UInt8(ascii: "=")), equals > entry.startIndex else { return nil }
      return (String(systemBytes: entry[..<equals]), String(systemBytes: entry[(equals + 1)...]))
    }
  }

  package static var executable: String? { Files.resolve("/proc/self/exe") }

  /// The program that a shell would run for `name`, but never one from the current folder.
  package static func program(named name: String) -> String? {
    let folders = (value("PATH") ?? "/usr/local/bin:/usr/bin:/bin").split(separator: ":").filter { $0.hasPrefix("/") }
    let candidates = name.contains("/") ? [name] : folders.map { "\($0)/\(name)" }
    return candidates.first { access($0.systemString, X_OK) == 0 && !Files.isFolder($0) }
  }

  /// Twang's own folder under an XDG base directory. The specification says to ignore a relative one.
  private static func folder(_ variable: String, _ fallback: String) -> String? {
    let bases = [value(variable), value("HOME").map { "\($0)/\(fallback)" }]
    return bases.compactMap { $0 }.first { $0.hasPrefix("/") }.map { $0 + "/twang" }
  }
}

extension String {
  package init(system text: UnsafePointer<CChar>) {
    let bytes = UnsafeRawBufferPointer(start: text, count: strlen(text))
    self = bytes.allSatisfy { $0 < 0x80 } ? String(cString: text) : String(systemBytes: bytes)
  }
}
