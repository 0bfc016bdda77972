import BuiltInEffects
import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangStrings
import TwangWindow

private func read(_ bytes: some Sequence<UInt8>) throws(Problem) -> Recording {
  try GestureReader(
    registry: Registry(Registry.builtInEffects), effect: ElasticWave.self, keyName: Keymap.properName
  )
  .read(Array(bytes), file: "g")
}

/// The ways in which editors and people change a file without changing its meaning.
func respellings(of text: String) -> [[UInt8]] {
  let texts = [
    text.replacing("\n", with: "\r\n"), text.replacing("\n", with: "\r"), "\u{FEFF}" + text,
    text.replacing(" ", with: "\t"),
    text.replacing(" ", with: "\u{A0}"), "\n" + text.replacing("\n", with: "  \n\n  "), text.uppercased(),
    String(text.dropLast()),
    text.replacing("#ff0000", with: "#F00"), text.replacing("\n", with: " #bad # a \"comment\n"),
  ]
  let utf16 = ("\u{FEFF}" + text).utf16.flatMap { unit -> [UInt8] in [UInt8(unit & 255), UInt8(unit >> 8)] }
  return texts.map { Array($0.utf8) } + [utf16, Array("# caf".utf8) + [0xE9, 10] + text.utf8]
}

/// Damages a file at random.
func mutation(of text: String, seed: Int) -> [UInt8] {
  var random = SeededRandom(seed: seed)
  var bytes = Array(text.utf8)
  let pieces = [
    "", "-", "9999999999999999999999", "e308", "nan", "\"", "\\u", "#", "=", "\n", " ", "\0", "é", ",", "x",
  ]
  for _ in 0...random.whole(below: 3) {
    let start = random.whole(below: bytes.count)
    let piece = random.whole(below: 4) == 0 ? [UInt8(random.whole(below: 256))] : Array(random.pick(pieces).utf8)
    bytes.replaceSubrange(start..<min(start + random.whole(below: 4), bytes.count), with: piece)
  }
  return bytes
}

@Suite struct GestureFileTests {
  private let sample: String = """
    twang-gesture 1
    size 420x760
    0.0 down 210 120
    0.5 glide 170 420
    0.6 set color=#ff0000
    0.7 set wave-height = 80
    0.8 up
    0.9 key Page_Down
    1.0 scroll 0 -4.5
    1.1 scroll-end
    1.2 resize 300x400
    1.3 key r
    1.4 hover 20 30
    1.5 leave
    1.6 long-press 20 30
    1.7 pinch 20 30 1.5
    1.8 pinch-end

    """

  @Test func aGlideIsSampledAt125Hertz() throws {
    let gesture = try read(sample.utf8)
    #expect(gesture.size == Size(420, 760))
    #expect(gesture.steps[1] == Step(0.008, .move(Point(210, 120).mixed(with: Point(170, 420), by: 0.016))))
    #expect(gesture.steps[63] == Step(0.5, .move(Point(170, 420))))
    #expect(gesture.steps[64].command == .set(Setting("color", .color(Color(0xFF0000)))))
    #expect(gesture.steps[67].input == .key("Page_Down"))
    let place = Point(20, 30)
    let later: [Input] = [.hover(place), .leave, .longPress(place), .pinch(place, scale: 1.5), .pinchEnd]
    #expect(gesture.steps.suffix(5).map(\.input) == later)
    #expect(try read(gesture.text.utf8) == gesture)
  }

  @Test func everySpellingReadsTheSame() throws {
    for bytes in respellings(of: sample) { #expect(try read(bytes) == read(sample.utf8)) }
  }

  @Test(arguments: [
    ("0 pinch 1 2", "needs a scale"), ("0 pinch 1 2 0", "from 0.001 to 1000"), ("0 pinch 1 2 1,5", "decimal point"),
    ("0,5 up", "decimal point"), ("0 down 1,5 2", "decimal point"), ("1 up\n0.5 up", "time runs backwards"),
    ("nan up", "finite number"), ("0 move inf 2", "finite number"), ("0 move 0x10 2", "finite number"),
    ("0 dwon 1 2", "did you mean 'down'"), ("0 down 1", "two numbers"), ("0 up 1", "unexpected '1'"),
    ("1 glide 1 2", "needs an earlier"), ("down 1 2", "needs a time"), ("0 key Excape", "keysym"),
    ("-1 up", "from 0 to 86400"),
    ("size 99999x400", "240x320 to 16384x16384"), ("0 set dampin=1", "did you mean 'damping'"),
    ("0 set damping=9", "0.1 to 1"),
    ("0 down 0 0\n80000 glide 1 1", "more than 2000000 steps"), ("0 fail \"a", "closing quote"),
    ("0 up\nsize 400x400", "before"),
  ])
  func aFaultGetsItsLineAndCause(body: String, cause: String) {
    let problem = #expect(throws: Problem.self) { try read("twang-gesture 1\n\(body)".utf8) }
    #expect(problem?.description.hasPrefix("g: line \(2 + body.count { $0 == "\n" }): ") == true)
    #expect(problem?.description.contains(cause) == true, "\(String(describing: problem))")
  }

  @Test func aNewerVersionIsRefused() {
    #expect(throws: Problem("g: line 1: format version 2 is newer than this twang, which reads version 1")) {
      try read("twang-gesture 2".utf8)
    }
  }

