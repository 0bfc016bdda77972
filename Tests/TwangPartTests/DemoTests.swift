import Testing
import TwangKit
import TwangRenderer
import TwangRuntime

private struct Witness: Effect {
  static let description = EffectDescription(name: "witness", summary: "Notes how its demo ends")

  var notes: [String] = []
  var wantedInputs: InputKinds { [.hover, .longPress, .pinch] }

  static func demo(in size: Size) -> [DemoStep] {
    [
      .press(.zero), .glide(to: Point(99, 0), seconds: 0.2), .fling(velocity: Point(-300, 1234)), .press(.zero),
      .fling(velocity: Point(90, 0), seconds: 0.01), .tap(Point(5, 6)), .longPress(Point(7, 8)), .release,
      .hover(to: Point(40, 50), seconds: 0), .leave, .pinch(at: Point(9, 9), scale: 1.5, seconds: 0.3),
    ]
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    func text(_ point: Point) -> String { "\(Int(point.x.rounded())) \(Int(point.y.rounded()))" }
    switch event {
    case .drag(let drag) where drag.isOver && drag.velocity != .zero: notes.append("fling \(text(drag.velocity))")
    case .tap(let point): notes.append("tap \(text(point))")
    case .longPress(let point): notes.append("long \(text(point))")
    case .hover(let point): notes.append(point.map(text) ?? "left")
    case .pinch(let pinch) where pinch.isOver: notes.append("pinch \(pinch.scale)")
    default: break
    }
  }
}

@Suite struct DemoTests {
  @Test func eachStepArrivesAsItWasStated() throws {
    let configuration = EffectConfiguration(registry: try Registry([Witness.self]), effect: Witness.self)
    var playback = configuration.play(Recording(demoOf: Witness.self, size: .defaultWindow))
    playback.seek(to: 10)
    let expected = ["fling -300 1234", "fling 90 0", "tap 5 6", "long 7 8", "40 50", "left", "pinch 1.5"]
    #expect((playback.effectHost.part as? Witness)?.notes == expected)
  }

  @Test func aDemoTypesIntoAFieldThatATapHasFocused() throws {
    var playback = EffectConfiguration(
      registry: try Registry([Form.self]), effect: Form.self, measurer: CairoMeasurer()
    )
    .play(Recording(demoOf: Form.self, size: .defaultWindow))
    playback.seek(to: 5)
    #expect((playback.effectHost.part as? Form)?.field.text == "ab")
  }

  @Test func theFirstLayoutSeesTheValuesOfTheFlagsAndOfARecording() throws {
    var configuration = EffectConfiguration(registry: try Registry([Form.self]), effect: Form.self)
    let setting = Setting("columns", .number(2))
    var playback = configuration.play(Recording(effect: "form", steps: [Step(0, .set(setting))]))
    playback.seek(to: 1)
    configuration.settings = [setting]
    #expect(
      [playback.effectHost, configuration.makeEffectHost()].map { ($0.part as? Form)?.seen } == [[2, 2], [2, 2]])
  }
}

private struct Form: Effect {
  static let description = EffectDescription(name: "form", summary: "")

  @Parameter(1...9, help: "Sample") var columns: Int = 3
  var field = TextField().configured { $0.isFocused = false }
  var seen: [Int] = []

  static func demo(in size: Size) -> [DemoStep] { [.text("x"), .tap(size.center), .text("abc"), .key("BackSpace")] }

  mutating func list(members: inout Members) {
    members.add(&field)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .resize, .parametersChanged: seen.append(columns)
    default: break
    }
  }
}
