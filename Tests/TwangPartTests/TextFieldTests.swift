import Testing
import TwangKit
import TwangRuntime
import TwangTesting

@Suite struct TextFieldTests {
  private static func control(_ key: Key) -> Input { .chord(Chord(.control, key)) }
  private static func shift(_ key: Key) -> Input { .chord(Chord(.shift, key)) }

  private func caret(_ driver: PartDriver<TextField>) -> Double? { driver.canvas.annotations.caret?.frame.x }

  private func textPlace(_ driver: PartDriver<TextField>) -> Point? {
    driver.canvas.commands.first { if case .paragraph = $0.operation { true } else { false } }?.transform.offset
  }

  /// The ends of each piece of the selection.
  private func selection(_ driver: PartDriver<TextField>) -> [ClosedRange<Double>] {
    driver.canvas.commands.compactMap { command in
      guard case .rect(let rect, .color(let color)) = command.operation, color.alpha < 1 else { return nil }
      return rect.x...rect.maxX
    }
  }

  private func width(_ text: String, in driver: PartDriver<TextField>) -> Double {
    driver.canvas.size(of: Paragraph(text)).width
  }

  /// A bar is typed last, to show the caret.
  @Test(
    arguments: [
      ([.key("BackSpace"), .key("BackSpace")], "one tw|"), ([.key(.left), .key("BackSpace")], "one tw|👩‍👩‍👧"),
      ([.key("Home"), .key("Delete"), .key(.right)], "n|e two👩‍👩‍👧"),
      ([.key("Home"), .key(.left), .key("End")], "one two👩‍👩‍👧|"),
      ([control("w")], "one |"), ([control("w"), control("BackSpace")], "|"), ([.key(.left), control("u")], "|👩‍👩‍👧"),
      ([control(.left), control(.left), control(.right)], "one| two👩‍👩‍👧"), ([control("a")], "|"),
      ([control("a"), .key(.left)], "|one two👩‍👩‍👧"), ([control("a"), .text("a\r\nb\u{1B}<i>")], "a b <i>|"),
      ([.chord(Chord(.shift, "BackSpace"))], "one two|"),
      ([shift("Home")], "|"), ([shift(.left), shift(.left), shift(.right)], "one two|"),
      ([.key("Home"), shift(.right), shift(.right), .key("Delete")], "|e two👩‍👩‍👧"),
      ([.chord(Chord([.control, .shift], .left)), .key(.left)], "one |two👩‍👩‍👧"),
      ([.key(.left), shift("Home"), .key(.right)], "one two|👩‍👩‍👧"), ([.key("Home"), shift("End")], "|"),
      ([.key("KP_Home"), .key("KP_Right"), .key("KP_Delete")], "o|e two👩‍👩‍👧"),
    ] as [([Input], String)])
  func keysEditWholeCharacters(inputs: [Input], expected: String) {
    var driver = drive(TextField("one two👩‍👩‍👧"))
    for input in inputs + [.text("|")] { driver.send(input) }
    #expect(driver.part.text == expected)
  }

  @Test func itReportsChangesAndReturnWhileItHasTheFocus() {
    var driver = drive(TextField())
    #expect(driver.partHost.hostRequests.inputs == .text)
    driver.send(.text("a"), .key(.left), .key(.enter))
    driver.update { field, _ in field.isFocused = false }
    driver.send(.text("b"), .key(.enter))
    #expect(driver.reports.map { "\($0)" } == [#"changed("a")"#, #"submitted("a")"#])
    #expect(driver.partHost.hostRequests.inputs == [])
  }

