import Foundation
import Rig
import Testing
import Waiting

/// Holds this version to what users of a release may have. See Tests/Released/README.md.
@Suite(.waits) struct ReleaseTests {
  @Test func theListStillHasAllThatItHad() throws {
    let scratch = try Scratch()
    try Release.first.copy(to: scratch)
    let today = try scratch.require(["twang", "list", "--json", "--plugin", "plugins/Gallery"])
    let released = try scratch.read("list.json")
    #expect(try JSON(released).isPart(of: JSON(today)))
    #expect(try !JSON(released.replacing("0.57", with: "0.58")).isPart(of: JSON(today)))
  }

  @Test(arguments: Release.allCases)
  func everyWindowOpensAndShowsTheSame(release: Release) throws {
    for line in try release.lines(of: "windows.txt") {
      let compositor = try ScriptedCompositor()
      try release.copy(to: compositor.scratch)
      let client = try compositor.launch(program: ["sh", "-c", "exec " + line])
      try compositor.wait(for: "the first commit") { compositor.count(of: "wl_surface.commit") > 0 }
      try compositor.configure(300, 400)
      if let name = line.firstMatch(of: /# (\S+\.png)$/)?.1 {
        try compositor.wait(for: "\(name)") { try release.matches(compositor.frame, String(name)) }
      }
      compositor.send("xdg_toplevel.close")
      try compositor.wait(for: "the exit") { client.status != nil }
      #expect(client.status == 0, "\(line)")
      #expect(client.errorLines == [], "\(line)")
      #expect(compositor.violations == [], "\(line)")
    }
  }

  @Test func theApplicationWorksAndLooksTheSame() throws {
    let compositor = try ScriptedCompositor()
    try Release.first.copy(to: compositor.scratch)
    let client = try compositor.open(
      program: [Project.products + "/released-3741f7c-application"], width: 300, height: 400)
    func expect(_ name: String) throws {
      try compositor.wait(for: name) { try Release.first.matches(compositor.frame, "app-\(name).png") }
      try compositor.settle()
    }
    try expect("start")
    #expect(compositor.last("xdg_toplevel.set_title") == ["Released"])
    #expect(compositor.last("xdg_toplevel.set_app_id") == ["org.example.Released"])
    compositor.key(.r)
    try expect("refreshed")
    compositor.key(.r)
    try expect("failed")
    compositor.key(.tab)
    compositor.key(.m)
    try expect("menu")
    compositor.click(100, 150)
    try expect("chosen")
    compositor.key(.tab)
    try expect("wrapper")
    compositor.key(.q, control: true)
    try compositor.wait(for: "the exit") { client.status != nil }
    #expect(client.status == 0)
    #expect(client.output == "Chose Archive\n")
  }

  @Test(arguments: [
    ("application", ["app-start", "app-refreshed"], "Chose Second\n"), ("mail", ["mail-start", "mail-read"], ""),
  ])
  func thePartApplicationsWorkAndLookTheSame(name: String, pictures: [String], output: String) throws {
    let compositor = try ScriptedCompositor()
    try Release.second.copy(to: compositor.scratch)
    let client = try compositor.open(program: [Project.products + "/released-c4ab295-" + name], width: 300, height: 400)
    for picture in pictures {
      try compositor.wait(for: picture) { try Release.second.matches(compositor.frame, picture + ".png") }
      try compositor.settle()
      if picture == "app-start" { compositor.key(.r) } else { compositor.click(100, 80) }
    }
    if output.isEmpty { compositor.key(.q, control: true) }
    try compositor.wait(for: "the exit") { client.status != nil }
    #expect(client.status == 0)
    #expect(client.output == output)
  }

  @Test func everyMenuGivesTheSameAnswer() throws {
    let sway = try Sway(width: 640, height: 480)
    let scratch = sway.scratch
    try Release.second.copy(to: scratch)
    try scratch.require(["ln", "-s", Project.twang, "dmenu"])
    // The trace tells when the menu has the keyboard, whatever it looks like.
    let environment = [
      "XDG_DATA_HOME": scratch["menu/data"], "XDG_DATA_DIRS": scratch["none"], "XDG_STATE_HOME": scratch["menu/state"],
      "WAYLAND_DEBUG": "client",
    ]
    for line in try Release.second.lines(of: "menus.txt") {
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
    try waitUntil("the most used application") { scratch.exists("started-Bell") }
    #expect(try scratch.read("menu/state/twang/launches") == "3 bell.desktop\n1 chime.desktop\n")
  }

  @Test func aChangedPictureWantsAReasonAndACorrection() throws {
    let scratch = try Scratch()
    try scratch.write("# a/1.png\nb/2.png\nReason: Sample\n\nb/3.png\n", to: "allowed-picture-changes.txt")
    #expect(try Release.picture("a/1.png", in: scratch.path) == scratch["a/1.png"])
    #expect(try Release.picture("b/2.png", in: scratch.path) == scratch["corrected/b/2.png"])
    #expect(throws: RigError.self) { try Release.picture("b/3.png", in: scratch.path) }
  }

  @Test func theAPICheckFindsWhatIsGoneAndWantsAReason() throws {
    let scratch = try Scratch()
    let rename = #"mkdir old && zcat "$0" | sed s/hairline/rule/g | gzip > old/api.json.gz"#
    try scratch.require(["sh", "-c", rename, Release.first.folder + "/api.json.gz"])
    func complaints(allowing entry: String) throws -> String {
      try scratch.write(entry, to: "allowed-api-changes.txt")
      let run = try scratch.run([Project.root + "/scripts/check-api", Project.products, "."])
      #expect(run.status == 1)
      return run.errors
    }
    #expect(try complaints(allowing: "").contains("API break: Var Canvas.rule has been removed"))
    #expect(try complaints(allowing: "Var Canvas.rule has been removed").contains("needs a 'Reason:'"))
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
