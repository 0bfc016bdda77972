import Foundation
import MenuSearch
import Testing
import TwangCheck
import TwangKit

@Suite struct FilterTests {
  private func matches(_ query: String, in text: String, _ matching: Matching = Matching()) throws -> [Int32] {
    let lines = Lines()
    try lines.append(Array(text.utf8))
    try lines.finish()
    var filter = Filter(Query(query), matching: matching)
    while filter.next < lines.count { filter.step(through: lines) }
    return filter.matches
  }

  @Test(
    arguments: [
      ("ecole", "ÉCOLE"), ("École", "e\u{301}cole"), ("strasse", "Straße"), ("lodz", "Łódź"), ("οδος", "ΟΔΌΣ"),
      ("file", "ﬁle"), ("istanbul", "İstanbul"), ("ışık", "Işık"), ("isik", "Işık"), ("abc", "ＡＢＣ"),
      ("a b", "a\u{A0}b"), ("red", "\u{1B}[31mred\u{1B}[0m"),
      ("one", "\u{FEFF}one\r"), ("title", "Title\tpreview"), ("text", "text\0icon\u{1F}name\r"),
    ])
  func spellingsThatAreTheSameMatchExactly(query: String, line: String) throws {
    #expect(try matches(query, in: "\(query) and more\n\(line)\n") == [1, 0])
  }

  @Test(arguments: [("が", "か"), ("31m", "\u{1B}[31mred"), ("name", "text\0icon\u{1F}name"), ("ab", "a\nb")])
  func othersDoNot(query: String, line: String) throws {
    #expect(try matches(query, in: line) == [])
  }

  @Test(arguments: [
    (
      "Makefile",
      ["Makefile", "makefile", "Makefile.am", "a Makefile", "my Makefiles", "CMakefile", "x\0meta\u{1F}Makefile"]
    ),
    ("fire", ["🔥 fire", "fireworks", "🚒 fire engine", "the fireplace", "campfire"]), ("a  b", ["a  b", "a b", "b a"]),
    ("ecole", ["(École", "l’école", "décolle ecoles", "préécole"]),
  ])
  func theBestComeFirst(query: String, best: [String]) throws {
    let text = best.reversed().joined(separator: "\n")
    #expect(try matches(query, in: text) == (0..<Int32(best.count)).reversed())
    #expect(try matches(query, in: text, Matching(sorts: false)) == Array(0..<Int32(best.count)))
  }

  @Test func lettersInOrderAreScoredByTheirPlaces() throws {
    let lines = "Terminal\nstaff box\nFirefox\nFireFoX\nf f x\nffx\n"
    #expect(try matches("ffx", in: lines, Matching(.letters)) == [5, 4, 3, 2, 1])
    #expect(try matches("ffx", in: lines) == [5])
  }

  @Test(arguments: ["a", "é"]) func aHugeLineIsSearchedToItsEnd(letter: String) throws {
    let lines = Lines()
    let bytes = Array("short\nx\(String(repeating: letter, count: 700_000)) END\0icon\u{1F}name\nend it\n".utf8)
    for start in stride(from: 0, to: bytes.count, by: 65536) { try lines.append(Array(bytes[start...].prefix(65536))) }
    for (query, found) in [("end", [Int32(2), 1]), ("name", []), ("\u{FFFD}", [])] {
      var filter = Filter(Query(query))
      while filter.next < lines.count { filter.step(through: lines) }
      #expect(filter.matches == found)
    }
  }

  @Test(arguments: [
    ("2", "b"), ("4", "{4}"), ("{2..}", "b c"), ("{1..2}!", "a b!"), ("{1} {2..4}", "a {2..4}"), ("{4..}", "{4..}"),
    ("{3} {1}", "c a"), ("0", "a\tb\tc\r"),
  ])
  func columnsArePicked(pattern: String, printed: String) throws {
    var columns = Columns()
    columns.printed = try Columns.Pattern(pattern, flag: "")
    #expect(Array(MenuLine(Array("a\tb\tc\r".utf8)[...], columns: columns).printed) == Array(printed.utf8))
    guard columns.printed != nil else { return }
    #expect(Array(MenuLine(Array("\u{FEFF}a\tb\tc".utf8)[...], columns: columns).printed) == Array(printed.utf8))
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
    func rank(_ text: String) -> Int {
      let own = plain(text).split(separator: " ")
      if query.isEmpty || text == query { return 0 }
      if words.isEmpty { return 5 }
      if plain(text) == plain(query) || plain(text).drop(while: { $0 == " " }) == whole { return 1 }
      if plain(text).hasPrefix(whole) { return 2 }
      return words.allSatisfy(own.contains)
        ? 3 : words.allSatisfy { word in own.contains { $0.hasPrefix(word) } } ? 4 : 5
    }
    let ranked = texts.enumerated().filter { words.allSatisfy(plain($0.element).contains) }.map {
      (rank($0.element), Int32($0.offset))
    }
    #expect(filter.matches == ranked.sorted { $0 < $1 }.map(\.1))
    #expect((0..<lines.count).map { String(decoding: lines[$0].text, as: UTF8.self) } == texts)
  }

  @Test func emphasisFallsOnWholeCharacters() {
    #expect(Query("STRASSE e").matches(in: "👩‍👩‍👧 e\u{301} Straße") == [4..<10, 2..<3])
    #expect(Query("fire").matches(in: "campfire fire") == [9..<13])
    #expect(Query("fx").matches(in: "Fox", mayScatter: true) == [0..<1, 2..<3])
  }

  @Test func aRowShowsTitleAndPreviewAsText() {
    let line = MenuLine(Array("\u{1B}[1m<b>\tone\ttwo\0icon\u{1F}name".utf8)[...])
    #expect(line.shown == (title: "<b>", preview: "one\ttwo"))
    #expect(line.option("icon") == "name")
    #expect(line.option("meta") == nil)
  }

  @Test func aWordOfThreeLettersMayHaveOneTypo() throws {
    let lines = "fierfox\nfirefix\nfirfox\nfireefox\nFirefox\nfirewall\n"
    #expect(try matches("firefox", in: lines, Matching(.typos)) == [4, 1, 2, 3])
    #expect(try matches("fx", in: lines, Matching(.typos)) == [])
    #expect(try matches("кошка", in: "мошка\nмышка\n", Matching(.typos)) == [0])
  }
}
