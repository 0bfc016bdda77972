import Glibc
import TwangMessages

/// Standard output for results, and standard error for messages.
package enum Console {
  package static var showsProgress: Bool { isatty(STDERR_FILENO) == 1 }

  package static func result(_ text: String) {
    Descriptor.write(Array((text + "\n").utf8), to: STDOUT_FILENO)
  }

  /// Says one line, whatever the text holds.
  package static func message(_ text: String) {
    raw("twang: \(text.printable)\n")
  }

  package static func raw(_ text: String) {
    Descriptor.write(Array(text.utf8), to: STDERR_FILENO)
  }

  /// Tells the problem and ends the process with its status.
  package static func exit(with problem: Problem) -> Never {
    message(problem.description)
    Glibc.exit(problem.isMisuse ? 2 : 1)
  }
}

extension Problem {
  /// A failed system call, with the C library's words for `code`.
  package static func system(_ action: String, code: Int32 = errno) -> Problem {
    Problem("\(action): \(String(cString: strerror(code)))")
  }
}
