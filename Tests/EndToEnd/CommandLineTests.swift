import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct CommandLineTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  @Test(
    arguments: [
      ("--effect elastic-wav", 2, "did you mean 'elastic-wave'?"), ("--efect x", 2, "did you mean '--effect'?"),
      ("--set dampign=1", 2, "did you mean 'damping'?"), ("--set=damping=7", 2, "from 0.1 to 1"),
      ("lisst", 2, "'list'"),
      ("--size 10x10", 2, "240x320"), ("--size", 2, "needs a value"), ("--json", 2, "twang list"),
      ("--watch", 2, "--plugin"),
      ("--demo=1", 2, "takes no value"), ("render", 2, "-o FILE"), ("render -o a.jpg", 2, ".png, .svg"),
      ("new 9", 2, "cannot name"),
      ("render -o a.png --at 0 --size 16000x16000", 2, "limit"), ("render -o a.gif --at 1", 2, "one frame"),
      ("new Color", 2, "taken"), ("handoff", 2, "needs --format"), ("handoff --format cs", 2, "did you mean 'css'?"),
      ("render -o a.png --at 1 --to 2", 2, "cannot be used"), ("render -o a.png --from 2 --to 1", 2, "before --to"),
      ("render -o a.png --from 99", 2, "the animation's end"),
      ("", 1, "no Wayland compositor"), ("render -o no/a.png", 1, "cannot write no/a.png"),
      ("--replay /dev/zero", 1, "256 MB"),
      ("--preset .", 1, "Is a directory"), ("--record no/g", 1, "cannot write"),
      ("list --plugin no.swift", 1, "No such file"),
      ("--effect a\n\u{1B}b", 2, "unknown effect 'a  b'"),
    ] as [(String, Int32, String)])
  func badInputGetsOneLine(line: String, status: Int32, cause: String) throws {
    let run = try scratch.run([Project.twang] + line.split(separator: " ").map(String.init))
    #expect(run.status == status)
    #expect(run.output == "")
    #expect(run.errorLines.count == 1, "\(run.errors)")
    #expect(run.errors.contains(cause), "\(run.errors)")
    #expect(try scratch.names() == [])
  }

  @Test func theManPageHasTheOptionsOfTheHelp() throws {
    let made = try scratch.require([
      Project.root + "/scripts/make-man", Project.twang, Project.root + "/packaging/twang.1",
    ])
    #expect(try made == Project.text("packaging/twang.1"), "run 'make man'")
    #expect(made.contains(".B \\-\\-with\\-nth COLUMNS"))
  }

  @Test func theManualsNameEveryFlagAndParameter() throws {
    let page = try Project.text("packaging/twang.1").replacing("\\-", with: "-")
    let manual = try Project.text("docs/commands.md")
    for command in [[], ["list"], ["render"], ["new"], ["check"], ["handoff"]] {
      for match in try scratch.require([Project.twang] + command + ["--help"]).matches(of: /--[a-z-]+/) {
        #expect(page.contains(match.output), "\(match.output)")
        #expect(manual.contains(match.output), "\(match.output)")
      }
    }
    let effects = try Project.text("docs/effects.md")
    for match in try scratch.require([Project.twang, "list"]).matches(of: /\s([a-z.-]+)=/) {
      // A nested parameter is named once, with its part.
      let names = [match.1] + match.1.split(separator: ".").suffix(1)
      #expect(names.contains { effects.contains("`\($0)`") }, "\(match.0)")
    }
  }

  @Test func theManualsLinksLeadSomewhereAndItsApplicationIsTheExample() throws {
    let pages = try FileManager.default.contentsOfDirectory(atPath: Project.root + "/docs").filter {
      $0.hasSuffix(".md")
    }
    for page in pages.map({ "docs/" + $0 }) + ["README.md"] {
      for link in try Project.text(page).matches(of: /\]\(([^)#:]*)(?:#([^)]*))?\)/) {
        let path = link.1.isEmpty ? page : (page.hasPrefix("docs/") ? "docs/" : "") + link.1
        try #require(FileManager.default.fileExists(atPath: Project.root + "/" + path), "\(page): \(link.0)")
        guard let anchor = link.2 else { continue }
        let headings = try Project.text(path).matches(of: /\n#+ (.*)/).map {
          $0.1.lowercased().replacing(" ", with: "-")
        }
        #expect(headings.contains(String(anchor)), "\(page): \(link.0)")
      }
    }
    let files = ["Mail/Sources/main.swift", "Mail/Tests/MailTests/MailboxTests.swift"]
    let examples = try files.map { try Project.text("Examples/" + $0) }.joined().filter { !$0.isWhitespace }
    for listing in try Project.text("docs/library.md").matches(of: /(?s)```swift\n(.*?)```/) {
      #expect(examples.contains(listing.1.filter { !$0.isWhitespace }), "\(listing.1)")
    }
  }

  @Test func theListIsValidJSON() throws {
    struct Entry: Decodable {
      struct Parameter: Decodable {
        let name: String
        let max: Double?
      }

      let name: String
      let parameters: [Parameter]
    }
    let entries = try JSONDecoder().decode(
      [Entry].self, from: Data(scratch.require([Project.twang, "list", "--json"]).utf8))
    #expect(
      entries.map(\.name) == [
        "elastic-wave", "elastic-refresh", "ball-ring", "flowing-menu", "inbox", "sheet", "liquid-swipe",
        "gooey-button", "corner-throw", "tasks", "photos", "page-curl", "jelly", "glass",
      ])
    #expect(entries[0].parameters[0].name == "wave-height")
    #expect(entries[0].parameters[0].max == 300)
  }

  @Test func completionsWorkInTheirShells() throws {
    try scratch.require(["ln", "-s", Project.twang, "twang"])
    scratch.environment["PATH"]? += ":" + scratch.path
    for shell in ["bash", "zsh", "fish"] {
      try scratch.write(scratch.require(["twang", "completions", shell]), to: "c." + shell)
    }
    // Bash splits at the =, unless the user has taken it out of COMP_WORDBREAKS.
    let cases = [
      ("--effect b", "ball-ring"), ("--effect = b", "ball-ring"), ("--effect=b", "--effect=ball-ring"),
      ("render --effect =", "elastic-wave"), ("--size = 1 --ins", "--inspect"), ("handoff --format sw", "swiftui"),
      ("new Mine --from fl", "flowing-menu"), ("render --from fl", ""),
    ]
    for (words, first) in cases {
      let bash =
        ". ./c.bash; COMP_WORDS=(twang \(words)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _twang; echo $COMPREPLY"
      #expect(try scratch.require(["bash", "-c", bash]) == first + "\n")
    }
    let fish = ["fish", "--no-config", "-c", "source c.fish; complete -C 'twang render --effect b'"]
    #expect(try scratch.require(fish, with: ["HOME": scratch.path]).hasPrefix("ball-ring"))
    let copying = ["fish", "--no-config", "-c", "source c.fish; complete -C 'twang new Mine --from fl'"]
    #expect(try scratch.require(copying, with: ["HOME": scratch.path]).hasPrefix("flowing-menu"))
    for (words, isOffered) in [("twang br", true), ("twang --demo br", false)] {
      let command = ["fish", "--no-config", "-c", "source c.fish; complete -C '\(words)'"]
      #expect(try scratch.require(command, with: ["HOME": scratch.path]).hasPrefix("browse") == isOffered)
    }
    try scratch.require(["sh", "-c", "mkdir functions && cp c.zsh functions/_twang"])
    for setUp in ["source <(twang completions zsh)", "fpath+=($PWD/functions); autoload compinit; compinit -u"] {
      let zsh = """
        zmodload zsh/zpty; zpty z zsh -fi; zpty -w z '\(setUp); twang() { [[ $1 = list ]] && command twang list || echo "got:$*:" }'
        zpty -w z $'twang render --effect=ba\\t'; zpty -r z out '*got:render*:*'; print -r -- $out
        """
      #expect(
        try scratch.require(["zsh", "-fc", zsh], with: ["HOME": scratch.path]).contains(
          "got:render --effect=ball-ring:"))
    }
  }

  @Test func withNoDisplayTheRunScriptRendersTheDemo() throws {
    let flags = ["--effect", "ball-ring", "--demo", "--rows-from", "date"]
    let output = try scratch.require([Project.root + "/scripts/run"] + flags, with: ["TWANG": Project.twang])
    #expect(output.contains(scratch[".build/demo.png"]))
    #expect(try Frame(png: scratch[".build/demo.png"]).count(of: 0x8C8DB2, columns: 0..<1700, rows: 14..<15) > 1400)
  }

  @Test(arguments: ["list --json >/dev/full", "--help >/dev/full", "completions zsh >&-", "check --count 1 >/dev/full"])
  func outputThatIsLostIsAFailure(line: String) throws {
    let run = try scratch.run(["sh", "-c", "\"$0\" " + line, Project.twang])
    #expect(run.status == 1)
    #expect(run.errorLines.count == 1)
    #expect(run.errors.contains("cannot write to standard output"))
  }

  @Test func theTitleFollowsAnEffectThatControlTabHasChosen() throws {
    let compositor = try ScriptedCompositor()
    let client = try compositor.open([])
    compositor.key(.tab, control: true)
    try compositor.wait(for: "the title") { compositor.last("xdg_toplevel.set_title") == ["Twang: elastic-refresh"] }
    #expect(client.errors == "")
  }
}
