import TwangCommandLine
import TwangStrings
import TwangSystem

/// `twang completions`.
enum CompletionsCommand {
  static let subcommand: Subcommand = Subcommand(
    "completions", summary: "Print a completion script for a shell", usage: Completions.shells.joined(separator: "|"),
    takesOperand: true, operandChoices: Completions.shells
  ) { arguments throws(Problem) in try run(arguments) }

  private static func run(_ arguments: Arguments) throws(Problem) {
    try Console.result(Completions(for: EntryPoint.commands).script(for: arguments.operand))
  }
}
