import TwangStrings

/// One command of the program, such as `twang render`: its help, its flags and what it does.
package struct Subcommand: Sendable {
  /// It is empty for the command that runs when none is named.
  package let name: String
  package let run: @Sendable (Arguments) throws(Problem) -> Void
  let summary: String
  /// What follows the name in the usage line.
  let usage: String
  let takesOperand: Bool
  let operandChoices: [String]
  let flags: [Flag]
  /// Lines that follow the flags in the help. They are computed only when the help is shown.
  let notes: @Sendable () -> [String]

  package init(
    _ name: String, summary: String, usage: String = "[FLAG]...", takesOperand: Bool = false,
    operandChoices: [String] = [], flags: [Flag] = [], notes: @autoclosure @escaping @Sendable () -> [String] = [],
    run: @escaping @Sendable (Arguments) throws(Problem) -> Void
  ) {
    self.name = name
    self.summary = summary
    self.usage = usage
    self.takesOperand = takesOperand
    self.operandChoices = operandChoices
    self.flags = flags + [.help, .version]
    self.notes = notes
    self.run = run
  }

  var isDefault: Bool { name.isEmpty }
  /// Such as `twang render`.
  var invocation: String { "twang \(name)".trimmed }

  func flag(spelled spelling: String) -> Flag? { flags.first { $0.spellings.contains(spelling) } }
}

extension [Subcommand] {
  var named: [Subcommand] { filter { !$0.isDefault } }
}
