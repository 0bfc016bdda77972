import Testing
import Twang
import TwangRuntime
import TwangTesting

@Suite struct ControlTests {
  /// Its track runs from 12 to 212.
  private func slider(_ value: Double = 0, step: Double? = nil) -> PartDriver<Slider> {
    drive(Slider("Level", value: value, in: 0...100, step: step), size: Size(224, 40))
  }

  @Test func aButtonSinksAndIsPressedOnlyWhereItIsLetGo() {
    var driver = drive(Button("Save"), size: Size(100, 40))
    driver.press(at: Point(20, 20))
    driver.wait(0.5)
    #expect(driver.part.feel.press == 1)
    driver.move(by: Point(200, 0))
    driver.settle()
    #expect(driver.part.feel.press == 0)
    var strayed = driver
    strayed.release()
    #expect(strayed.reports == [])
    driver.move(by: Point(-150, 0))
    driver.release()
    driver.tap(at: Point(20, 20))
    #expect(driver.reports == [.pressed, .pressed])
    driver.wait(0.08)
    #expect(driver.part.feel.press > 0.8)
    driver.settle()
    #expect(driver.part.feel.press == 0)
  }

  @Test func aScrollOrATouchpadPressesNoButton() {
    var driver = drive(ScrollView(height: 900, content: Button("Save")))
    driver.drag(from: Point(50, 300), by: Point(0, -40))
    driver.send(.scroll(Point(30, 0)), .scrollEnd)
    driver.settle()
    #expect(driver.reports == [])
    #expect(driver.part.content.feel.press == 0)
  }

  @Test func ownDrawingGetsTheFeel() {
    let button = Button("Like") { button, canvas in canvas.text("\(button.feel.hover)", at: .zero, TextStyle()) }
    var driver = drive(button)
    driver.hover(at: Point(9, 9))
    driver.settle()
    #expect(driver.texts.map(\.string) == ["1.0"])
  }

  @Test func aKnobFollowsFromWhereItWasTakenAndATapSendsIt() {
    var driver = slider(50)
    driver.drag(from: Point(120, 20), by: Point(50, 0))
    #expect(driver.part.value == 75)
    driver.tap(at: Point(62, 20))
    #expect(driver.part.value == 25)
    #expect(driver.part.knob == Point(162, 20))
    driver.settle()
    #expect(driver.part.knob == Point(62, 20))
  }

  @Test func aKnobIsThrownAndCaught() {
    var driver = slider()
    driver.fling(from: Point(12, 20), velocity: Point(500, 0))
    #expect(abs(driver.part.value - (50 + 500 * 0.099) / 2) < 1e-6)
    driver.wait(0.04)
    let knob = driver.part.knob
    #expect((70...100).contains(knob.x))
    driver.tap(at: knob)
    driver.settle()
    #expect(driver.part.knob.isNear(knob))
    #expect(abs(driver.part.value - (knob.x - 12) / 2) < 1e-6)
  }

  @Test func aRubberBandHoldsTheKnobAndACancelGoesBack() {
    var driver = slider(50)
    driver.press(at: Point(112, 20))
    driver.move(by: Point(400, 0))
    #expect(driver.part.value == 100)
    #expect((220...228).contains(driver.part.knob.x))
    driver.cancel()
    driver.settle()
    #expect(driver.part.value == 50)
    #expect(driver.part.knob.x == 112)
    #expect(driver.reports.last.map { "\($0)" } == "changed(50.0)")
  }

  @Test func aListAroundASliderStillScrolls() {
    var driver = drive(ScrollView(height: 900, content: Slider("Level", value: 0.5)))
    driver.drag(from: Point(50, 300), by: Point(8, -100))
    #expect(driver.part.scroller.offset == 100)
    #expect(driver.reports.count == 0)
  }

  @Test func aScrollFromASliderLeavesWhatTheApplicationHasSet() {
    var driver = drive(ScrollView(height: 900, content: Slider("Time", value: 0.2)))
    driver.press(at: Point(300, 300))
    driver.wait(0.1)
    #expect(driver.part.content.feel.press > 0.5)
    driver.update { scroll, _ in scroll.content.value = 0.3 }
    driver.move(by: Point(0, -100))
    #expect(driver.part.content.value == 0.3)
  }

  @Test func aControlThatIsDisabledLetsGoOfItsDragAndFades() {
    let board = Board((button: Button("Save"), slider: Slider("Level", value: 0), isEnabled: true)) { state, members in
      let rows = members.bounds.rows(2)
      members.group(isEnabled: state.isEnabled) { members in
        members.add(&state.button, in: rows[0])
        members.add(&state.slider, in: rows[1])
      }
    }
    for y in [100.0, 450] {
      var driver = drive(board)
      driver.press(at: Point(12, y))
      driver.move(by: Point(50, 0))
      driver.update { board, _ in board.state.isEnabled = false }
      driver.move(by: Point(50, 0))
      driver.release()
      #expect(driver.reports(of: Button.self) == [])
      #expect(driver.part.state.slider.value == 0)
      #expect(driver.canvas.commands.count { $0.operation == .opacity(0.4) } == 2)
    }
  }

