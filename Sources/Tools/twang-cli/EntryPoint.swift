import TwangAuthoring
import TwangCommandLine
import TwangCommands
import TwangMenu
import TwangStrings
import TwangSystem

@main
enum EntryPoint {
  /// In the order of the help. The first is the default.
  static let commands: [Subcommand] = [
    RunCommand.subcommand, BrowseCommand.subcommand, ListCommand.subcommand, RenderCommand.subcommand,
    NewCommand.subcommand, CheckCommand.subcommand, HandoffCommand.subcommand, MenuCommand.subcommand,
    CompletionsCommand.subcommand,
  ]

  static func main() {
    Environment.prepareForCommand()
    do throws(Problem) { try run(Environment.arguments) } catch { Console.exit(with: error) }
  }

  private static func run(_ words: [String]) throws(Problem) {
    if let trap = PluginTrap.inherited { throw Problem(trap.explanation()) }
    if let helper = MenuHelper(arguments: words) { return try helper.run() }
    let translator = ForeignFlagTranslator(calledName: Environment.calledName)
    let impliedCommand = translator.isStandingIn ? [translator.commandName] : []
    let arguments = try Arguments(impliedCommand + words, commands: commands, translator: translator)
    if arguments.has(.help) {
      try Console.result(Help.text(for: arguments.command, among: commands))
    } else if arguments.has(.version) {
      try Console.result("twang \(Help.version)")
    } else {
      try arguments.command.run(arguments)
    }
  }
}
