import Testing
import TwangKit
import TwangStage

@Suite struct TextFieldTests {
  private static func control(_ key: Key) -> Input { .chord(Chord(.control, key)) }
  private static func shift(_ key: Key) -> Input { .chord(Chord(.shift, key)) }

  private func caret(_ hand: Hand<TextField>) -> Double? { hand.canvas.annotations.caret?.frame.x }

  private func textPlace(_ hand: Hand<TextField>) -> Point? {
    hand.canvas.commands.first { if case .paragraph = $0.operation { true } else { false } }?.transform.offset
  }

  /// The ends of each piece of the selection.
  private func selection(_ hand: Hand<TextField>) -> [ClosedRange<Double>] {
    hand.canvas.commands.compactMap { command in
      guard case .rect(let rect, .color(let color)) = command.operation, color.alpha < 1 else { return nil }
      return rect.x...rect.maxX
    }
  }

  private func width(_ text: String, in hand: Hand<TextField>) -> Double { hand.canvas.size(of: Paragraph(text)).width }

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
    var hand = Hand(TextField("one two👩‍👩‍👧"))
    for input in inputs + [.text("|")] { hand.send(input) }
    #expect(hand.root.text == expected)
  }

  @Test func itReportsChangesAndReturnWhileItHasTheFocus() {
    var hand = Hand(TextField())
    #expect(hand.runner.wishes.inputs == .text)
    hand.send(.text("a"), .key(.left), .key(.enter))
    hand.update { field, _ in field.isFocused = false }
    hand.send(.text("b"), .key(.enter))
    #expect(hand.reports.map { "\($0)" } == [#"changed("a")"#, #"submitted("a")"#])
    #expect(hand.runner.wishes.inputs == [])
  }

  @Test func aSecretIsNotDrawnAndTheLengthIsBounded() {
    var hand = Hand(TextField("abc").configured { $0.isSecret = true })
    var canvas = Canvas(size: Size(99, 99))
    hand.runner.draw(in: &canvas)
    #expect(
      canvas.commands.compactMap { if case .paragraph(let text) = $0.operation { text.string } else { nil } } == ["•••"]
    )
    for _ in 0..<3 { hand.send(.text(String(repeating: "é", count: 1000))) }
    #expect(hand.root.text.utf8.count == 4095)
  }

  @Test(arguments: [("ที่", "ที"), ("कि", "क"), ("שָׁ", "שָ"), ("ae\u{301}", "a"), ("a🇫🇷", "a"), ("a👍🏽", "a"), ("a1️⃣", "a")])
  func backspaceKeepsEachScriptsRule(text: String, expected: String) {
    var hand = Hand(TextField(text))
    hand.send(.key("BackSpace"))
    #expect(hand.root.text == expected)
  }

  @Test(arguments: [false, true])
  func anInputMethodDeletesBytes(isSecret: Bool) {
    var hand = Hand(TextField("ad\u{301}é日").configured { $0.isSecret = isSecret })
    hand.send(.key(.left), .key(.left), .erase(-2))
    #expect(hand.root.text == "adé日")
    hand.send(.erase(1))
    #expect(hand.root.text == "ad日")
    hand.send(Self.shift(.left), .erase(-9), .erase(9))
    #expect(hand.root.text == "d")
  }

  @Test func anInputMethodPlacesItsCursorInItsDraft() throws {
    var hand = Hand(TextField("ab"))
    hand.send(.composing("çdef", cursor: 3..<3))
    #expect(abs(try #require(caret(hand)) - width("abçd", in: hand)) < 0.01)
    hand.send(.composing("çdef", cursor: 2..<4))
    #expect(selection(hand).map { $0.lowerBound.rounded() } == [width("abç", in: hand).rounded()])
  }

  @Test func caretSelectionAndTapsAgreeWithHebrewGlyphs() throws {
    var hand = Hand(TextField("שלום"))
    let whole = width("שלום", in: hand)
    #expect(caret(hand) == 0)
    hand.send(.key("Home"))
    #expect(caret(hand) == whole)
    hand.send(Self.shift(.left))
    #expect(abs(try #require(selection(hand).first).lowerBound - (whole - width("ש", in: hand))) < 0.01)
    hand.send(.down(Point(width("ם", in: hand) + 1, 5)), .up, .text("|"))
    #expect(hand.root.text == "שלו|ם")
  }

  @Test func aSelectionAcrossTwoDirectionsIsInPieces() throws {
    var hand = Hand(TextField("ab שלום"))
    hand.send(.down(Point(width("ab שלום", in: hand) - width("ש", in: hand), 5)), .up, Self.shift("Home"))
    let pieces = selection(hand)
    try #require(pieces.count == 2)
    #expect(abs(pieces[1].lowerBound - pieces[0].upperBound - width("לום", in: hand)) < 0.01)
  }

  @Test func aTapInLongTextLeavesItWhereItIs() throws {
    var hand = Hand(TextField(String(repeating: "sample ", count: 30)))
    let place = try #require(textPlace(hand))
    #expect(place.x < -400)
    hand.send(.down(Point(100, 5)), .up)
    #expect(textPlace(hand) == place)
    #expect(abs(try #require(caret(hand)) - 100) < 8)
    hand.send(.key("Home"))
    #expect(textPlace(hand)?.x == 0)
  }

  @Test func aSecretIsKeptByteForByteAndIsOneWord() {
    var hand = Hand(TextField().configured { $0.isSecret = true })
    hand.send(.text("a\tb e\u{301}\u{1B}\0"))
    #expect(Array(hand.root.text.utf8) == Array("a\tb e\u{301}\u{1B}\0".utf8))
    hand.send(Self.control("w"))
    #expect(hand.root.text == "")
  }

  @Test(arguments: ["ab שלום cd", "שלום ab עולם", "ab של"])
  func anArrowAlwaysMovesTheCaretItsOwnWay(text: String) throws {
    var hand = Hand(TextField(text))
    for _ in text { hand.send(.key(.left)) }
    var places = [try #require(caret(hand))]
    for _ in text {
      hand.send(.key(.right))
      places.append(try #require(caret(hand)))
    }
    #expect(places == Set(places).sorted())
  }
}
