/// A failure that is told to the user in one line.
package struct Problem: Error, Equatable, CustomStringConvertible {
  package let description: String
  /// Whether the command line was wrong (exit 2), as opposed to something failing (exit 1).
  package let isMisuse: Bool

  package init(_ description: String, isMisuse: Bool = false) {
    self.description = description
    self.isMisuse = isMisuse
  }

  package static func misuse(_ description: String) -> Problem { Problem(description, isMisuse: true) }

  /// A name that is not among `choices`, with the nearest of them.
  package static func unknown(_ kind: String, _ name: some StringProtocol, among choices: [String]) -> Problem {
    let start = "unknown \(kind) \(name.quoted)"
    guard !choices.isEmpty else { return .misuse("\(start); there are none") }
    let nearest = Spelling.nearest(to: String(name), among: choices).map { "did you mean '\($0)'? " } ?? ""
    return .misuse("\(start); \(nearest)\(nearest.isEmpty ? "choices" : "Choices"): \(choices.joined(separator: ", "))")
  }

  /// The same cause, as the fault of a line in a file.
  package func at(line: Int, of file: String) -> Problem {
    Problem("\(file): line \(line): \(description)")
  }
}
