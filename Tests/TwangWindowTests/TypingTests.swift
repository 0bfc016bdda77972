import Rig
import Testing
import Waiting

@Suite(.waits) struct TypingTests {
  @Test func theInspectorWorksByTouchAndTakesTypedValues() throws {
    try script { compositor in
      let client = try compositor.open(["--inspect", "--record", "input.gesture"], width: 420, height: 400)
      func swipe(from start: (Double, Double), to end: (Double, Double)) throws {
        compositor.touchDown(0, start.0, start.1)
        if start != end { compositor.touchMove(0, end.0, end.1) }
        compositor.stamp += 100
        compositor.touchUp(0)
        try compositor.sync()
      }
      // The first slider, its value, and then after a scroll that starts on the slider, the slider again.
      try swipe(from: (500, 354), to: (800, 354))
      try swipe(from: (500, 354), to: (500, 254))
      try swipe(from: (600, 233), to: (600, 233))
      for key in [VirtualHand.Key.i, .one, .backSpace, .backSpace, .one, .two, .enter] { compositor.key(key) }
      // The knob must have arrived, or the press would catch it on its way.
      try compositor.wait(for: "the knob") { compositor.frame[452, 255] == 0xFFFFFF }
      try swipe(from: (500, 254), to: (300, 254))
      let values = try compositor.recording(of: client).filter { $0[1] == "set" }.map { $0[2] }
      #expect(values == ["wave-height=300", "wave-height=12", "wave-height=0"])
    }
  }

  @Test func deadKeysComposeAndShiftTypesCapitals() throws {
    try script { compositor in
      let source = """
        import TwangKit
        struct Form: Effect {
          static let description = EffectDescription(name: "form", summary: "")
          var field = TextField()
          mutating func list(members: inout Members) { members.add(&field) }
        }
        """
      try compositor.scratch.write(source, to: "a.swift")
      let client = try compositor.open(["--plugin", "a.swift", "--record", "input.gesture"])
      try compositor.setKeymap(symbols: "pc+us(intl)")
      compositor.key(.apostrophe)
      compositor.key(.i)
      compositor.key(.i, shift: true)
      compositor.key(.enter, shift: true)
      compositor.key(.w, control: true)
      let steps = try compositor.recording(of: client).map { $0.dropFirst().joined(separator: " ") }
      #expect(steps == [#"text "í""#, #"text "I""#, "key Shift+Return", "key Ctrl+w"])
    }
  }

  @Test func aShiftThatChoosesTheCharacterIsNoModifier() throws {
    try script { compositor in
      let client = try compositor.open(["--record", "input.gesture"])
      try compositor.setKeymap(symbols: "pc+fr")
      for key in [VirtualHand.Key.one, .e, .left] { compositor.key(key, control: true, shift: true) }
      let steps = try compositor.recording(of: client).map { $0.dropFirst().joined(separator: " ") }
      #expect(steps == ["key Ctrl+1", "key Ctrl+Shift+e", "key Ctrl+Shift+Left"])
    }
  }
}
