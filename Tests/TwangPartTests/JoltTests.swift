import Testing
import TwangCheck
import TwangKit
import TwangRuntime
import TwangTesting

/// Whatever changes in mid-flight, each item in view keeps its position and its velocity.
struct JoltTests {
  private typealias Places = [Int: Point]

  /// So short that no spring changes a velocity by much in it.
  private static let instant: Double = 1e-6
  private static let sizes: [Size] = [Size(400, 600), Size(530, 420), Size(280, 700)]

  /// Where each tile in view is drawn. At this scale, pixels are too fine to matter.
  private func places<Root>(in driver: PartDriver<Root>) -> Places {
    var canvas = Canvas(size: driver.partHost.size, scale: 1e9)
    driver.partHost.draw(in: &canvas)
    var places = Places()
    for command in canvas.commands {
      guard case .text(let line) = command.operation, let id = Int(line.string) else { continue }
      if (0..<driver.partHost.size.height - 1).contains(command.transform.offset.y) {
        places[id] = command.transform.offset
      }
    }
    return places
  }

  private func velocities<Root>(in driver: PartDriver<Root>) -> Places {
    var later = driver
    later.wait(Self.instant)
    let now = places(in: driver)
    return Dictionary(
      uniqueKeysWithValues: places(in: later).compactMap { id, place in
        now[id].map { (id, (place - $0) / Self.instant) }
      })
  }

  /// Returns how many items were moving.
  private func expectNoJolt<Root>(
    in driver: inout PartDriver<Root>, keepsVelocity: Bool = true, by change: (inout PartDriver<Root>) -> Void
  ) -> Int {
    let before = (places: places(in: driver), velocities: velocities(in: driver))
    let height = driver.partHost.size.height
    change(&driver)
    let after = (places: places(in: driver), velocities: velocities(in: driver))
    for (id, place) in before.places where place.y > 0.01 && place.y < min(height, driver.partHost.size.height) - 2 {
      #expect(((after.places[id] ?? Point(.infinity, 0)) - place).length < 1e-3, "the place of \(id)")
      guard keepsVelocity, let old = before.velocities[id], let new = after.velocities[id] else { continue }
      #expect((new - old).length < 2, "the velocity of \(id)")
    }
    return before.velocities.values.count { $0.length > 20 }
  }

  private func changed(_ tiles: [Tile], by random: inout SeededRandom) -> [Tile] {
    var tiles = tiles
    let index = random.whole(below: tiles.count)
    switch random.whole(below: tiles.isEmpty ? 1 : 6) {
    case 0:
      // Few ids, so that some come back while they are leaving.
      let new = (0..<3).map { _ in random.whole(below: 60) }
      for id in new where tiles[id: id] == nil { tiles.insert(Tile(id: id), at: index) }
    case 1: tiles.remove(at: index)
    case 2: tiles.move(id: tiles[index].id, before: random.pick(tiles).id)
    case 3: tiles.shuffle(using: &random)
    case 4: tiles.removeAll { $0.id % 7 == index % 7 }
    default: tiles[index].height = random.number(30...140).rounded()
    }
    return tiles
  }

  @Test(arguments: 0..<24) func inListsAndGrids(seed: Int) {
    var random = SeededRandom(seed: seed)
    let arrangement: Arrangement<Tile> = seed % 2 == 0 ? .rows(height: \.height) : .grid(minimumWidth: 120, gap: 2)
    var driver = drive(Obliging(list: tiles(0..<40, in: arrangement)))
    var moving = 0
    for _ in 0..<24 {
      let point = Point(random.number(1...270), random.number(1...410))
      switch random.whole(below: 9) {
      case 0:
        var size = random.pick(Self.sizes)
        // Rows take a new width at once, as the window does.
        if seed % 2 == 0 { size.width = 400 }
        moving += expectNoJolt(in: &driver) { $0.resize(to: size) }
      case 1: driver.fling(from: point, velocity: Point(0, random.number(-1500...1500)))
      case 2:
        // A hand stops what it catches.
        moving += expectNoJolt(in: &driver, keepsVelocity: false) { $0.press(at: point) }
        driver.wait(0.6)
        driver.move(by: Point(random.number(-99...99), random.number(-200...200)), seconds: 0.1)
        let items = changed(driver.part.list.items, by: &random)
        moving += expectNoJolt(in: &driver) { $0.update { root, _ in root.list.items = items } }
        moving += expectNoJolt(in: &driver, keepsVelocity: false) { $0.release() }
      default:
        let items = changed(driver.part.list.items, by: &random)
        moving += expectNoJolt(in: &driver) { $0.update { root, _ in root.list.items = items } }
      }
      driver.wait(random.number(0.01...0.15))
    }
    #expect(moving > 20)
    driver.wait(10)
    #expect(driver.isAtRest)
    #expect(driver.partHost.dueTime == nil)
    var fresh = drive(LazyItems(driver.part.list.items, in: arrangement) { $0 }, size: driver.partHost.size)
    fresh.update { $0.scroller.scroll(to: driver.part.list.scroller.offset, in: $1) }
    fresh.wait(2)
    let (got, wanted) = (places(in: driver), places(in: fresh))
    #expect(Set(got.keys) == Set(wanted.keys))
    for (id, place) in wanted { #expect(((got[id] ?? .zero) - place).length < 1e-3) }
  }

  @Test(arguments: 0..<12) func inAnAnimatedCollection(seed: Int) {
    func board(_ tiles: [Tile]) -> Board<Animated<Tile>> {
      Board(Animated(tiles, entry: .slide(from: .left).combined(with: .grow), exit: .slide(from: .right))) {
        tiles, members in
        let bounds = members.bounds
        members.add(&tiles) { index, tile in
          let frame = Rect(x: bounds.width / 8, y: 20 + 30 * Double(index), width: 90, height: tile.height)
          return Spot(frame, placed: Placement(scale: 1 - Double(index) / 50, turns: Double(index) / 200))
        }
      }
    }
    var random = SeededRandom(seed: seed)
    var driver = drive(board(Tile.all(0..<10)))
    var moving = 0
    for step in 0..<30 {
      let items = changed(driver.part.state.items, by: &random)
      let size = random.pick(Self.sizes)
      moving += expectNoJolt(in: &driver) { driver in
        if step % 5 == 0 { driver.resize(to: size) } else { driver.update { root, _ in root.state.items = items } }
      }
      driver.wait(random.number(0.01...0.15))
    }
    #expect(moving > 20)
    driver.wait(2)
    #expect(driver.isAtRest)
    #expect(driver.canvas.commands == drive(board(driver.part.state.items), size: driver.partHost.size).canvas.commands)
  }
}
