import Testing
import Twang
import TwangRuntime
import TwangStrings

@Suite struct PresetTests {
  private let sample: String = "menu-color = #ff0000\nedge = right\ndamping = 0.25\n"
  private let expected: [Setting] = [
    Setting("menu-color", .color(Color(0xFF0000))), Setting("edge", .choice("right")),
    Setting("damping", .number(0.25)),
  ]

  private func read(_ bytes: some Sequence<UInt8>) throws(Problem) -> [Setting] {
    try Preset.read(Array(bytes), file: "p", for: Declaration.all(of: FlowingMenu.self))
  }

  private func saving(_ settings: [Setting], over old: [UInt8] = Preset.blank(for: "flowing-menu")) -> [UInt8] {
    Preset.editing(old, to: settings, for: Declaration.all(of: FlowingMenu.self))
  }

  @Test func everySpellingReadsTheSame() throws {
    for bytes in respellings(of: sample) { #expect(try read(bytes) == expected) }
    #expect(try read(saving(expected)) == expected)
  }

  @Test(arguments: [
    ("width = 1,5", "decimal point"), ("width = nan", "finite"), ("damping = 0.3", "already set to 0.25"),
    ("color = #12", "#rgb or #rrggbb"), ("color =", "#rgb or #rrggbb"), ("width 200", "KEY=VALUE"),
    ("with = 200", "'width'"), ("duration = 5000ms", "from 0.1 to 3 s, not '5000ms'"),
    ("duration = 5px", "in s, not '5px'"),
    ("color #ff0000", "no '=' after 'color'"),
  ])
  func aFaultGetsItsLineAndCause(line: String, cause: String) {
    let problem = #expect(throws: Problem.self) { try read((sample + line).utf8) }
    #expect(problem?.description.hasPrefix("p: line 4: ") == true)
    #expect(problem?.description.contains(cause) == true)
  }

  @Test(arguments: [
    ("duration = 500ms", "duration=0.5"), ("Duration: 1.5 sec;", "duration=1.5"), ("color: #ff0000", "color=#ff0000"),
    (##""color": "#F00","##, "color=#ff0000"), ("color = '#f00' # red", "color=#ff0000"),
    ("menu color = 0xFF0000", "menu-color=#ff0000"), ("brightness = 35%", "brightness=0.35"),
    ("width=2e2px", "width=200"),
  ])
  func valuesAreReadAsPeopleTypeThem(line: String, meaning: String) throws {
    #expect(try read(line.utf8).map(\.text) == [meaning])
  }

  @Test func savingChangesOnlyTheChangedValues() {
    func file(color: String, added: String = "") -> [UInt8] {
      Array("# Caf".utf8) + [0xE9]
        + "\r\n\r\nwidth = 200 px\r\n  Menu_Color:\t\(color);  # soft\r\nedge = lef\(added)".utf8
    }
    let changes = [expected[0], expected[2]]
    #expect(saving(changes, over: file(color: "#abc")) == file(color: "#ff0000", added: "\r\ndamping = 0.25\r\n"))

    func utf16(_ text: String) -> [UInt8] { ("\u{FEFF}" + text).utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] } }
    #expect(saving([expected[2]], over: utf16("damping=1 # é\n")) == utf16("damping=0.25 # é\n"))
  }

  @Test func mutatedFilesAreRefusedOrValid() throws {
    for seed in 0..<2000 {
      let outcome = Result { () throws(Problem) in try read(mutation(of: sample, seed: seed)) }
      switch outcome {
      case .success(let settings): #expect(try read(saving(settings)) == settings)
      case .failure(let problem): #expect(problem.description.hasPrefix("p: line "))
      }
    }
  }
}
