import TwangCairo
import TwangServices
import TwangSystem
import TwangText

/// Work that the menu gives to another twang process. GIO's threads and the image loaders' memory end with that, and
/// neither a slow disk nor a broken file can stop a menu that has the keyboard.
package enum MenuHelper {
  case listApplications
  case launch(id: String, activationToken: String?)
  case icons(side: Int, theme: String?, names: [String])

  private static let flag: String = "--menu-helper"

  /// Reads ``commandLine`` back, without the program's name.
  package init?(arguments: [String]) {
    guard arguments.count >= 2, arguments[0] == Self.flag else { return nil }
    let third = arguments.dropFirst(3).first.flatMap { $0.isEmpty ? nil : $0 }
    switch (arguments[1], arguments.dropFirst(2).first) {
    case ("list", _): self = .listApplications
    case ("launch", let id?): self = .launch(id: id, activationToken: third)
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
      case .launch(let id, let token): ["launch", id, token ?? ""]
      case .icons(let side, let theme, let names): ["icons", String(side), theme ?? ""] + names
      }
    return [Environment.runningProgram, Self.flag] + words
  }

  package func run() throws(Problem) {
    switch self {
    case .listApplications: try Console.result(bytes: Self.applicationLines())
    case .launch(let id, let token):
      try InstalledApplication.launch(id: id, activationToken: token)
      var counts = LaunchCounts()
      // The launch has worked, even if a full disk forgets it.
      try? counts.noteLaunch(of: id)
    case .icons(let side, let name, let names):
      let theme = IconTheme(named: name ?? IconTheme.chosenName, side: side)
      for name in names {
        let pixels = theme.file(for: name).flatMap { try? ImageFiles.thumbnail(of: $0, side: side) }
        try Console.result(bytes: pixels.map { [1] + $0 } ?? [0])
      }
    }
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
        options: ["info": $0.id, "icon": $0.icon.printable, "meta": $0.keywords.joined(separator: " ").printable])
    }
  }
}
