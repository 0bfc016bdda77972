import Foundation
import Rig
import Testing
import Waiting

/// `twang new NAME --from EFFECT`. The install tests hold a copy of every effect to its original.
@Suite(.serialized, .waits) struct CopyTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  @Test func oneEditInTheFirstFileNarrowsTheWave() throws {
    let said = try scratch.require([Project.twang, "new", "Mine", "--from", "flowing-menu"])
    #expect(said.contains("twang --plugin Mine --watch"))
    try scratch.write(
      scratch.read("Mine/Mine.swift").replacing("spread: 1", with: "spread: 0.3"), to: "Mine/Mine.swift")
    let plum = 0x804C5F
    let usual = try scratch.render(["--effect", "flowing-menu", "--at", "0.85"])
    let narrow = try scratch.render(["--plugin", "Mine", "--at", "0.85"])
    #expect(usual[60, 240] == plum)
    #expect(narrow[60, 240] != plum)
    #expect(narrow[170, 380] == plum)
  }

  @Test func theOriginalsCreditKeepsItsName() throws {
    try scratch.require([Project.twang, "new", "Mine", "--from", "flowing-menu"])
    #expect(try scratch.read("Mine/Mine.swift").contains("Yannick Loriot's FlowingMenu"))
  }

  @Test func anEditorCanCompileTheCopy() throws {
    struct Entry: Decodable {
      let arguments: [String]
    }
    try scratch.require([Project.twang, "new", "Mine", "--from", "elastic-wave"])
    let entries = try JSONDecoder().decode([Entry].self, from: Data(scratch.read("Mine/compile_commands.json").utf8))
    #expect(entries.count == (try scratch.names(in: "Mine").count { $0.hasSuffix(".swift") }))
    #expect(try scratch.run(#require(entries.first).arguments + ["-typecheck"]).status == 0)
  }

  @Test func nothingIsOverwritten() throws {
    try scratch.write("mine", to: "Mine/Notes.txt")
    let refusal = try scratch.run([Project.twang, "new", "Mine", "--from", "sheet"])
    #expect(refusal.status == 1)
    #expect(refusal.errors.contains("Mine already exists"))
    #expect(try scratch.names(in: "Mine") == ["Notes.txt"])
  }

  @Test(arguments: [
    (["Drawer", "--from", "flowing-menu"], "'Drawer' is taken"), (["List", "--from", "sheet"], "'List' is taken"),
    (["Mine", "--from", "flowing-mneu"], "flowing-menu"),
  ])
  func aBadNameIsRefusedAndWritesNothing(words: [String], message: String) throws {
    let before = try scratch.names()
    let refusal = try scratch.run([Project.twang, "new"] + words)
    #expect(refusal.status == 2)
    #expect(refusal.errors.contains(message))
    #expect(try scratch.names() == before)
  }

  @Test func aBuiltInsNameWithoutFromIsExplained() throws {
    let said = try scratch.require([Project.twang, "new", "flowing-menu"])
    #expect(said.contains("stands in for the built-in effect flowing-menu"))
    #expect(said.contains("--from flowing-menu"))
  }
}
