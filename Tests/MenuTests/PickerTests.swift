import MenuParts
import Testing
import TwangCheck
import TwangKit
import TwangRenderer
import TwangRuntime

/// The menu with a search that answers after a moment, as the command's does.
private struct SampleMenu: Effect {
  static let description = EffectDescription(name: "sample-menu", summary: "")

  var menu = PickerDrawer(Picker().configured { $0.isRefreshable = true })
  var answers: [String] = []
  private var query: String = ""
  private var refresh: Ticket?
  private var search = Alarm()

  mutating func list(members: inout Members) {
    members.add(&search)
    for report in members.add(&menu) {
      switch report {
      case .opened: query = ""
      case .picker(.query(let text)): query = text
      case .picker(.refresh(let ticket)): refresh = ticket
      case .picker(.chose(let line, _)): answers.append("line \(line)")
      case .picker(.typed(let text, _)): answers.append(text)
      case .picker(.cancelled), .closed: menu.close(in: members.context)
      }
      search.set(after: 0.05, in: members.context)
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key("F2") = event { menu.open(in: context) }
    guard case .alarm = event else { return }
    let lines = (0..<Int32(200)).filter { query.isEmpty || "sample \($0)".contains(query) }
    var results = Results(query: query, lines: lines) { Entry(Row("Sample \($0)")) }
    results.total = 200
    menu.picker.show(results)
    if let ticket = refresh.take() { menu.picker.finishRefresh(ticket) }
  }
}

@Suite struct PickerTests {
  private func configuration() throws -> EffectConfiguration {
    EffectConfiguration(registry: try Registry([SampleMenu.self]), effect: SampleMenu.self, measurer: CairoMeasurer())
  }

  @Test(arguments: 0..<30)
  func theMenuKeepsTheRulesOfAnyEffect(seed: Int) throws {
    var gesture = RandomGesture.make(
      seed: seed, effect: SampleMenu.description.name, declarations: Declaration.all(of: SampleMenu.self))
    if seed % 3 > 0 { gesture.steps.insert(Step(0, .key("F2")), at: 0) }
    var checker = EffectChecker(gesture, configuration: try configuration())
    #expect(checker.run().map(String.init(describing:)) == nil)
  }

  @Test(arguments: 0..<200) func anExcerptKeepsTheMatchAndAPathsLastPart(seed: Int) {
    var random = SeededRandom(seed: seed)
    let folders = (0..<random.whole(below: 30)).map { _ in random.pick(["/usr", "/share", "/a", "/documentation"]) }
    let cut = random.whole(below: folders.count + 1)
    let start = folders[..<cut].joined() + "/"
    let path = start + "FOUND" + folders[cut...].joined() + "/last.txt"
    let excerpt = Excerpt(path, matches: [start.count..<start.count + 5], room: 240) { 8 * Double($0.count) }
    #expect(excerpt.text.count <= 30)
    #expect(excerpt.text.hasSuffix("/last.txt"))
    #expect(excerpt.matches.map { String(Array(excerpt.text)[$0]) } == ["FOUND"])
    #expect((excerpt.text == path) == (path.count <= 30))
  }

  @Test func keysWaitInOrderForTheirResults() throws {
    var effectHost = try configuration().makeEffectHost()
    let keys: [Input] = [.key("F2"), .text("1"), .text("9"), .key(.down), .key(.enter), .text("x"), .key(.enter)]
    for key in keys { effectHost.apply(key, at: 0) }
    #expect((effectHost.part as? SampleMenu)?.answers == [])
    effectHost.advance(to: 1)
    #expect((effectHost.part as? SampleMenu)?.answers == ["line 119", "19x"])
  }

  @Test func returnOnlyShowsASelectionThatWasScrolledOutOfSight() throws {
    var effectHost = try configuration().makeEffectHost()
    effectHost.apply(.key("F2"), at: 0)
    effectHost.apply(.hover(Point(100, 300)), at: 2)
    effectHost.apply(.wheel(Point(0, 900)), at: 2)
    effectHost.apply(.key(.enter), at: 4)
    #expect((effectHost.part as? SampleMenu)?.answers == [])
    effectHost.apply(.key(.enter), at: 6)
    #expect((effectHost.part as? SampleMenu)?.answers.count == 1)
  }
}
