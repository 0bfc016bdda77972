import TwangMenu
import TwangMessages
import TwangSystem

Environment.prepareForCommand()
if let trap = PluginTrap.inherited { Console.exit(with: Problem(trap.explanation())) }
do throws(Problem) {
  if let helper = MenuHelper(arguments: Environment.arguments) {
    try helper.run()
    Console.exit(status: 0)
  }
  let arguments = try Arguments((Environment.calledName == "dmenu" ? ["menu"] : []) + Environment.arguments)
  if arguments.has(.help) {
    try Console.result(Help.text(for: arguments.command))
  } else if arguments.has(.version) {
    try Console.result("twang \(Help.version)")
  } else {
    switch arguments.command {
    case .run: try RunCommand(arguments).run()
    case .list: try ListCommand.run(arguments)
    case .render: try RenderCommand(arguments).run()
    case .new: try NewCommand.run(arguments)
    case .check: try CheckCommand(arguments).run()
    case .handoff: try HandoffCommand.run(arguments)
    case .menu: try MenuCommand.run(arguments)
    case .completions: try CompletionsCommand.run(arguments)
    }
  }
} catch {
  Console.exit(with: error)
}
