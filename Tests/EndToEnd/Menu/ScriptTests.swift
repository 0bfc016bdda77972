import Foundation
import Rig
import Testing
import Waiting

/// What scripts that were written for other pickers rely on.
@Suite(.waits) struct ScriptTests {
  private static let links: [String] = ["dmenu", "dmenu-wl", "fuzzel", "wmenu"]

  private let sway: Sway

  init() throws {
    sway = try Sway(width: 640, height: 480)
    for name in Self.links { try sway.scratch.require(["ln", "-s", Project.twang, name]) }
  }

  /// Starts a shell command, and waits until its menu has the keyboard, whatever that looks like.
  private func start(_ command: String) throws -> Program {
    let script = "menu() { exec \"$0\" menu \"$@\"; }; " + command
    let client = try sway.scratch.start(["bash", "-c", script, Project.twang], with: ["WAYLAND_DEBUG": "client"])
    try waitUntil("the keyboard for \(command)") {
      guard client.status == nil else { throw RigError("it ended: \(client.errorLines.suffix(2))") }
      return client.errors.contains(/wl_keyboard.\d+\.enter/)
    }
    return client
  }

  @Test func flagsMeanWhatTheyDoElsewhere() throws {
    try sway.scratch.write("7\tpear\tx\n8\tplum\ty\n9\tpl\tz\n", to: "ids")
    try sway.scratch.write("Fruit\0nonselectable\u{1F}true\nfig\nMore\0nonselectable\u{1F}true\nlime\n", to: "groups")
    let cases: [(command: String, keys: String, output: String)] = [
      ("menu --with-nth 2 --accept-nth 1 <ids", "pear\n", "7"), ("menu --with-nth=2 <ids", "8\n", "8"),
      ("menu --with-nth 2 --match-nth 3 --accept-nth '{2}:{1..}' <ids", "y\n", "plum:8 plum y"),
      ("menu -with-nth 2 -no-sort -format i <ids", "pl\n", "1"),
      ("echo a:b | menu --nth-delimiter : --accept-nth 2", "\n", "b"),
      ("menu --select PLUM --accept-nth 1 <ids", "\n", "8"), ("menu --match-mode fzf --index <ids", "pm\n", "1"),
      ("menu -matching fuzzy -mesg Note -theme-str x -lines 3 -no-custom --index <ids", "pr\n", "0"),
      ("menu --prompt-only Name --placeholder Yours <ids", "p\n", "p"), ("menu -di -l10 <groups", "\n", "fig"),
      ("menu <groups", "more\n", "more"), ("./wmenu -f mono -o HEADLESS-1 -S 000 <groups", "li\n", "lime"),
      ("./fuzzel -d -w 50 -b ffffffff -P 4 --anchor=top --lines 3 <groups", "li\n", "lime"),
      ("./dmenu-wl -h 20 -i <groups", "li\n", "lime"),
      ("menu -dmenu -display-columns 2,3 -keep-right -format i <ids", "plum y\n", "1"),
      ("menu --match-mode=fuzzy --accept-nth 4 <ids", "plim\n", "{4}"),
      ("./fuzzel -dR --log-colorize=never --filter-desktop --delayed-filter-ms 0 <groups", "li\n", "lime"),
      ("{ sleep 2; echo pear tree; } | menu --only-match", "pear\n", "pear tree"),
    ]
    for (command, keys, output) in cases {
      let client = try start(command)
      try sway.hand.type(keys)
      #expect(try client.wait() == 0, "\(command)")
      #expect(client.output == output + "\n", "\(command)")
    }
    let grouped = try start("menu <groups")
    for key in [VirtualHand.Key.up, .down, .enter] { try sway.hand.tap(key) }
    #expect(try grouped.wait() == 0)
    #expect(grouped.output == "lime\n")
    #expect(try sway.scratch.run([Project.twang, "menu", "--only-match"]).status == 1)
    #expect(try sway.scratch.run(["./fuzzel", "-d", "-R"]).status == 1)
  }

