import TwangCairo
import TwangMenu
import TwangStage
import TwangSystem
import TwangText

/// `twang menu`.
enum MenuCommand {
  static func run(_ arguments: Arguments) throws(Problem) -> Never {
    let options = try options(from: arguments)
    Renderer.warmUp()
    let loop = EventLoop()
    let session = try MenuSession(options, loop: loop, interruption: Interruption(loop: loop))
    guard case .chosen(let line) = try session.run() else { Console.exit(status: 1) }
    try withExtendedLifetime(session) { () throws(Problem) in try Console.result(bytes: line) }
    Console.exit(status: 0)
  }

  private static func options(from arguments: Arguments) throws(Problem) -> MenuOptions {
    try arguments.forbid(.apps, with: [.rowsFrom, .index, .password])
    try arguments.forbid(.password, with: Flag.notForPasswords)
    var options = MenuOptions()
    if let command = arguments.value(.rowsFrom) { options.source = .command(command) }
    if arguments.has(.apps) { options.source = .applications }
    if arguments.has(.password) { options.source = .secret }
    options.prompt = arguments.value(.prompt) ?? ""
    options.printsIndex = arguments.has(.index)
    options.takesFreeText = !arguments.has(.onlyMatch)
    options.isResident = arguments.has(.resident)
    options.output = arguments.value(.monitor)
    options.iconTheme = arguments.value(.iconTheme)
    options.appearance = try arguments.appearance
    options.settings = try settings(from: arguments)
    return options
  }

  private static func settings(from arguments: Arguments) throws(Problem) -> [Setting] {
    let texts = arguments.values(.set) + arguments.values(.edge).map { "edge=\($0)" }
    guard arguments.has(.preset) || !texts.isEmpty else { return [] }
    let declarations = MenuOptions.declarations
    let preset = try arguments.value(.preset).map { path throws(Problem) in
      try Preset.read(Files.read(path, megabytes: Preset.largestMegabytes), file: path, for: declarations)
    }
    return try (preset ?? []) + texts.map { text throws(Problem) in try Setting(reading: text, for: declarations) }
  }
}
