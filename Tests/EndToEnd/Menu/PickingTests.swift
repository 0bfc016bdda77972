import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct PickingTests {
  private static let numbers: String = (0..<100).map { "line \($0)\n" }.joined()

  private let sway: Sway

  init() throws {
    sway = try Sway(width: 640, height: 480)
  }

  @Test func rowsArriveAsTheyAreReadAndNoneMakeAPrompt() throws {
    try sway.scratch.require(["mkfifo", "pipe"])
    let pipe = open(sway.scratch["pipe"], O_RDWR | O_CLOEXEC)
    defer { close(pipe) }
    let client = try sway.pick("menu <pipe", hasRows: false)
    #expect(write(pipe, "first\nsec", 9) == 9)
    try sway.wait(for: "a row") { $0[345, 76] != Sway.menuPage }
    #expect(write(pipe, "ond\n", 4) == 4)
    try sway.hand.type("nd\n")
    #expect(try client.wait() == 0)
    #expect(client.output == "second\n")
    #expect(try sway.answer(from: "") { try $0.type("any text\n") } == "any text\n")
  }

  @Test func theLineIsPrintedByteForByte() throws {
    let long =
      Array("<b>$(x)\t\u{1B}[1mpreview ".utf8) + [0xFF, 0xE9, 0] + Array(repeating: 0x61, count: 200_000) + [13]
    try sway.scratch.write(Data(Array("other\n".utf8) + long), to: "odd")
    let client = try sway.pick("menu <odd")
    try sway.hand.type("preview\n")
    #expect(try client.wait() == 0)
    #expect(Array(client.outputData) == long + [10])
  }

  @Test func everyWordMustOccurAndTheBestComeFirst() throws {
    let lines = "un Café noir\nCAFÉ crème\ncafe\nthé\n"
    for (downs, expected) in ["cafe\n", "CAFÉ crème\n", "un Café noir\n", "un Café noir\n"].enumerated() {
      let answer = try sway.answer(from: lines) { hand in
        try hand.type("cafe")
        for _ in 0..<downs { try hand.tap(.down) }
        try hand.tap(.enter)
      }
      #expect(answer == expected)
    }
    #expect(try sway.answer(from: lines) { try $0.type("noir caf\n") } == "un Café noir\n")
  }

  @Test func returnActsOnAllThatWasTyped() throws {
    let many = (0..<50_000).map { "sample \($0)\n" }.joined()
    let client = try sway.pick(from: many)
    // Return waits only a second for lines that are still coming.
    try waitUntil("all lines to be read") {
      let input = try String(contentsOfFile: "/proc/\(client.pid)/fdinfo/0", encoding: .utf8)
      return input.hasPrefix("pos:\t\(many.utf8.count)\n")
    }
    try sway.hand.type("49999\nmore\n")
    #expect(try client.wait() == 0)
    #expect(client.output == "sample 49999\n")
    #expect(try sway.answer(from: many) { try $0.type("none\n") } == "none\n")
    let typed = try sway.answer(from: many) { hand in
      try hand.type("sam")
      try hand.tap(.enter, shift: true)
    }
    #expect(typed == "sam\n")
  }

  @Test func keysMoveCompleteAndEdit() throws {
    let moved = try sway.answer(from: Self.numbers) { hand in
      for key in [.up, .pageDown, .pageDown, .pageUp, .down, .down, .up] as [VirtualHand.Key] { try hand.tap(key) }
      for key in [.n, .n, .p] as [VirtualHand.Key] { try hand.tap(key, control: true) }
      try hand.tap(.tab)
      try hand.tap(.backSpace)
      try hand.type("4\n")
    }
    #expect(moved == "line 14\n")
    let edited = try sway.answer(from: "") { hand in
      try hand.type("gone")
      try hand.tap(.u, control: true)
      try hand.type("abcd word")
      try hand.tap(.w, control: true)
      for key in [.backSpace, .home, .delete, .right, .one, .end, .left, .two, .enter] as [VirtualHand.Key] {
        try hand.tap(key)
      }
    }
    #expect(edited == "b1c2d\n")
  }

  @Test func textIsPastedAndComposed() throws {
    let copier = try sway.scratch.start(["wl-copy", "--foreground", "pasted ✓\n"])
    try waitUntil("the clipboard") { try sway.scratch.run(["wl-paste"]).output.hasPrefix("pasted") }
    try sway.hand.setKeymap(symbols: "pc+us(intl)", in: sway.scratch)
    let answer = try sway.answer(from: "") { hand in
      try hand.tap(.v, control: true)
      try hand.type(" caf'e\n")
    }
    #expect(answer == "pasted ✓ café\n")
    #expect(copier.status == nil)
  }

  @Test func everyWayToCancelEndsWithStatusOne() throws {
    let hand = sway.hand
    let ways: [(Program) throws -> Void] = [
      { _ in try hand.tap(.escape) }, { _ in try hand.tap(.c, control: true) }, { _ in try hand.click(500, 200) },
      { _ in try hand.drag(from: (300, 200), to: (100, 200), releasing: true) }, { $0.send(SIGTERM) },
    ]
    for cancel in ways {
      let client = try sway.pick(from: Self.numbers)
      try cancel(client)
      #expect(try client.wait() == 1)
      #expect(client.output == "")
      #expect(client.errorLines == [])
    }
    try sway.waitForNoMenu()
    for flags in [["--nonsense"], ["--edge", "top"], ["--apps", "--index"], ["-l"], ["--set", "width=1"]] {
      let client = try sway.scratch.run([Project.twang, "menu"] + flags)
      #expect(client.status == 2, "\(flags)")
      #expect(client.errorLines.count == 1, "\(flags)")
    }
  }

  @Test func aClickChoosesAndADragOnlyScrolls() throws {
    #expect(try sway.answer(from: Self.numbers) { try $0.click(200, 135) } == "line 2\n")
    let client = try sway.pick(from: Self.numbers)
    try sway.hand.drag(from: (200, 400), to: (200, 140))
    try sway.hand.putDown()
    try client.waitUntilAsleep()
    #expect(client.status == nil)
    try sway.hand.click(200, 76)
    #expect(try client.wait() == 0)
    #expect(client.output == "line 8\n")
  }

  @Test func iconsComeFromAPathOrTheThemeAndAMissingOneLeavesTheLetter() throws {
    func square(_ color: String) -> String {
      "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><path d='M0 0h8v8H0z' fill='\(color)'/></svg>"
    }
    let scratch = sway.scratch
    try scratch.write(square("#f00"), to: "red.svg")
    try scratch.write("<svg", to: "broken.svg")
    try scratch.write("[Icon Theme]\nInherits=parent\n", to: ".data/icons/sample/index.theme")
    try scratch.write(
      "[Icon Theme]\nDirectories=small,large\n[small]\nSize=16\n[large]\nSize=48\n",
      to: ".data/icons/parent/index.theme")
    try scratch.write(square("#00f"), to: ".data/icons/parent/small/sample.svg")
    try scratch.write(square("#0f0"), to: ".data/icons/parent/large/sample.svg")
    try scratch.write("<svg", to: ".data/icons/parent/large/hidden.svg")
    try scratch.write(square("#00f"), to: ".data/icons/parent/small/hidden.svg")
    try scratch.write(square("#bbb"), to: ".data/icons/parent/large/go-symbolic.svg")
    let icons = [scratch["red.svg"], scratch["broken.svg"], "missing", "missing,sample", "hidden", "go-symbolic"]
    let client = try sway.pick(from: icons.map { "a\0icon\u{1F}\($0)\n" }.joined(), "--icon-theme sample")
    try sway.hand.move(600, 400)
    try sway.wait(for: "the icons") { frame in
      (0..<6).map { frame[21, 67 + 34 * $0] } == [0xFF0000, 0x4AAFD9, 0x4AAFD9, 0x00FF00, 0x0000FF, 0x2B2228]
    }
    try sway.hand.tap(.enter)
    #expect(try client.wait() == 0)
    #expect(client.output == "a\n")
    #expect(client.errorLines == [])
  }

  @Test func flagsChangeTheAnswer() throws {
    #expect(try sway.answer(from: Self.numbers, "--index -p Sample") { try $0.type("42\n") } == "42\n")
    #expect(try sway.answer(from: Self.numbers, "--index") { try $0.type("none\n") } == "-1\n")
    let matched = try sway.answer(from: Self.numbers, "--only-match") { hand in
      try hand.type("7x\n")
      try hand.tap(.backSpace)
      try hand.tap(.enter, shift: true)
    }
    #expect(matched == "line 7\n")
  }

  @Test func aLinkNamedDmenuTakesItsFlags() throws {
    try sway.scratch.require(["ln", "-s", Project.twang, "dmenu"])
    let flags = "-i -b -f -l 9 -m 0 -fn mono -nb '#000' -nf '#fff' -sb red -sf blue -w 1 -d -dmenu --dmenu -p ''"
    let client = try sway.pick("printf 'one\\ntwo\\n' | ./dmenu \(flags)")
    try sway.hand.type("w\n")
    #expect(try client.wait() == 0)
    #expect(client.output == "two\n")
  }

  @Test func badInputAndOutputGetOneLineAndFreeTheScreen() throws {
    let causes = [
      "yes | \"$0\" menu": "standard input: the output is past the limit of 1000000 rows",
      "\"$0\" menu </": "standard input: cannot read: Is a directory",
      "printf '\\377\\376a\\0' | \"$0\" menu":
        "standard input: the lines are in UTF-16, whose line ends are not a byte; convert them to UTF-8",
      "\"$0\" menu --rows-from 'echo broken >&2; exit 3'": "--rows-from: broken",
    ]
    for (command, cause) in causes {
      let client = try sway.scratch.run(["bash", "-c", command, Project.twang])
      #expect(client.status == 1)
      #expect(client.errorLines.filter { !$0.hasPrefix("yes") } == ["twang: " + cause])
    }
    let closed = try sway.pick("echo one | menu >&-")
    try sway.hand.tap(.enter)
    #expect(try closed.wait() == 1)
    #expect(closed.errors == "twang: cannot write to standard output: Bad file descriptor\n")
    let orphan = try sway.pick(from: "one\n")
    sway.process.send(SIGKILL)
    #expect(try orphan.wait() == 1)
    #expect(orphan.errorLines == ["twang: the connection to the compositor was lost"])
  }
}
