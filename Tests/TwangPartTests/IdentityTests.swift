import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangTesting

private struct Card: Part, Identifiable {
  let id: Int
  var probe: Probe

  init(_ id: Int) {
    self.id = id
    probe = Probe(name: "\(id)", wantedInputs: [.hover, .longPress, .pinch])
  }

  mutating func list(members: inout Members) {
    members.add(&probe)
  }
}

private func row(_ index: Int) -> Rect { Rect(x: 0, y: 100 * Double(index), width: 300, height: 100) }

/// Three probes in a column, which have no ids.
private func nameless() -> PartDriver<Board<[Probe]>> {
  drive(
    Board(["a", "b", "c"].map { Probe(name: $0, wantedInputs: .hover) }) { probes, members in
      for index in probes.indices { members.add(&probes[index], in: row(index)) }
    })
}

private func identified() -> PartDriver<Board<[Card]>> {
  drive(
    Board((0..<3).map(Card.init)) { cards, members in
      for index in cards.indices { members.add(&cards[index], in: row(index)) }
    })
}

/// Reverses its three probes, which have no ids, a second after a key. `cause` says what sets that off.
private struct Shuffler: Part {
  struct Timer: Part {
    typealias Report = Bool

    var alarm = Alarm()

    mutating func list(members: inout Members) { members.add(&alarm) }
    mutating func handle(_ event: Event, in context: inout Context) {
      if case .alarm = event { report(true, in: &context) }
    }
  }

  let cause: String
  var probes = ["a", "b", "c"].map { Probe(name: $0) }
  var alarm = Alarm()
  var motion = Motion()
  var timer = Timer()

  mutating func list(members: inout Members) {
    members.add(&alarm)
    members.add(&motion)
    if !members.add(&timer, in: .zero).isEmpty { probes.reverse() }
    for index in probes.indices { members.add(&probes[index], in: row(index)) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch (event, cause) {
    case (.key, "alarm"): alarm.set(after: 1, in: context)
    case (.key, "motion"): motion.ease(to: 1, duration: 1, in: context)
    case (.key, "report"): timer.alarm.set(after: 1, in: context)
    case (.alarm, _), (.motionEnded, _): probes.reverse()
    default: break
    }
  }
}

@Suite struct IdentityTests {
  @Test func aDragStaysWithItsCardWhenTheOneBeforeGoes() {
    var driver = identified()
    driver.press(at: Point(50, 150))
    driver.move(by: Point(40, 0))
    driver.update { board, _ in board.state.removeFirst() }
    driver.move(by: Point(40, 0))
    driver.release()
    #expect(driver.part.state.map(\.probe.phases) == [[.began, .ended], []])
    #expect(driver.part.state[0].probe.drags.last?.location == Point(130, 50))
  }

  @Test func aCardThatComesBackHearsNoMoreOfItsDrag() {
    var driver = identified()
    driver.press(at: Point(50, 150))
    driver.update { board, _ in board.state.remove(at: 1) }
    driver.update { board, _ in board.state.insert(Card(1), at: 1) }
    driver.wait(1)
    driver.release()
    #expect(driver.reports(of: Probe.self) == ["1"])
  }

  @Test func aScrollGoesOnWhenTheRowUnderItGoes() {
    let column = Board(["a", "b"].map { Probe(name: $0, dragClaim: DragClaim(.horizontal)) }) { probes, members in
      for index in probes.indices { members.add(&probes[index], id: probes[index].name, in: row(index + 3)) }
    }
    var driver = drive(ScrollView(height: 2000, content: column))
    driver.press(at: Point(50, 450))
    driver.update { scroll, _ in scroll.content.state.removeLast() }
    driver.move(by: Point(0, -200))
    #expect(driver.part.scroller.offset == 200)
  }

  @Test func twoKindsInOneLoopEachGetOnlyTheirOwnTap() {
    let board = Board((rows: [Probe(), Probe()], buttons: [Probe(), Probe()])) { state, members in
      for index in 0..<2 {
        var frame = row(index)
        members.add(&state.rows[index], in: frame)
        members.add(&state.buttons[index], in: frame.cut(.right, 50))
      }
    }
    var driver = drive(board)
    for point in [Point(10, 110), Point(290, 10)] { driver.tap(at: point) }
    #expect(driver.part.state.rows.map(\.taps.count) == [0, 1])
    #expect(driver.part.state.buttons.map(\.taps.count) == [1, 0])
  }

