import MenuSearch
import TwangCommandLine
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem

/// `twang menu`.
package enum MenuCommand {
  static let name: String = "menu"
  package static let subcommand: Subcommand = Subcommand(
    name, summary: "Pick a line or launch an application, in a menu on the desktop",
    flags: [
      .prompt, .promptOnly, .mesg, .placeholderText, .select, .index, .password, .onlyMatch, .withNth, .acceptNth,
      .matchNth, .nthDelimiter, .matchMode, .noSort, .noRunIfEmpty, .noExitOnFocusLoss, .apps, .terminal, .rowsFrom,
      .resident, .edge, .width, .monitor,
      .iconTheme, .set, .preset, .theme, .reducedMotion,
    ],
    notes: ForeignFlags.helpNotes
  ) { arguments throws(Problem) in try run(arguments) }

  private static func run(_ arguments: Arguments) throws(Problem) -> Never {
    let options = try options(from: arguments)
    Renderer.warmUp()
    let loop = EventLoop()
    let session = try MenuSession(options, loop: loop, signalWatcher: SignalWatcher(loop: loop))
    guard case .chosen(let line, let status) = try session?.run() else { Console.exit(status: 1) }
    try withExtendedLifetime(session) { () throws(Problem) in try Console.result(bytes: line) }
    Console.exit(status: status)
  }

  private static func options(from arguments: Arguments) throws(Problem) -> MenuOptions {
    try arguments.forbid(.apps, with: [.rowsFrom, .index, .password])
    try arguments.forbid(.password, with: Flag.notForPasswords)
    var options = MenuOptions()
    if let command = arguments.value(.rowsFrom) { options.source = .command(command) }
    if arguments.has(.promptOnly), options.source == .standardInput { options.source = .nothing }
    if arguments.has(.apps) { options.source = .applications }
    if arguments.has(.password) { options.source = .secret }
    options.prompt = arguments.value(.promptOnly) ?? arguments.value(.prompt) ?? ""
    options.message = arguments.value(.mesg) ?? ""
    options.placeholder = arguments.value(.placeholderText)
    options.selection = arguments.value(.select)
    options.width = try arguments.whole(.width, in: 1...10_000)
    options.terminal = arguments.value(.terminal)
    if options.source != .applications { options.columns = try columns(from: arguments) }
    options.matching = try matching(from: arguments)
    options.printsIndex = arguments.has(.index)
    options.takesFreeText = !arguments.has(.onlyMatch)
    options.cancelsIfEmpty = arguments.has(.noRunIfEmpty)
    options.cancelsOnFocusLoss = !arguments.has(.noExitOnFocusLoss)
    options.isResident = arguments.has(.resident)
    options.output = arguments.value(.monitor)
    options.iconTheme = arguments.value(.iconTheme)
    options.appearance = try arguments.appearance
    options.settings = try usualSettings() + settings(from: arguments)
    return options
  }

  private static func columns(from arguments: Arguments) throws(Problem) -> Columns {
    func pattern(_ flag: Flag) throws(Problem) -> Columns.Pattern? {
      guard let text = arguments.value(flag) else { return nil }
      return try Columns.Pattern(text, flag: arguments.spelling(of: flag))
    }
    var columns = Columns()
    columns.shown = try pattern(.withNth)
    columns.searched = try pattern(.matchNth)
    columns.printed = try pattern(.acceptNth)
    guard let text = arguments.value(.nthDelimiter), text != #"\t"# else { return columns }
    guard text.utf8.count == 1, let delimiter = text.utf8.first else {
      throw .misuse("\(arguments.spelling(of: .nthDelimiter)) needs one ASCII character, not \(text.quoted)")
    }
    columns.delimiter = delimiter
    return columns
  }

  private static func matching(from arguments: Arguments) throws(Problem) -> Matching {
    let name = arguments.value(.matchMode) ?? "exact"
    guard Flag.matchMode.choices.contains(name) else {
      throw .unknown(arguments.spelling(of: .matchMode), name, among: Flag.matchMode.choices)
    }
    let sorts = !arguments.has(.noSort)
    if name == "fzf" { return Matching(.letters, sorts: sorts) }
    if name == "fuzzy" { return Matching(.typos, sorts: sorts) }
    return Matching(arguments.has(.apps) ? .applications : .words, sorts: sorts)
  }

  /// The settings in `menu.preset`. A mistake there is only a warning, as a key binding must still open the menu.
  private static func usualSettings() -> [Setting] {
    guard let path = Environment.configFolder.map({ $0 + "/menu.preset" }), Files.exists(path) else { return [] }
    do throws(Problem) {
      if let cause = Files.obstacle(toReading: path) { throw Problem("cannot read \(path): \(cause)") }
      let bytes = try Files.read(path, megabytes: Preset.largestMegabytes)
      var hasWarned = false
      return try Preset.read(bytes, file: path, for: MenuOptions.declarations) { mistake in
        if !hasWarned { Console.message(mistake.description) }
        hasWarned = true
      }
    } catch {
      Console.message(error.description)
      return []
    }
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
