import TwangCommandLine
import TwangMenu
import TwangStrings
import TwangSystem

@main
enum EntryPoint {
  static func main() {
    Environment.prepareForCommand()
    do throws(Problem) { try run(Environment.arguments) } catch { Console.exit(with: error) }
  }

  private static func run(_ words: [String]) throws(Problem) {
    if let trap = PluginTrap.inherited { throw Problem(trap.explanation()) }
    if let helper = MenuHelper(arguments: words) { return try helper.run() }
    let arguments = try Arguments(words, calledName: Environment.calledName)
    if arguments.has(.help) { return try Console.result(Help.text(for: arguments.command)) }
    if arguments.has(.version) { return try Console.result("twang \(Help.version)") }
    switch arguments.command {
    case .run: try RunCommand(arguments).run()
    case .browse: try BrowseCommand.run(arguments)
    case .list: try ListCommand.run(arguments)
    case .render: try RenderCommand(arguments).run()
    case .new: try NewCommand.run(arguments)
    case .check: try CheckCommand(arguments).run()
    case .handoff: try HandoffCommand.run(arguments)
    case .menu: try MenuCommand.run(arguments)
    case .completions: try Console.result(Completions(choices: \.choices).script(for: arguments.operand))
    }
  }
}
