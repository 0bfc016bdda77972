import Testing
import TwangKit
import TwangStage

@Suite struct TextFieldTests {
  private static func control(_ key: Key) -> Input { .chord(Chord(.control, key)) }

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
    #expect(hand.reports.map { "\($0)" } == [#"changed("a")"#, #"submitted("a")"#] && hand.runner.wishes.inputs == [])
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
}
