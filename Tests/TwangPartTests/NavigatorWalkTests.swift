import Testing
import TwangCheck
import TwangKit
import TwangRuntime
import TwangTesting

/// Random walks through pages of grids, each of which opens the next by a slide or a zoom.
struct NavigatorWalkTests {
  /// Its tiles have the ids from a hundred times its level on, and it may show the one that has opened it.
  private struct Level: Part {
    let number: Int
    var grid: LazyItems<Swipeable<Tile>>
    var hero: Tile?

    init(_ number: Int, hero: Tile? = nil) {
      self.number = number
      self.hero = hero
      grid = LazyItems(Tile.all(100 * number..<100 * number + 24), in: .grid(minimumWidth: 120)) {
        Swipeable($0, trailing: [.delete])
      }
    }

    mutating func list(members: inout Members) {
      var area = members.bounds
      let top = area.cut(.top, 80)
      if var hero { members.add(&hero, in: top) }
      members.add(&grid, in: area)
    }
  }

  private struct Walk: Part {
    var navigator = Navigator(Level(0))
    var count: Int = 0

    mutating func list(members: inout Members) {
      members.add(&navigator)
      for case .chose(let id) in members.reports(of: LazyItems<Swipeable<Tile>>.self) { open(id) }
    }

    mutating func open(_ id: Int) {
      count += 1
      let page = Level(count, hero: id % 3 == 0 ? Tile(id: id) : nil)
      if id % 3 == 2 { navigator.push(page) } else { navigator.push(page, zoomingFrom: id) }
    }
  }

  /// Where each number is drawn last. At this scale, pixels are too fine to matter.
  private func places(in driver: PartDriver<Walk>) -> [String: Point] {
    var canvas = Canvas(size: driver.partHost.size, scale: 1e9)
    driver.partHost.draw(in: &canvas)
    var places: [String: Point] = [:]
    for command in canvas.commands {
      if case .text(let line) = command.operation { places[line.string] = command.transform.offset }
    }
    return places
  }

  /// Whatever has been drawn before the change, and is after it, is in the same place.
  private func expectNoJump(in driver: inout PartDriver<Walk>, by change: (inout PartDriver<Walk>) -> Void) {
    let before = places(in: driver)
    let top = driver.part.navigator[Level.self]?.number ?? 0
    change(&driver)
    let after = places(in: driver)
    // These two open pages by a slide, so neither is ever drawn in flight.
    for name in (100 * top + 5..<100 * top + 11).filter({ $0 % 3 == 2 }).map(String.init) {
      // An item that is out of sight skips to its place.
      if let old = before[name], let new = after[name], old.y < driver.partHost.size.height {
        #expect((new - old).length < 1e-3, "the place of \(name)")
      }
    }
  }

  @Test(arguments: 0..<40) func exactlyTheTopPageShowsAndTakesInput(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var driver = drive(Walk())
    var isPressed = false
    for _ in 0..<36 {
      let point = Point(random.number(0...330), random.number(0...440))
      switch random.whole(below: 13) {
      case 0, 1, 2: expectNoJump(in: &driver) { $0.tap(at: point) }
      case 3, 4:
        expectNoJump(in: &driver) { $0.press(at: point) }
        driver.move(by: random.pick([Point(1, 0), Point(0, 1)]) * random.number(-100...300), seconds: 0.08)
        isPressed = true
      case 5: expectNoJump(in: &driver) { $0.release() }
      case 6: expectNoJump(in: &driver) { $0.cancel() }
      case 7:
        let key = random.pick([Key.escape, .escape, .enter, .down])
        expectNoJump(in: &driver) { $0.key(key) }
      case 8: driver.resize(to: random.pick([Size(400, 600), Size(520, 450), Size(340, 700)]))
      case 9: driver.pinch(at: point, scale: random.number(0.5...1.3))
      case 10:
        let removed = random.whole(below: 5)
        driver.update { walk, _ in
          let number = walk.navigator[Level.self]?.number ?? 0
          walk.navigator[Level.self]?.grid.items[id: 100 * number + removed] = nil
        }
      case 11: expectNoJump(in: &driver) { $0.update { walk, _ in walk.navigator.popToRoot() } }
      default: driver.wait(0.7)
      }
      driver.wait(random.number(0...0.12))
    }
    if isPressed { driver.release() }
    while true {
      driver.wait(8)
      #expect(driver.isAtRest)
      #expect(driver.partHost.dueTime == nil)
      let top = try #require(driver.part.navigator[Level.self])
      // The page by itself draws just the same: nothing else shows, and none of its cells is empty.
      var alone = Canvas(size: driver.partHost.size)
      top.draw(in: &alone)
      #expect(driver.texts.map(\.string) == alone.commands.compactMap(\.string))
      #expect(driver.opacities.isEmpty)
      var tapped = driver
      // That closes a row which a swipe has left open.
      tapped.key("F1")
      tapped.wait(1)
      let row = try #require(driver.elements.first { $0.role == .row && $0.frame?.y ?? 0 >= 80 })
      tapped.tap(at: try #require(row.frame).origin + Point(5, 1))
      #expect(tapped.part.navigator.depth == driver.part.navigator.depth + 1)
      guard driver.part.navigator.depth > 0 else { break }
      driver.update { walk, _ in walk.navigator.pop() }
    }
  }
}

extension Command {
  fileprivate var string: String? { if case .text(let line) = operation { line.string } else { nil } }
}
