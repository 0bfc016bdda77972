import Testing
import Twang
import TwangTesting

private struct Form: Part {
  var list = numbers(0..<3)
  var field = TextField(placeholder: "Name").configured { $0.isFocused = false }
  var buttons = ["A", "B", "Off"].map { Button($0) }

  mutating func list(members: inout Members) {
    var area = members.bounds
    members.add(&list, in: area.cut(.top, 150))
    members.add(&field, in: area.cut(.top, 50))
    for index in buttons.indices {
      let label = buttons[index].label
      members.add(&buttons[index], id: label, in: area.cut(.top, 50, gap: 400), isEnabled: label != "Off")
    }
  }
}

@Suite struct FocusTests {
  private var driver = drive(ScrollView(height: 2000, content: Form()))

  private var focused: [String] { driver.elements.filter { $0.state == .focused }.map(\.label) }
  private var showsRing: Bool {
    driver.canvas.commands.contains { if case .stroke = $0.operation { true } else { false } }
  }

  @Test mutating func tabGoesRoundWhatIsEnabledAndBringsItIntoView() throws {
    var seen: [String] = []
    for key in ["Tab", "F6", "Tab", "Tab", "ISO_Left_Tab"] as [Key] {
      driver.key(key)
      seen += focused
    }
    #expect(seen == ["Name", "A", "B", "Name", "B"])
    driver.settle()
    #expect(try driver.element("B").frame?.maxY == 592)
    #expect(showsRing)
    driver.key("F6", with: .shift)
    #expect(focused == ["A"])
  }

  @Test mutating func whoeverGetsTheFocusTakesItFromTheOthers() throws {
    driver.update { scroll, _ in scroll.content.buttons[0].isFocused = true }
    try driver.tap("Name")
    #expect(focused == ["Name"])
    try driver.perform("focus", on: driver.element("A"))
    #expect(focused == ["A"])
    driver.type("x")
    #expect(driver.part.content.field.text == "")
  }

  @Test mutating func theFocusFollowsItsIdAndGoesWithIt() {
    driver.update { scroll, _ in scroll.content.buttons[1].isFocused = true }
    driver.update { scroll, _ in scroll.content.buttons.swapAt(0, 1) }
    #expect(focused == ["B"])
    driver.update { scroll, _ in scroll.content.buttons.removeFirst() }
    #expect(focused == [])
  }

  @Test mutating func aControlLosesTheFocusWhileItIsDisabledToo() {
    driver.update { scroll, _ in scroll.content.buttons[2].isFocused = true }
    #expect(!showsRing)
    driver.key("Tab")
    #expect(driver.part.content.buttons.map(\.isFocused) == [false, false, false])
  }

  @Test mutating func whatHasTheFocusGetsReturnBeforeAList() {
    for key in [.down, "Tab", .enter, "Tab", .enter] as [Key] { driver.key(key) }
    #expect(driver.reports(of: List<Int>.self).map { "\($0)" } == ["selected(0)"])
    #expect(driver.reports(of: TextField.self).map { "\($0)" } == [#"submitted("")"#])
    #expect(driver.reports(of: Button.self) == [.pressed])
  }

  /// The parent need not say that it has handled the key.
  @Test func aParentThatMovesTheFocusItselfIsLeftAlone() {
    struct Fields: Part {
      var fields = (0..<3).map { index in TextField().configured { $0.isFocused = index == 0 } }

      mutating func list(members: inout Members) {
        for index in fields.indices { members.add(&fields[index]) }
      }

      mutating func handle(_ event: Event, in context: inout Context) {
        if case .key("Tab") = event { (fields[0].isFocused, fields[1].isFocused) = (false, true) }
      }
    }
    var driver = drive(Fields())
    driver.key("Tab")
    #expect(driver.part.fields.map(\.isFocused) == [false, true, false])
  }

  @Test func aHandLeavesNoRingUntilAKeyIsUsed() {
    var driver = drive(Slider("Level", value: 0))
    func strokes() -> Int { driver.canvas.commands.count { if case .stroke = $0.operation { true } else { false } } }
    driver.tap(at: Point(200, 300))
    #expect(driver.part.isFocused)
    #expect(strokes() == 0)
    driver.key(.right)
    #expect(strokes() == 1)
  }
}