  @Test func aSecretIsNotDrawn() {
    let driver = drive(TextField("abc").configured { $0.isSecret = true })
    var canvas = Canvas(size: Size(99, 99))
    driver.partHost.draw(in: &canvas)
    #expect(
      canvas.commands.compactMap { if case .paragraph(let text) = $0.operation { text.string } else { nil } } == ["•••"]
    )
  }

  @Test(arguments: [false, true], [5000, 5001, 600_000])
  func aPasteIsTakenWholeOrVisiblyRefused(isSecret: Bool, letters: Int) {
    var driver = drive(TextField("abc").configured { $0.isSecret = isSecret })
    let paste = String(repeating: "é", count: letters)
    driver.send(Self.control("a"), .text(paste))
    #expect(driver.part.text == (letters == 5000 ? paste : "abc"))
    #expect((driver.y(of: "Too long: over 10 kB") == nil) == (letters == 5000))
    driver.wait(3)
    #expect(driver.y(of: "Too long: over 10 kB") == nil)
  }

  @Test func aTextFromCodeIsNeverCut() {
    let long = String(repeating: "a", count: 70_000)
    var driver = drive(TextField(long))
    driver.key("BackSpace")
    #expect(driver.part.text == long.dropLast())
  }

  @Test(arguments: [("ที่", "ที"), ("कि", "क"), ("שָׁ", "שָ"), ("ae\u{301}", "a"), ("a🇫🇷", "a"), ("a👍🏽", "a"), ("a1️⃣", "a")])
  func backspaceKeepsEachScriptsRule(text: String, expected: String) {
    var driver = drive(TextField(text))
    driver.send(.key("BackSpace"))
    #expect(driver.part.text == expected)
  }

  @Test(arguments: [false, true])
  func anInputMethodDeletesBytes(isSecret: Bool) {
    var driver = drive(TextField("ad\u{301}é日").configured { $0.isSecret = isSecret })
    driver.send(.key(.left), .key(.left), .erase(-2))
    #expect(driver.part.text == "adé日")
    driver.send(.erase(1))
    #expect(driver.part.text == "ad日")
    driver.send(Self.shift(.left), .erase(-9), .erase(9))
    #expect(driver.part.text == "d")
  }

  @Test func anInputMethodPlacesItsCursorInItsDraft() throws {
    var driver = drive(TextField("ab"))
    driver.send(.composing("çdef", cursor: 3..<3))
    #expect(abs(try #require(caret(driver)) - width("abçd", in: driver)) < 0.01)
    driver.send(.composing("çdef", cursor: 2..<4))
    #expect(selection(driver).map { $0.lowerBound.rounded() } == [width("abç", in: driver).rounded()])
  }

  @Test func caretSelectionAndTapsAgreeWithHebrewGlyphs() throws {
    var driver = drive(TextField("שלום"))
    let whole = width("שלום", in: driver)
    #expect(caret(driver) == 0)
    driver.send(.key("Home"))
    #expect(caret(driver) == whole)
    driver.send(Self.shift(.left))
    #expect(abs(try #require(selection(driver).first).lowerBound - (whole - width("ש", in: driver))) < 0.01)
    driver.send(.down(Point(width("ם", in: driver) + 1, 5)), .up, .text("|"))
    #expect(driver.part.text == "שלו|ם")
  }

  @Test func aSelectionAcrossTwoDirectionsIsInPieces() throws {
    var driver = drive(TextField("ab שלום"))
    driver.send(.down(Point(width("ab שלום", in: driver) - width("ש", in: driver), 5)), .up, Self.shift("Home"))
    let pieces = selection(driver)
    try #require(pieces.count == 2)
    #expect(abs(pieces[1].lowerBound - pieces[0].upperBound - width("לום", in: driver)) < 0.01)
  }

  @Test func aTapInLongTextLeavesItWhereItIs() throws {
    var driver = drive(TextField(String(repeating: "sample ", count: 30)))
    let place = try #require(textPlace(driver))
    #expect(place.x < -400)
    driver.send(.down(Point(100, 5)), .up)
    #expect(textPlace(driver) == place)
    #expect(abs(try #require(caret(driver)) - 100) < 8)
    driver.send(.key("Home"))
    #expect(textPlace(driver)?.x == 0)
  }

  @Test func aSecretIsKeptByteForByteAndIsOneWord() {
    var driver = drive(TextField().configured { $0.isSecret = true })
    driver.send(.text("a\tb e\u{301}\u{1B}\0"))
    #expect(Array(driver.part.text.utf8) == Array("a\tb e\u{301}\u{1B}\0".utf8))
    driver.send(Self.control("w"))
    #expect(driver.part.text == "")
  }

  @Test(arguments: ["ab שלום cd", "שלום ab עולם", "ab של"])
  func anArrowAlwaysMovesTheCaretItsOwnWay(text: String) throws {
    var driver = drive(TextField(text))
    for _ in text { driver.send(.key(.left)) }
    var places = [try #require(caret(driver))]
    for _ in text {
      driver.send(.key(.right))
      places.append(try #require(caret(driver)))
    }
    #expect(places == Set(places).sorted())
  }
}