  @Test(arguments: ["remove", "insert", "swap", "roll"])
  func withoutIdsAShiftCancelsTheDragAndTheHover(change: String) {
    var driver = nameless()
    driver.hover(at: Point(50, 150))
    driver.press(at: Point(50, 150))
    driver.update { board, _ in
      switch change {
      case "remove": board.state.removeFirst()
      case "insert": board.state.insert(Probe(name: "new"), at: 0)
      case "swap": board.state.swapAt(1, 2)
      default: board.state = board.state.dropFirst() + [Probe(name: "new")]
      }
    }
    driver.release()
    for probe in driver.part.state {
      #expect(probe.phases == (probe.name == "b" ? [.began, .cancelled] : []), "\(probe.name)")
      #expect(probe.taps == [])
    }
    #expect(driver.part.state.filter { $0.pointer != nil }.allSatisfy { $0.name == driver.part.state[1].name })
  }

  @Test(arguments: [true, false])
  func withoutIdsEvenAChangeAfterTheHeldOneCancelsItsDrag(isAdding: Bool) {
    var driver = nameless()
    driver.press(at: Point(50, 150))
    driver.update { board, _ in
      if isAdding { board.state.append(Probe(name: "new")) } else { board.state.removeLast() }
    }
    driver.release()
    #expect(driver.part.state[1].phases == [.began, .cancelled])
    #expect(driver.part.state[1].taps == [])
  }

  @Test func anActionFindsItsCardBeneathOthersAndAfterAMove() throws {
    let deck = Board((0..<3).map(Card.init)) { cards, members in
      for index in cards.indices { members.add(&cards[index], in: row(0)) }
    }
    var driver = drive(deck)
    let element = try driver.element("1")
    driver.update { board, _ in board.state.swapAt(0, 1) }
    try driver.perform("poke", on: element)
    driver.update { board, _ in board.state.removeFirst() }
    try driver.perform("poke", on: element)
    #expect(driver.reports(of: Probe.self) == ["1"])
  }

  @Test(arguments: 0..<300)
  func noGestureEverReachesAnotherId(seed: Int) {
    var random = SeededRandom(seed: seed)
    // Half of the cards have their own ids and half are given them, some in a turned group.
    let board = Board((0..<4).map(Card.init)) { cards, members in
      members.group(placed: Placement(scale: 0.9, turns: Double(seed % 3) / 50)) { members in
        for index in cards.indices {
          let id = cards[index].id
          if id.isMultiple(of: 2) {
            members.add(&cards[index], in: row(index))
          } else {
            members.add(&cards[index].probe, id: id, in: row(index), placed: Placement(turns: 0.03))
          }
        }
      }
    }
    var driver = drive(board)
    var nextID = 4
    for _ in 0..<6 {
      let start = Point(random.number(40...260), random.number(40...400))
      let isPinch = random.whole(below: 4) == 0
      let earlier = driver.reports(of: Probe.self).count
      driver.send(isPinch ? .pinch(start, scale: 1) : .down(start))
      let pressed = Set(driver.reports(of: Probe.self).dropFirst(earlier))
      for _ in 0..<random.whole(below: 6) {
        let count = driver.part.state.count
        let (from, to) = (random.whole(below: count), random.whole(below: count))
        let point = start + Point(random.number(-90...90), random.number(-90...90))
        switch random.whole(below: 5) {
        case 0 where count > 1: driver.update { board, _ in board.state.remove(at: from) }
        case 1: driver.update { board, _ in board.state.insert(board.state.remove(at: from), at: to) }
        case 2: driver.send(isPinch ? .pinch(point, scale: 1.5) : .move(point))
        case 3: driver.wait(0.3)
        default:
          nextID += 1
          driver.update { board, _ in board.state.insert(Card(nextID), at: to) }
        }
      }
      driver.send(isPinch ? .pinchEnd : .up)
      #expect(pressed.count <= 1)
      #expect(Set(driver.reports(of: Probe.self).dropFirst(earlier)) == pressed)
      for probe in driver.part.state.map(\.probe) {
        #expect(probe.phases.count { $0 == .began } == probe.drags.count(where: \.isOver))
        #expect(probe.pinches.count { $0.phase == .began } == probe.pinches.count { $0.phase == .ended })
      }
    }
  }

  @Test func hoverStaysWithWhatIsUnderThePointer() {
    var driver = identified()
    driver.hover(at: Point(50, 150))
    driver.update { board, _ in board.state.removeFirst() }
    #expect(driver.part.state.map(\.probe.pointer) == [nil, Point(50, 50)])
  }

