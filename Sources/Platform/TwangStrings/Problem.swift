/// A failure that is told to the user in one line.
package struct Problem: Error, Equatable, CustomStringConvertible {
  /// How a command ends because of it.
  package enum Ending: Equatable, Sendable {
    case failure
    /// The command line was wrong.
    case misuse
    case signal(Int32)
  }

  package let description: String
  package let ending: Ending

  package init(_ description: String, ending: Ending = .failure) {
    self.description = description
    self.ending = ending
  }

  package static func misuse(_ description: String) -> Problem { Problem(description, ending: .misuse) }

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