  @Test func everyLinkShowsTheVersion() throws {
    let version = try sway.scratch.require([Project.twang, "--version"])
    for name in Self.links { #expect(try sway.scratch.require([sway.scratch[name], "-v"]) == version, "\(name)") }
  }

  @Test(arguments: ["--dmenu0", "-multi-select", "-kb-custom-1", "-no-such", "--with-nth=x", "--match-mode=regex"])
  func whatWouldChangeTheAnswerIsRefusedByName(flag: String) throws {
    let client = try sway.scratch.run([Project.twang, "menu", flag])
    #expect(client.status == 2)
    #expect(client.errorLines.count == 1)
    #expect(client.errors.contains(flag.split(separator: "=").last ?? ""))
  }

  @Test func altAndADigitChooseWithAStatusAndAShellsKeysEdit() throws {
    for (key, status) in [(VirtualHand.Key.one, Int32(10)), (.zero, 19)] {
      let client = try start("echo fig | menu")
      try sway.hand.tap(key, alt: true)
      #expect(try client.wait() == status)
      #expect(client.output == "fig\n")
    }
    let edited = try sway.answer(from: "") { hand in
      try hand.type("bcdx")
      for (keys, text) in [([VirtualHand.Key.b, .k], ""), ([.a], "a"), ([.f], "1"), ([.e, .k], "e\n")] {
        for key in keys { try hand.tap(key, control: true) }
        try hand.type(text)
      }
    }
    #expect(edited == "ab1cde\n")
  }

  @Test func theUsualPresetIsReadAndItsMistakeIsAWarning() throws {
    try sway.scratch.write("widht = 3\ncolor = #102030\nedge = right\n", to: ".config/twang/menu.preset")
    let client = try sway.scratch.start([Project.twang, "menu", "--edge", "left"])
    try sway.wait(for: "its colour on the left") { $0[5, 2] == 0x102030 }
    #expect(client.errorLines.count == 1)
    #expect(client.errors.contains("menu.preset: line 1"))
  }

  @Test func theDrawerWidensToItsLinesAndALongPromptIsWhole() throws {
    let client = try start("echo \(String(repeating: "folder/", count: 30)) | menu")
    try sway.wait(for: "four fifths") { $0.rightEdge(of: Sway.menuPage, at: 470) == 512 }
    client.send(SIGTERM)
    let asking = try start("echo yes | menu -p '\(String(repeating: "Are you sure? ", count: 9))'")
    try sway.wait(for: "a taller bar") { $0[2, 110] == Sway.menuBar && $0[2, 200] == Sway.menuPage }
    let bar = try sway.screenshot().edge(of: Sway.menuBar, at: 2)
    asking.send(SIGTERM)
    #expect(bar < 200)
  }

  @Test func theRowUnderThePointerShows() throws {
    let client = try sway.pick(from: "a\nb\nc\n")
    try sway.hand.move(200, 135)
    try sway.wait(for: "its highlight") { $0[345, 135] != Sway.menuPage && $0[345, 101] == Sway.menuPage }
    try sway.hand.tap(.enter)
    #expect(try client.wait() == 0)
    #expect(client.output == "a\n")
  }

  @Test func aLongAnswerIsWholeOnANonBlockingPipe() throws {
    try sway.scratch.write(String(repeating: "a", count: 900_000) + " end\n", to: "long")
    let nonBlocking = "python3 -c 'import os, sys; os.set_blocking(1, False); os.execv(sys.argv[1], sys.argv[1:])'"
    let client = try start("\(nonBlocking) \"$0\" menu <long | { until [ -e go ]; do sleep 0.05; done; wc -c; }")
    try sway.hand.type("end\n")
    try sway.waitForNoMenu()
    try sway.scratch.write("", to: "go")
    #expect(try client.wait() == 0)
    #expect(client.output == "900005\n")
  }

  @Test func aSecondMenuClosesTheFirstButWaitsForAPassword() throws {
    let first = try start("echo one | menu")
    let secret = try start("menu --password")
    #expect(try first.wait() == 1)
    try sway.scratch.write("three\n", to: "lines")
    let third = try sway.scratch.start(
      ["sh", "-c", #"exec "$0" menu <lines"#, Project.twang], with: ["WAYLAND_DEBUG": "client"])
    try waitUntil("its asking") { third.wakeUps > 20 }
    try sway.hand.type("sample\n")
    #expect(try secret.wait() == 0)
    #expect(secret.output == "sample\n")
    try waitUntil("its turn") { third.errors.contains(/wl_keyboard.\d+\.enter/) }
    try sway.hand.type("\n")
    #expect(try third.wait() == 0)
    #expect(third.output == "three\n")
  }

  @Test func aResidentMenuAnswersWithARowOfThisOpening() throws {
    let command = "echo >>runs; [ $(wc -l <runs) = 1 ] || sleep 1.5; echo row $(wc -l <runs)"
    let menu = try sway.scratch.start(
      [Project.twang, "menu", "--resident", "--rows-from", command], with: ["WAYLAND_DEBUG": "client"])
    try waitUntil("the strip") { menu.errors.contains(".attach(wl_buffer") && sway.scratch.exists("runs") }
    try menu.waitUntilAsleep()
    menu.send(SIGUSR1)
    try waitUntil("the keyboard") { menu.errors.contains(/wl_keyboard.\d+\.enter/) }
    try sway.hand.type("row\n")
    try waitUntil("the answer") { !menu.output.isEmpty }
    #expect(menu.output == "row 2\n")
  }

  @Test(arguments: [
    ["-display-columns", "x"], ["-matching", "regex"], ["-display-column-separator", "ab"], ["-with-nth", "x"],
    ["-password", "-no-custom"],
  ])
  func aMessageNamesTheFlagAsItWasTyped(words: [String]) throws {
    let client = try sway.scratch.run([Project.twang, "menu"] + words)
    #expect(client.status == 2)
    #expect(client.errors.contains(" \(words[0]) "))
  }
}
