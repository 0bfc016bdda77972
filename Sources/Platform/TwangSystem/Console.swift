import CLinux
import Glibc
import TwangStrings

/// Standard output for results, and standard error for messages.
package enum Console {
  package static var showsProgress: Bool { isatty(STDERR_FILENO) == 1 }

  package static func result(_ text: String) throws(Problem) {
    try result(bytes: (text + "\n").systemBytes)
  }

  package static func result(bytes: [UInt8]) throws(Problem) {
    guard Descriptor.write(bytes, to: STDOUT_FILENO) else { throw .system("cannot write to standard output") }
  }

  /// Standard input, unless it is a terminal, at which nobody would know to type.
  package static func input() throws(Problem) -> Descriptor? {
    guard isatty(STDIN_FILENO) == 0 else { return nil }
    return try Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3), orFail: "cannot read standard input")
  }

  /// Says one line, whatever the text holds.
  package static func message(_ text: String) {
    raw("twang: \(text.printable)\n")
  }

  package static func raw(_ text: String) {
    Descriptor.write(Array(text.utf8), to: STDERR_FILENO)
  }

  package static func exit(status: Int32) -> Never { Glibc.exit(status) }

  /// Tells the problem and ends the process with its status.
  package static func exit(with problem: Problem) -> Never {
    message(problem.description)
    switch problem.ending {
    case .failure: Glibc.exit(1)
    case .misuse: Glibc.exit(2)
    case .signal(let number):
      // A shell stops its loop only for a command that died of the signal.
      signal(number, SIG_DFL)
      raise(number)
      Glibc.exit(128 + number)
    }
  }
}

extension Problem {
  /// A failed system call, with the C library's words for `code`.
  package static func system(_ action: String, code: Int32 = errno) -> Problem {
    Problem("\(action): \(String(cString: strerror(code)))")
  }
}
