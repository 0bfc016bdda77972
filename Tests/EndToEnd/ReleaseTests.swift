import Foundation
import Rig
import Testing

/// Holds this version to what users of a release may have. See Tests/Released/README.md.
@Suite struct ReleaseTests {
  private static let folder: String = "Tests/Released/3741f7c"

  private func copyRelease(to scratch: Scratch) throws {
    try scratch.require(["cp", "-r", "\(Project.root)/\(Self.folder)/.", "."])
    scratch.environment["PATH"] = Project.products + ":" + (scratch.environment["PATH"] ?? "")
    scratch.environment["FONTCONFIG_FILE"] = scratch["fonts.conf"]
  }

  private func lines(of file: String) throws -> [String] {
    try Project.text("\(Self.folder)/\(file)").split(separator: "\n").filter { !$0.hasPrefix("#") }.map(String.init)
  }

  /// Versions of Cairo differ a little in their anti-aliasing.
  private func matches(_ frame: Frame, _ name: String) throws -> Bool {
    try frame.difference(from: Frame(png: "\(Project.root)/\(Self.folder)/frames/\(name)"), tolerance: 20) == 0
  }

  @Test func everyCommandWorksAndDrawsTheSame() throws {
    let scratch = try Scratch()
    try copyRelease(to: scratch)
    for line in try lines(of: "commands.txt") { try scratch.require(["sh", "-c", line]) }
    let fromWindows = ["app-", "rows-from"]
    for name in try scratch.names(in: "frames") where !fromWindows.contains(where: name.hasPrefix) {
      #expect(try matches(Frame(png: scratch[name]), name), "\(name)")
    }

    let today = try scratch.require(["twang", "list", "--json", "--plugin", "plugins/Gallery"])
    let released = try scratch.read("list.json")
    #expect(try JSON(released).isPart(of: JSON(today)))
    #expect(try !JSON(released.replacing("0.57", with: "0.58")).isPart(of: JSON(today)))
  }

  @Test func everyWindowOpensAndShowsTheSame() throws {
    for line in try lines(of: "windows.txt") {
      let compositor = try ScriptedCompositor()
      try copyRelease(to: compositor.scratch)
      let client = try compositor.launch(program: ["sh", "-c", "exec " + line])
      try compositor.wait(for: "the first commit") { compositor.count(of: "wl_surface.commit") > 0 }
      try compositor.configure(300, 400)
      if let name = line.firstMatch(of: /# (\S+\.png)$/)?.1 {
        try compositor.wait(for: "\(name)") { try matches(compositor.frame, String(name)) }
      }
      compositor.send("xdg_toplevel.close")
      try compositor.wait(for: "the exit") { client.status != nil }
      #expect(client.status == 0 && client.errorLines == [] && compositor.violations == [], "\(line)")
    }
  }

  @Test func theApplicationWorksAndLooksTheSame() throws {
    let compositor = try ScriptedCompositor()
    try copyRelease(to: compositor.scratch)
    let client = try compositor.open(program: [Project.products + "/released-application"], width: 300, height: 400)
    func expect(_ name: String) throws {
      try compositor.wait(for: name) { try matches(compositor.frame, "app-\(name).png") }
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
    #expect(client.status == 0 && client.output == "Chose Archive\n")
  }

  @Test func theAPICheckFindsWhatIsGoneAndWantsAReason() throws {
    let scratch = try Scratch()
    let rename = #"mkdir old && zcat "$0" | sed s/hairline/rule/g | gzip > old/api.json.gz"#
    try scratch.require(["sh", "-c", rename, "\(Project.root)/\(Self.folder)/api.json.gz"])
    func complaints(allowing entry: String) throws -> String {
      try scratch.write(entry, to: "allowed-api-changes.txt")
      let run = try scratch.run([Project.root + "/scripts/check-api", Project.products + "/Modules", "."])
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