  @Test func aDeepReportIsHeardOnceWhereItsSenderLies() {
    let inner = Board(Probe(name: "deep", dragClaim: nil)) { $1.add(&$0) }
    let state = (inner: ScrollView(height: 900, content: inner), beside: [Probe(), Probe()], heard: [String]())
    let board = Board(state) { state, members in
      members.group { members in
        members.add(&state.inner)
        members.add(&state.beside[0], in: .zero)
      }
      state.heard += members.reports(of: Probe.self)
      members.add(&state.beside[1], in: .zero)
      state.heard += members.reports(of: Probe.self)
    }
    var driver = drive(board)
    driver.press(at: Point(9, 9))
    #expect(driver.part.state.heard == ["deep"])
  }

  @Test(arguments: ["alarm", "motion", "report"]) func withoutIdsATimedChangeCancelsTheDrag(cause: String) {
    var driver = drive(Shuffler(cause: cause))
    driver.key("a")
    driver.press(at: Point(50, 50))
    driver.wait(2)
    driver.release()
    #expect(driver.part.probes[2].phases == [.began, .cancelled])
    #expect(driver.part.probes.allSatisfy { $0.taps.isEmpty && !$0.phases.contains(.ended) })
  }

  @Test func withoutIdsAButtonThatNewDataHasShiftedIsNotPressed() {
    var driver = drive(
      Board([Button("Delete"), Button("Delete")]) { buttons, members in
        for index in buttons.indices { members.add(&buttons[index], in: row(index)) }
      })
    driver.press(at: Point(50, 50))
    driver.key("n")
    driver.release()
    driver.settle()
    #expect(driver.reports(of: Button.self) == [])
    #expect(driver.part.state.map(\.feel.press) == [0, 0])
    #expect(driver.partHost.diagnostics.membersWithoutIDs?.hasPrefix("Button at line") == true)
  }

  @Test func withoutIdsWhatTheDragItselfSetsOffDoesNotCancelIt() {
    let sliders = Board((sliders: [Slider("A", value: 0), Slider("B", value: 0)], echo: Motion())) { state, members in
      members.add(&state.echo)
      for index in 0..<2 {
        for case .changed(let value) in members.add(&state.sliders[index], in: row(index)) {
          state.echo.ease(to: value, duration: 0.01, in: members.context)
        }
      }
    }
    var driver = drive(BottomSheet(content: sliders, page: Tile(id: 0)))
    driver.drag(from: Point(12, 530), by: Point(276, 0))
    #expect(driver.part.content.state.sliders.map(\.value) == [1, 0])
  }

  @Test func aButtonThatHasReplacedThePressedOneIsNotPressed() {
    var driver = drive(Board((buttons: [Button("A"), Button("B")], shown: 0)) { $1.add(&$0.buttons[$0.shown]) })
    driver.press(at: Point(50, 50))
    driver.update { board, _ in board.state.shown = 1 }
    driver.release()
    #expect(driver.reports(of: Button.self) == [])
    driver.tap(at: Point(50, 50))
    #expect(driver.reports(of: Button.self) == [.pressed])
  }

  @Test func aTapDoesNotChooseARowThatHasComeUnderTheHand() {
    var driver = drive(numbers(0..<3))
    driver.press(at: Point(50, 20))
    driver.update { list, _ in list.items.insert(9, at: 0) }
    driver.release()
    #expect(driver.reports.isEmpty)
  }

  @Test(arguments: [false, true]) func aSwapKeepsBothAnimatedItems(isByTuple: Bool) {
    var tiles = Animated(Tile.all(0..<3))
    if isByTuple {
      (tiles.items[0], tiles.items[1]) = (tiles.items[1], tiles.items[0])
    } else {
      let first = tiles.items[0]
      tiles.items[0] = tiles.items[1]
      tiles.items[1] = first
    }
    let driver = drive(Board(tiles) { $1.add(&$0) { index, _ in Spot(row(index)) } })
    #expect(driver.texts.map(\.string) == ["1", "0", "2"])
    #expect(driver.flaws == [])
  }

  @Test func aSwapKeepsAListsSelection() {
    var driver = drive(numbers(0..<3))
    driver.key(.down)
    driver.update { list, _ in
      list.items[0] = 1
      list.items[1] = 0
    }
    #expect(driver.part.selection == 1)
  }
}