  @Test func whatIsWrittenReadsBackExactly() throws {
    for seed in 0..<100 {
      var gesture = RandomGesture.make(
        seed: seed, effect: "flowing-menu", declarations: Declaration.all(of: FlowingMenu.self))
      gesture.steps += [
        Step(500, .menu([Row("a \"b\" # \\ \u{1B}\r\n😀", preview: " = #")])), Step(500.1 + 0.2, .failure("")),
      ]
      #expect(try read(gesture.text.utf8) == gesture)
    }
  }

  @Test func mutatedFilesAreRefusedOrPlay() throws {
    let configuration = EffectConfiguration(registry: try Registry(Registry.builtInEffects), effect: ElasticWave.self)
    var refusals = 0
    for seed in 0..<1500 {
      do throws(Problem) {
        var playback = configuration.play(
          try read(mutation(of: sample + "2 row \"a\\u0041\" \"b\"\n2 rows\n", seed: seed)))
        playback.seek(to: 0.85)
        #expect(playback.effectHost.displayList().allSatisfy { $0.isFinite })
      } catch {
        refusals += 1
        #expect(error.description.hasPrefix("g: "))
      }
    }
    #expect((500..<1500).contains(refusals))
  }

  @Test func aSmallStepBackIsClampedWithOneWarning() throws {
    var warnings: [String] = []
    let reader = GestureReader(registry: try Registry([ElasticWave.self]), effect: ElasticWave.self, keyName: { $0 })
    let text = "twang-gesture 1\n1.02 move 5 5\n1 rows\n1.01 up\n1.5 up"
    let gesture = try reader.read(Array(text.utf8), file: "g") { warnings.append($0) }
    #expect(gesture.steps.map(\.time) == [1.02, 1.02, 1.02, 1.5])
    #expect(warnings.count == 1)
    #expect(warnings[0].hasPrefix("g: line 3: time runs backwards"))
  }

  @Test func keysThatDifferOnlyInCaseStayApart() {
    #expect(["dead_a", "dead_A", "R", "ESCAPE"].map(Keymap.properName) == ["dead_a", "dead_A", "r", "Escape"])
  }

  @Test func anInputMethodsEditsAreReadAndWritten() throws {
    let text = "twang-gesture 1\n0 composing \"ab\" 0 1\n1 composing \"\"\n2 erase -2\n"
    let gesture = try read(text.utf8)
    #expect(gesture.steps.map(\.input) == [.composing("ab", cursor: 0..<1), .composing(""), .erase(-2)])
    #expect(gesture.text == text)
    for line in ["0 erase", "0 erase 1.5", "0 erase 99999", #"0 composing "ab" 2 1"#] {
      let problem = #expect(throws: Problem.self) { try read("twang-gesture 1\n\(line)".utf8) }
      #expect(problem?.description.hasPrefix("g: line 2: expected a whole number of bytes") == true)
    }
  }

  @Test func anActionNamesThePartsAroundItsElement() throws {
    let text = "twang-gesture 1\n0 action 1 2 \"a\" 3 in \"Card \\\"x\\\"\" in \"Button 1\"\n"
    let gesture = try read(text.utf8)
    #expect(gesture.steps.map(\.input) == [.action("a", item: 3, at: Point(1, 2), owners: ["Card \"x\"", "Button 1"])])
    #expect(gesture.text == text)
    #expect(throws: Problem.self) { try read("twang-gesture 1\n0 action 1 2 \"a\" on \"Card\"".utf8) }
  }
}
