import Foundation
import Rig
import Testing
import Waiting

/// Holds what scripts that follow the manual rely on. See Tests/Fixtures/README.md.
@Suite(.waits) struct ScriptedUseTests {
  @Test func theListStillHasEveryEffectAndParameter() throws {
    let today = try Scratch().require([Project.twang, "list", "--json"])
    var released = try Project.text("Tests/Fixtures/1.2/list.json")
    // The changelog names these new defaults.
    for (name, old, new) in [("ring-width", "1", "2"), ("fade", "1", "0.6"), ("brightness", "0.4", "0.7")] {
      let entry = #"\#(name)", "type": "number", "default": "#
      released.replace(entry + old + ",", with: entry + new + ",")
    }
    #expect(try JSON(released).isPart(of: JSON(today)))
    #expect(try !JSON(released.replacing("0.57", with: "0.58")).isPart(of: JSON(today)))
  }

  @Test(arguments: try Fixtures.lines(of: "windows.txt"))
  func theWindowOpensAndEndsWell(command: String) throws {
    let compositor = try ScriptedCompositor()
    try Fixtures.copy(to: compositor.scratch)
    let client = try compositor.launch(program: ["sh", "-c", "exec " + command])
    try compositor.wait(for: "the first commit") { compositor.count(of: "wl_surface.commit") > 0 }
    try compositor.configure(300, 400)
    compositor.send("xdg_toplevel.close")
    try compositor.wait(for: "the exit") { client.status != nil }
    #expect(client.status == 0)
    #expect(client.errorLines == [])
    #expect(compositor.violations == [])
  }

  @Test(arguments: [
    ("1.1", "Bell", "3 bell.desktop\n1 chime.desktop\n"),
    ("1.2", "Sample", "1 abacus.desktop\n3 sample bell.desktop\n"),
  ])
  func storedLaunchCountsRankTheApplicationsAndAreKept(release: String, mostUsed: String, counts: String) throws {
    let sway = try Sway(width: 640, height: 480)
    let scratch = sway.scratch
    try Fixtures.copy(to: scratch)
    try scratch.require(["install", "-D", release + "/launches", ".state/twang/launches"])
    let folders = ["XDG_DATA_HOME": scratch["menu"], "XDG_DATA_DIRS": scratch["none"]]
    let menu = try sway.pick("exec twang menu --apps", with: folders)
    try sway.hand.tap(.enter)
    #expect(try menu.wait() == 0)
    try waitUntil("the most used application") { scratch.exists("started-" + mostUsed) }
    #expect(try scratch.read(".state/twang/launches") == counts)
  }

  @Test func everyMenuGivesTheSameAnswer() throws {
    let sway = try Sway(width: 640, height: 480)
    let scratch = sway.scratch
    try Fixtures.copy(to: scratch)
    try scratch.require(["ln", "-s", Project.twang, "dmenu"])
    // The trace tells when the menu has the keyboard, whatever it looks like.
    let environment = ["XDG_DATA_HOME": scratch["menu"], "XDG_DATA_DIRS": scratch["none"], "WAYLAND_DEBUG": "client"]
    for line in try Fixtures.lines(of: "menus.txt") {
      let (_, command, keys, escaped, status) = try #require(line.wholeMatch(of: /(.*) # "(.*)" "(.*)" (\d+)/)).output
      let output = String(escaped.replacing("\\n", with: "\n").replacing("\\t", with: "\t"))
      let menu = try scratch.start(["sh", "-c", "exec " + command], with: environment)
      let isResident = command.contains("--resident")
      if isResident {
        try waitUntil("the strip") { menu.errors.contains(".attach(wl_buffer") }
        menu.send(SIGUSR1)
      }
      try waitUntil("the keyboard") { keys.isEmpty || menu.errors.contains(/wl_keyboard.\d+\.enter/) }
      try sway.hand.type(String(keys.replacing("\\n", with: "\n").replacing("\\e", with: "\u{1B}")))
      if isResident {
        try waitUntil("the answer") { !menu.output.isEmpty }
        menu.send(SIGTERM)
      }
      #expect(try menu.wait() == Int32(status), "\(line)")
      #expect(menu.output == output, "\(line)")
    }
  }
}

private enum JSON: Decodable, Equatable {
  case flag(Bool)
  case number(Double)
  case text(String)
  case list([JSON])
  case object([String: JSON])

  init(_ text: String) throws {
    self = try JSONDecoder().decode(JSON.self, from: Data(text.utf8))
  }

  init(from decoder: any Decoder) throws {
    if let flag = try? Bool(from: decoder) {
      self = .flag(flag)
    } else if let number = try? Double(from: decoder) {
      self = .number(number)
    } else if let text = try? String(from: decoder) {
      self = .text(text)
    } else if let list = try? [JSON](from: decoder) {
      self = .list(list)
    } else {
      self = .object(try [String: JSON](from: decoder))
    }
  }

  /// Whether `other` has all of this, with lists in the same order, and perhaps more.
  func isPart(of other: JSON) -> Bool {
    switch (self, other) {
    case (.object(let fields), .object(let others)):
      return fields.allSatisfy { name, value in others[name].map(value.isPart) ?? false }
    case (.list(let items), .list(let others)):
      var rest = others[...]
      for item in items {
        guard let index = rest.firstIndex(where: item.isPart) else { return false }
        rest = rest[(index + 1)...]
      }
      return true
    default: return self == other
    }
  }
}
