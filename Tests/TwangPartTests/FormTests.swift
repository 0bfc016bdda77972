import Testing
import Twang
import TwangRuntime
import TwangTesting

/// Two fields with their default settings. Return in the first goes on to the second.
private struct Login: Part {
  var user = TextField(placeholder: "User")
  var password = TextField(placeholder: "Password").configured { $0.isSecret = true }

  var texts: [String] { [user.text, password.text] }

  mutating func list(members: inout Members) {
    var area = members.bounds
    for case .submitted in members.add(&user, in: area.cut(.top, 44)) { password.isFocused = true }
    members.add(&password, in: area.cut(.top, 44))
  }
}

private struct FieldRow: ItemPart {
  struct Item: Identifiable { let id: Int }
  typealias Report = String

  var item: Item
  var field = TextField()

  mutating func list(members: inout Members) {
    for case .changed(let text) in members.add(&field) { report("\(item.id) \(text)", in: &members.context) }
  }
}

/// It passes its focus on to the field inside it.
private struct Labelled: Focusable {
  var field = TextField()

  var isFocused: Bool {
    get { field.isFocused }
    set { field.isFocused = newValue }
  }

  mutating func list(members: inout Members) {
    members.add(&field)
  }
}

/// Parts without ids, one below the other.
private func column<Item: Part>(_ items: [Item]) -> PartDriver<Board<[Item]>> {
  drive(
    Board(items) { items, members in
      var area = members.bounds
      for index in items.indices { members.add(&items[index], in: area.cut(.top, 44)) }
    })
}

@Suite struct FormTests {
  @Test func onlyTheFirstFieldStartsWithTheFocus() {
    let login = drive(Login()).part
    #expect([login.user.isFocused, login.password.isFocused] == [true, false])
  }

  @Test(arguments: ["tap", "Return", "Tab"])
  func aPasswordGoesOnlyToItsOwnField(wayThere: String) {
    var driver = drive(Login())
    driver.type("alice")
    if wayThere == "tap" { driver.tap(at: Point(100, 66)) } else { driver.key(Key(stringLiteral: wayThere)) }
    driver.type("secret")
    #expect(driver.part.texts == ["alice", "secret"])
  }

  @Test func aFieldThatWasTurnedOffDoesNotStartWithTheFocus() {
    let off = TextField().configured { $0.isFocused = false }
    #expect(column([off, TextField()]).part.state.map(\.isFocused) == [false, true])
    #expect(column([off]).part.state.map(\.isFocused) == [false])
  }

  @Test func aFieldThatScrollsIntoViewDoesNotTakeTheFocus() {
    var driver = drive(LazyItems((0..<200).map(FieldRow.Item.init), in: .rows(height: 48)) { FieldRow(item: $0) })
    driver.tap(at: Point(100, 168))
    driver.type("a")
    driver.wheel(by: Point(0, 3000), at: Point(100, 168))
    driver.settle()
    driver.type("b")
    #expect(driver.reports(of: FieldRow.self) == ["3 a", "3 ab"])
  }

  @Test(arguments: [false, true]) func aNewFieldTakesTheFocusOnlyIfItIsToldTo(isTold: Bool) {
    var driver = column([TextField("old")])
    driver.wait(1)
    driver.update { board, _ in board.state.insert(TextField().configured { if isTold { $0.isFocused = true } }, at: 0)
    }
    driver.type("x")
    #expect(driver.part.state.map(\.text) == (isTold ? ["x", "old"] : ["", "oldx"]))
  }

  @Test func aFieldThatIsMadeAnewKeepsTheFocusButItsNeighbourDoesNotInheritIt() {
    var driver = column([TextField("first"), TextField("second")])
    driver.wait(1)
    driver.update { board, _ in board.state[0] = TextField() }
    driver.type("x")
    #expect(driver.part.state.map(\.text) == ["x", "second"])
    driver.update { board, _ in board.state.removeFirst() }
    driver.type("y")
    #expect(driver.part.state.map(\.text) == ["second"])
  }

  @Test(arguments: [false, true]) func deleteGoesToTheFocusedFieldWhereverItIsListed(isFieldFirst: Bool) {
    let rows = LazyItems(Tile.all(0..<3), in: .rows(height: 48)) { Swipeable($0, trailing: [.delete]) }
    var driver = drive(
      Board((rows: rows, field: TextField())) { state, members in
        var area = members.bounds
        let foot = area.cut(.bottom, 44)
        if isFieldFirst { members.add(&state.field, in: foot) }
        members.add(&state.rows, in: area)
        if !isFieldFirst { members.add(&state.field, in: foot) }
      })
    driver.tap(at: Point(100, 72))
    driver.type("ab")
    for key in [.left, "Delete", "Delete"] as [Key] { driver.key(key) }
    #expect(driver.part.state.field.text == "a")
    #expect(driver.reports(of: Swipeable<Tile>.self).isEmpty)
  }

  @Test func aCoveredFieldGetsNoTextAndThenItsFocusBack() {
    var driver = drive(Navigator(Login()))
    driver.tap(at: Point(100, 66))
    driver.update { pages, _ in pages.push(TextField()) }
    driver.type("x")
    #expect(driver.part[Login.self]?.password.isFocused == false)
    driver.settle()
    driver.tap(at: Point(100, 66))
    driver.type("y")
    #expect(driver.part[TextField.self]?.text == "y")
    driver.key(.escape)
    driver.type("z")
    #expect(driver.part[Login.self]?.texts == ["", "z"])
  }

  @Test func aFieldInAClosedMenuGetsTheFocusWhenThatOpens() {
    var driver = drive(SideMenu(menu: TextField(), content: numbers(0..<3)))
    #expect(!driver.partHost.hostRequests.inputs.contains(.text))
    driver.key("m")
    driver.type("x")
    #expect(driver.part.menu.text == "x")
  }

  @Test func aWrapperSharesTheFocusWithItsFieldAndIsOneStop() {
    var driver = column([Labelled(), Labelled(), Labelled()])
    for key in ["Tab", "Tab", "ISO_Left_Tab", "ISO_Left_Tab"] as [Key] {
      driver.type("x")
      driver.key(key)
    }
    driver.type("y")
    #expect(driver.part.state.map(\.field.text) == ["xy", "xx", "x"])
    #expect(driver.partHost.diagnostics.fault == nil)
  }

  @Test(arguments: [true, false]) func aParentMaySetTheFocusInEveryLayout(isEnabled: Bool) {
    struct Editor: Part {
      let isEnabled: Bool
      var field = TextField()

      mutating func list(members: inout Members) { members.add(&field, isEnabled: isEnabled) }
      mutating func updateLayout(in context: inout Context) { field.isFocused = true }
    }
    var driver = drive(Editor(isEnabled: isEnabled))
    driver.type("x")
    #expect(driver.part.field.text == (isEnabled ? "x" : ""))
    #expect(driver.partHost.diagnostics.fault == nil)
  }

  @Test func aSecretFromCodeIsKnownWithoutTheFocus() {
    var driver = drive(Login())
    #expect(!driver.partHost.hostRequests.holdsSecret)
    driver.update { login, _ in login.password.text = "sample" }
    #expect(driver.partHost.hostRequests.holdsSecret)
  }
}