  @Test func aButtonThatAppearsUnderAPressIsNotPressed() {
    var driver = drive(Board((button: Button("Delete"), isShown: false)) { if $0.isShown { $1.add(&$0.button) } })
    driver.press(at: Point(9, 9))
    driver.update { board, _ in board.state.isShown = true }
    driver.release()
    #expect(driver.reports(of: Button.self) == [])
  }

  @Test func aButtonThatScrollsFromUnderThePointerGoesOut() {
    var driver = drive(ScrollView(height: 900, content: Board(Button("Save")) { $1.add(&$0, in: Rect(Size(99, 40))) }))
    driver.hover(at: Point(9, 9))
    driver.wheel(by: Point(0, 64), at: Point(9, 9))
    driver.settle()
    #expect(driver.part.content.state.feel.hover == 0)
  }

  @Test func keysAndAScreenReaderMoveBySteps() throws {
    var driver = slider(step: 0.1)
    driver.key(.right)
    #expect(driver.part.value == 0)
    for key in ["Tab", .right, .right, .right] as [Key] { driver.key(key) }
    #expect(driver.part.value == 0.3)
    for (action, value) in [
      ("decrease", 0.2), ("set-value 41.26", 41.3), ("set-value nan", 41.3), ("set-value 1e9", 100),
    ] {
      try driver.perform(action, on: driver.element("Level", .slider))
      #expect(try driver.element("Level").value == value)
    }
    #expect(try driver.element("Level").range == 0...100)
  }

  @Test(arguments: [Double.nan, .infinity, -1e300])
  func aSliderWithBadNumbersStillDrawsAndRests(number: Double) {
    for slider in [Slider("", value: number), Slider("", value: 1, in: 1...1, step: number)] {
      var driver = drive(slider)
      driver.fling(from: Point(99, 300), velocity: Point(900, 0))
      driver.key(.left)
      driver.settle()
      #expect(driver.isAtRest)
      #expect(driver.canvas.commands.allSatisfy { $0.isFinite })
    }
  }

  @Test func aToggleIsTappedDraggedFlickedAndKeyed() throws {
    var driver = drive(Toggle("Wi-Fi"), size: Size(200, 40))
    let knob = Point(168, 20)
    driver.tap(at: Point(20, 20))
    #expect(try driver.element("Wi-Fi", .toggle).state == .checked)
    driver.settle()
    driver.press(at: knob + Point(18, 0))
    for step in [-20.0, 13] { driver.move(by: Point(step, 0)) }
    driver.wait(0.1)
    driver.release()
    #expect(driver.part.isOn)
    driver.settle()
    driver.drag(from: knob + Point(18, 0), by: Point(-14, 0))
    #expect(!driver.part.isOn)
    driver.settle()
    driver.press(at: knob)
    driver.move(by: Point(8, 0), seconds: 0.02)
    driver.release()
    #expect(driver.part.isOn)
    for key in ["Tab", .enter, .right, .right, "space"] as [Key] { driver.key(key) }
    #expect(driver.reports.map { "\($0)" == "changed(true)" } == [true, false, true, false, true, false])
    driver.settle()
    #expect(driver.part.position == 0)
  }

  @Test(arguments: [true, false])
  func letterKeysCanBeTurnedOff(usesLetters: Bool) {
    var list = Refreshable(header: ElasticHeader(), content: numbers(0..<3))
    list.usesLetterKeys = usesLetters
    list.hasMore = true
    let header = WaveHeader(content: list).configured { $0.usesLetterKeys = usesLetters }
    let menu = SideMenu(menu: Probe(), content: header).configured { $0.usesLetterKeys = usesLetters }
    for key in ["r", "l", "m", "p", "F5"] as [Key] {
      var driver = drive(menu)
      driver.key(key)
      #expect(driver.isAtRest == (!usesLetters && key != "F5"), "\(key.name)")
    }
  }

  @Test func aKeyGoesToTheNextAllowedValue() {
    let cases: [(from: Double, key: Key, to: Double)] = [
      (100, .left, 99), (99, .right, 100), (50, .right, 51), (50, .left, 48), (48, .left, 45), (0, .left, 0),
    ]
    for (from, key, to) in cases {
      var driver = drive(Slider("Level", value: from, in: 0...100, step: 3).configured { $0.isFocused = true })
      driver.key(key)
      #expect(driver.part.value == to)
    }
  }
}
