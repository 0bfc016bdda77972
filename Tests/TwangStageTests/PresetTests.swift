import Testing
import Twang
import TwangMessages
import TwangStage

@Suite struct PresetTests {
  private let sample: String = "menu-color = #ff0000\nedge = right\ndamping = 0.25\n"
  private let expected: [Setting] = [
    Setting("menu-color", .color(Color(0xFF0000))), Setting("edge", .choice("right")),
    Setting("damping", .number(0.25)),
  ]

  private func read(_ bytes: some Sequence<UInt8>) throws(Problem) -> [Setting] {
    try Preset.read(Array(bytes), file: "p", for: Declaration.all(of: FlowingMenu.self))
  }

  @Test func everySpellingReadsTheSame() throws {
    for bytes in respellings(of: sample) { #expect(try read(bytes) == expected) }
    #expect(try read(Preset.text(of: expected, effect: "flowing-menu").utf8) == expected)
  }

  @Test(arguments: [
    ("width = 1,5", "decimal point"), ("width = nan", "finite"), ("damping = 0.3", "already set to 0.25"),
    ("color = #12", "#rgb or #rrggbb"), ("color =", "#rgb or #rrggbb"), ("width 200", "KEY=VALUE"),
    ("with = 200", "'width'"),
  ])
  func aFaultGetsItsLineAndCause(line: String, cause: String) {
    let problem = #expect(throws: Problem.self) { try read((sample + line).utf8) }
    #expect(problem?.description.hasPrefix("p: line 4: ") == true)
    #expect(problem?.description.contains(cause) == true)
  }

  @Test func savingOverAPresetKeepsItsComments() {
    let text = Preset.text(
      of: [expected[2]], effect: "x", keepingCommentsOf: Array("# Mine\r\ncolor = #fff # soft\r\n".utf8))
    #expect(text == "# Mine\n# soft\ndamping = 0.25\n")
  }

  @Test func mutatedFilesAreRefusedOrValid() throws {
    for seed in 0..<2000 {
      let outcome = Result { () throws(Problem) in try read(mutation(of: sample, seed: seed)) }
      switch outcome {
      case .success(let settings): #expect(try read(Preset.text(of: settings, effect: "x").utf8) == settings)
      case .failure(let problem): #expect(problem.description.hasPrefix("p: line "))
      }
    }
  }
}
