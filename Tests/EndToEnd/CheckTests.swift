import Foundation
import Rig
import Testing
import Waiting

@Suite(.serialized, .waits) struct CheckTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  private static let label: String = "func show(_ text: String) { canvas.text(text, at: .zero, TextStyle()) }; show("
  private static let cancelled: String = "if case .drag(let d) = event, d.phase == .cancelled"

  private static func trap(on input: String) -> String {
    pluginSource(
      state: "var wantedInputs: InputKinds { .\(input) }", handle: "if case .\(input) = event { fatalError() }")
  }

  @Test(arguments: [
    (
      "comes to rest",
      pluginSource(handle: "if case .drag(let d) = event { n = d.phase == .ended ? 0 : 1 }", atRest: "n == 0")
    ),
    (
      "draws only finite geometry",
      pluginSource(handle: "if case .resize(let s) = event { n = 1 / (s.width - 240) }", x: "n")
    ),
    ("stays still when at rest", pluginSource(advance: "n = time", x: "n")),
    ("stays still when at rest", pluginSource(advance: "n = time", drawing: label + #""\(Int(n / 60))")"#)),
    (
      "agrees across frame rates and stalls",
      pluginSource(
        handle: "if case .tap = event { n = 99 }", advance: "n = max(n - 1, 0)", atRest: "n == 0",
        drawing: label + #""\(n)")"#)
    ),
    (
      "is a value",
      pluginSource().replacing("struct Plain", with: "final class Plain").replacing(
        /mutating (?=func (handle|list))/, with: "")
    ),
    (
      "is a value",
      pluginSource(
        state: "final class Box { var n = 0.0 }; let box = Box()", handle: "if case .key = event { box.n += 1 }",
        x: "box.n")
    ),
    (
      "finds its images",
      pluginSource(
        handle: "if case .tap = event { n = 1 }",
        drawing: #"if n > 0 { canvas.image(Image(file: "no.png"), in: canvas.bounds) }"#)
    ),
    (
      "settles after each event",
      pluginSource(
        state: "var m = Motion()", handle: "m.ease(to: 0, duration: 1, in: context)", listing: "members.add(&m)")
    ),
    (
      "settles after each event",
      pluginSource(
        state:
          "struct Chatty: Part { typealias Report = Int; func updateLayout(in c: inout Context) { report(1, in: &c) } }; var chatty = Chatty()",
        listing: "members.add(&chatty)")
    ),
    (
      "keeps one focus",
      pluginSource(
        state:
          "struct Greedy: Focusable { var isFocused: Bool { get { true } set {} } }; var a = Greedy(), b = Greedy()",
        listing: "members.add(&a, id: 1); members.add(&b, id: 2)")
    ),
    (
      "takes no press on a hidden control",
      pluginSource(
        state: #"var erase = Button("Erase")"#, drawing: "drawMembers(in: &canvas); canvas.fill(canvas.bounds, .white)",
        listing: "members.add(&erase)")
    ),
    ("has sound path data", pluginSource(drawing: #"canvas.fill(Path(svg: "M0 0L9"), .black)"#)),
    ("does not trap", trap(on: "hover")), ("does not trap", trap(on: "longPress")),
    ("does not trap", trap(on: "pinch")),
    ("starts nothing when cancelled", pluginSource(handle: cancelled + " { context.request(.refresh) }")),
    ("is deterministic", pluginSource(handle: "if case .tap = event { n = .random(in: 0...9) }", x: "n")),
    (
      "agrees across frame rates and stalls",
      pluginSource(
        handle: "if case .tap = event { n = 99 }", advance: "n = n < 1 ? 0 : n * 0.9", x: "n", atRest: "n == 0")
    ),
    (
      "agrees across frame rates and stalls",
      pluginSource(advance: "n += min(time - t, 0.05); t = time", x: "min(n, 3)", atRest: "n > 3")
    ),
    (
      "does not trap",
      pluginSource(
        state: "var last = -9.0",
        handle:
          "if case .drag(let d) = event { if d.phase == .began, context.time - last < 0.2 { fatalError(\"caught\") }; last = context.time }"
      )
    ),
    (
      "does not hang",
      pluginSource(state: "final class Box { var n = 0 }", handle: cancelled + " { while true { sleep(1) } }")
        + "\nimport Glibc"
    ),
  ])
  func eachBrokenRuleFailsTheCheckAndLeavesAShortGesture(rule: String, source: String) throws {
    try scratch.write(source, to: "a.swift")
    let run = try scratch.run([Project.twang, "check", "--plugin", "a.swift"])
    #expect(run.status == 1, "\(run.output)\(run.errors)")
    #expect(run.output.hasPrefix("plain: FAILED \"\(rule)\""), "\(run.output)\(run.errors)")
    #expect(try scratch.read("plain-failure.gesture").split(separator: "\n").count <= 10)
    let again = try scratch.run([Project.twang, "check", "--plugin", "a.swift", "--gesture", "plain-failure.gesture"])
    #expect(again.status == 1)
    #expect(again.output.contains(rule))
  }

  @Test func aTrapBehindTwoSmallButtonsIsFoundWithTheGivenSizeAndValues() throws {
    let scratch = try Scratch()
    let state = "var button: Rect { Rect(x: n == 0 ? 131 : 57, y: 203, width: 6, height: 6) }"
    let handle =
      "if case .tap(let p) = event, button.contains(p) { n += 1; precondition(n < 2 || top != 5 || context.size.width != 301) }"
    try scratch.write(pluginSource(state: state, handle: handle, drawing: "canvas.fill(button, .white)"), to: "a.swift")
    try scratch.write("top = 5", to: "p")
    let check = [Project.twang, "check", "--plugin", "a.swift"]
    #expect(try scratch.run(check + ["--count", "30", "--size", "301x400", "--set", "top=6"]).status == 0)
    #expect(try scratch.run(check + ["--size", "301x400", "--preset", "p"]).output.contains("trapped at a.swift:8"))
    #expect(try scratch.read("plain-failure.gesture").matches(of: /down/).count == 2)
    #expect(try scratch.run(check + ["--gesture", "plain-failure.gesture"]).output.contains("trapped at a.swift:8"))
  }

  @Test func givenValuesDoNotKeepLaterEffectsFromBeingChecked() throws {
    try scratch.write(pluginSource(), to: "a.swift")
    try scratch.write(pluginSource(name: "second", x: ".nan"), to: "b.swift")
    let plugins = ["--plugin", "a.swift", "--plugin", "b.swift"]
    let run = try scratch.run([Project.twang, "check", "--count", "1", "--set", "top=5"] + plugins)
    #expect(run.status == 1)
    #expect(run.output.matches(of: /(?m)^\w+: \w+/).map { String($0.0) } == ["plain: ok", "second: FAILED"])
  }

  @Test(arguments: [("", []), ("color: .black", ["dark"]), ("color: .white", ["light"])] as [(String, [String])])
  func unreadableTextGetsAdviceForItsTheme(style: String, themes: [String]) throws {
    let drawing =
      #"canvas.fillBackground(canvas.appearance.page); canvas.text("Sample", at: Point(9, 30), TextStyle(\#(style)))"#
    try scratch.write(pluginSource(drawing: drawing), to: "a.swift")
    let output = try scratch.require([Project.twang, "check", "--plugin", "a.swift", "--count", "1"])
    #expect(output.matches(of: /Advice: in the (\w+) theme, 'Sample' cannot be read/).map { String($0.1) } == themes)
  }

  @Test(arguments: [false, true]) func membersWithoutIdsGetAdvice(hasIDs: Bool) throws {
    let listing = "for i in 0..<2 { members.add(&buttons[i], \(hasIDs ? "id: i," : "") in: members.bounds.rows(2)[i]) }"
    try scratch.write(
      pluginSource(state: #"var buttons = [Button("A"), Button("B")]"#, listing: listing), to: "a.swift")
    let output = try scratch.require([Project.twang, "check", "--plugin", "a.swift", "--count", "40"])
    #expect(output.contains("Advice: a gesture on one of several members (Button at line 9)") == !hasIDs)
  }

  @Test func endlessTimedEventsAreNamedInOneLine() throws {
    let source = pluginSource(
      state: "var m = Motion()", handle: "m.ease(to: 0, duration: 1, in: context)", listing: "members.add(&m)")
    try scratch.write(source, to: "a.swift")
    let run = try scratch.run([Project.twang, "render", "--plugin", "a.swift", "-o", "a.png"])
    #expect(run.errorLines.count == 1)
    #expect(run.errors.hasPrefix("twang: timed events in Plain raised each other 64 times"))
  }

  @Test(arguments: [("canvas.appearance.isDark && m.value > 0.5 ? 1 : 0", true), ("m.value", false)])
  func aPopGetsAdvice(opacity: String, pops: Bool) throws {
    let source = pluginSource(
      state: "var m = Motion()",
      handle: "if case .drag(let d) = event, d.isOver { m.ease(to: 1, duration: 0.05, in: context) }",
      drawing: "canvas.fill(Rect(x: 32, y: 64, width: 16, height: 16), .white.opacity(\(opacity)))",
      listing: "members.add(&m)")
    try scratch.write(source, to: "a.swift")
    let output = try scratch.require([Project.twang, "check", "--plugin", "a.swift", "--count", "1"])
    #expect(output.contains("Advice: in the dark theme, the picture jumps near 40, 72 at") == pops, "\(output)")
  }
}
