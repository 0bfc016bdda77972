import CLinux
import CTrap
import Glibc
import TwangStrings

/// A trap, an endless loop or an endless wait in a plugin, as the signal handler found it.
package struct PluginTrap: Equatable {
  /// What ends a record, and any other message on the same pipe.
  package static let terminator: UInt8 = 0x1E
  private static let separator: UInt8 = 0x1F

  /// The plugin, as the user named it.
  package let source: String
  package let library: String
  /// The stack's frames in that library, innermost first.
  package let offsets: [Int]
  /// If the stack has no frame in any plugin: the plugins that were loaded.
  package let suspects: [String]
  private let signal: Int32

  /// Reads a record, with or without its terminators.
  package init?(record: some Collection<UInt8>) {
    let fields = record.filter { $0 != Self.terminator }.split(separator: Self.separator).map {
      String(systemBytes: $0)
    }
    guard fields.count > 3, let signal = Int32(fields[0]) else { return nil }
    self.signal = signal
    source = fields[1]
    library = fields[2]
    offsets = fields.dropFirst(3).compactMap { Int($0) }
    suspects = Set(fields.dropFirst(3).filter { $0.first == "/" }.map { String($0.dropFirst()) }).sorted()
  }

  /// The trap after which this process was started afresh to tell of it, if that is so.
  package static var inherited: PluginTrap? {
    Environment.value("TWANG_TRAP").flatMap { PluginTrap(record: $0.systemBytes) }
  }

  package var isLoop: Bool { signal == SIGALRM || signal == SIGPROF }
  package var isBadAccess: Bool { signal == SIGSEGV || signal == SIGBUS }

  package static func watch(library: String, source: String) {
    twang_trap_watch(library.systemString, source.systemString)
  }

  /// Has the record written to `descriptor`, for a process that another one looks after. It leaves no core file.
  package static func report(to descriptor: Descriptor) {
    var none = rlimit()
    setrlimit(Int32(RLIMIT_CORE.rawValue), &none)
    twang_trap_report_to(descriptor.number)
  }

  /// Gives the plugins so much time until the next call, or with zero any time.
  package static func allow(seconds: Int) {
    twang_trap_allow(Int32(seconds))
  }
}
