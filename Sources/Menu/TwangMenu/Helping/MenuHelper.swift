import MenuApplications
import MenuSearch
import TwangRenderer
import TwangStrings
import TwangSystem

/// Work that the menu runs in a separate twang process. GIO's threads and the image loaders' memory end with that
/// process. Neither a slow disk nor a broken file can block the menu while it holds the keyboard.
package enum MenuHelper {
  case listApplications
  /// `menu` is the menu's process id. The application gets that process's environment, because the shell between the
  /// menu and the helper may have dropped some variables.
  case launch(id: String, activationToken: String?, terminal: String?, menu: Int32)
  case icons(side: Int, theme: String?, names: [String])

  private static let flag: String = "--menu-helper"
  /// An application with at least this many launches ranks higher in a search.
  private static let frequentUse: Int = 2

  /// Reads ``commandLine`` back, without the program's name.
  package init?(arguments: [String]) {
    guard arguments.count >= 2, arguments[0] == Self.flag else { return nil }
    let third = arguments.dropFirst(3).first.flatMap { $0.isEmpty ? nil : $0 }
    switch (arguments[1], arguments.dropFirst(2).first) {
    case ("list", _): self = .listApplications
    case ("launch", let id?):
      guard arguments.count == 6, let menu = Int32(arguments[5]) else { return nil }
      self = .launch(id: id, activationToken: third, terminal: arguments[4].isEmpty ? nil : arguments[4], menu: menu)
    case ("icons", let side?):
      guard let side = Int(side), (1...1024).contains(side) else { return nil }
      self = .icons(side: side, theme: third, names: Array(arguments.dropFirst(4)))
    default: return nil
    }
  }

  var commandLine: [String] {
    let words: [String] =
      switch self {
      case .listApplications: ["list"]
      case .launch(let id, let token, let terminal, let menu):
        ["launch", id, token ?? "", terminal ?? "", String(menu)]
      case .icons(let side, let theme, let names): ["icons", String(side), theme ?? ""] + names
      }
    return [Environment.runningProgram, Self.flag] + words
  }

  package func run() throws(Problem) {
    switch self {
    case .listApplications: try Console.result(bytes: Self.applicationLines())
    case .launch(let id, let token, let terminal, let menu):
      try ApplicationLaunch(
        activationToken: token, terminal: terminal, variables: Environment.variables(ofProcess: menu)
      ).start(id)
      // The launch has succeeded, even if a full disk keeps it from being counted.
      try? LaunchCounts.noteLaunch(of: id)
    case .icons(let side, let name, let names):
      let theme = IconTheme(named: name ?? IconTheme.chosenName, side: side)
      for name in names { try Console.result(bytes: Self.answer(for: name, in: theme, side: side)) }
    }
  }

  /// The reply for the first readable file of the icon `name`, which may be a comma-separated list of names.
  private static func answer(for name: String, in theme: IconTheme, side: Int) -> [UInt8] {
    for icon in [name] + (name.contains(",") ? name.split(separator: ",").map(\.trimmed) : []) {
      for file in theme.files(for: icon) {
        guard let pixels = try? ImageFiles.thumbnail(of: file, side: side) else { continue }
        let isSymbolic = Files.name(of: file).contains("symbolic.")
        return [(isSymbolic ? IconLoader.Answer.symbol : .picture).rawValue] + pixels
      }
    }
    return [IconLoader.Answer.none.rawValue]
  }

  /// The most often launched first, and then by name.
  private static func applicationLines() -> [UInt8] {
    let counts = LaunchCounts()
    var folding = Folding()
    let ranked = InstalledApplication.all().map { application in
      (order: (-counts[application.id], String(decoding: folding.fold(application.name), as: UTF8.self)), application)
    }
    return ranked.sorted { $0.order < $1.order }.map(\.1).filter { !$0.id.contains(where: \.isNewline) }.flatMap {
      MenuLine.bytes(
        text: "\($0.name.printable)\t\($0.genericName.printable)",
        options: [
          "info": $0.id, "icon": $0.icon.printable, "meta": $0.keywords.joined(separator: " ").printable,
          "frequent": counts[$0.id] >= frequentUse ? "true" : "",
        ])
    }
  }
}
