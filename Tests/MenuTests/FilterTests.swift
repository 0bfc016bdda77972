import Foundation
import Testing
import TwangCheck
import TwangKit
import TwangMenu

@Suite struct FilterTests {
  private func matches(_ query: String, in text: String) throws -> [Int32] {
    let lines = Lines()
    try lines.append(Array(text.utf8))
    try lines.finish()
    var filter = Filter(Query(query))
    while filter.next < lines.count { filter.step(through: lines) }
    return filter.matches
  }

  @Test(
    arguments: [
      ("ecole", "ÉCOLE"), ("École", "e\u{301}cole"), ("strasse", "Straße"), ("lodz", "Łódź"), ("οδος", "ΟΔΌΣ"),
      ("file", "ﬁle"), ("istanbul", "İstanbul"), ("abc", "ＡＢＣ"), ("a b", "a\u{A0}b"), ("red", "\u{1B}[31mred\u{1B}[0m"),
      ("one", "\u{FEFF}one\r"), ("title", "Title\tpreview"), ("text", "text\0icon\u{1F}name\r"),
    ])
  func spellingsThatAreTheSameMatchExactly(query: String, line: String) throws {
    #expect(try matches(query, in: "\(query) and more\n\(line)\n") == [1, 0])
  }

  @Test(arguments: [("が", "か"), ("31m", "\u{1B}[31mred"), ("name", "text\0icon\u{1F}name"), ("ab", "a\nb")])
  func othersDoNot(query: String, line: String) throws {
    #expect(try matches(query, in: line) == [])
  }

  @Test(arguments: 0..<20)
  func anyPiecesAndPausesGiveWhatAPlainSearchDoes(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    func phrase() -> String {
      (0...random.whole(below: 3)).map { _ in random.pick(["a", "ab", "BA", "é", "E", "bé", ""]) }.joined(
        separator: " ")
    }
    func plain(_ text: String) -> String { text.lowercased().replacing("é", with: "e") }
    let texts = (0..<random.pick([1, 40, 6000])).map { _ in phrase() }
    let query = phrase()
    let lines = Lines()
    var filter = Filter(Query(query))
    var rest = Array(texts.map { $0 + "\n" }.joined().utf8)[...]
    while !rest.isEmpty || filter.next < lines.count {
      let piece = rest.prefix(random.pick([1, 7, 9000, 20000]))
      rest = rest.dropFirst(piece.count)
      try lines.append(Array(piece))
      if filter.next < lines.count, random.whole(below: 2) == 0 { filter.step(through: lines) }
    }
    let words = plain(query).split(separator: " ")
    let whole = words.joined(separator: " ")
    let ranked = texts.map(plain).enumerated().filter { line in words.allSatisfy(line.element.contains) }
      .map { (words.isEmpty || $0.element == whole ? 0 : $0.element.hasPrefix(whole) ? 1 : 2, Int32($0.offset)) }
    #expect(filter.matches == ranked.sorted { $0 < $1 }.map(\.1))
    #expect((0..<lines.count).map { String(decoding: lines[$0].text, as: UTF8.self) } == texts)
  }

  @Test func emphasisFallsOnWholeCharacters() {
    #expect(Query("STRASSE e").matches(in: "👩‍👩‍👧 e\u{301} Straße") == [4..<10, 2..<3])
  }

  @Test func aRowShowsTitleAndPreviewAsText() {
    let line = MenuLine(Array("\u{1B}[1m<b>\tone\ttwo\0icon\u{1F}name".utf8)[...])
    #expect(line.row == Row("<b>", preview: "one\ttwo"))
    #expect(line.option("icon") == "name")
    #expect(line.option("meta") == nil)
  }
}
