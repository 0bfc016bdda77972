import Rig
import Testing
import Twang
import TwangCheck
import TwangRuntime

/// The faults of ``FaultTests``, for the effects that are no list with a header.
@Suite struct FluidFaultTests {
  private func inEveryPhase(_ fluid: Fluid, _ body: (inout Player) throws -> Void) throws {
    var held = try Player(fluid)
    held.arm(fluid)
    for delay in [0, 0.05, 0.12, 0.25, 0.45, 0.7, 2] {
      var player = held
      player.send(.up)
      player.wait(delay)
      try body(&player)
    }
  }

  private func numbers(_ player: Player) -> [Double] {
    var all: [Double] = []
    for command in player.displayList { command.forEachNumber { all.append($0) } }
    return all
  }

  /// Where a hand finds it now.
  private func grip(_ fluid: Fluid, _ player: Player) -> Point {
    fluid == .card ? Point(player.size.width - 66, player.value) : fluid.grip(in: player.size)
  }

  @Test(arguments: Fluid.allCases, [0.0, 1, 5000])
  func oddDragsComeToRest(fluid: Fluid, reach: Double) throws {
    var player = try Player(fluid)
    player.drag(from: fluid.grip(in: player.size), by: fluid.way * reach, seconds: 0.005, pausing: false)
    #expect(try player.recovers(as: fluid))
  }

  @Test(arguments: Fluid.allCases)
  func catchesAndReleasesNeverJump(fluid: Fluid) throws {
    try inEveryPhase(fluid) { player throws in
      for round in 0..<8 {
        var before = player.value
        player.press(at: grip(fluid, player))
        #expect(abs(player.value - before) < 1e-6, "the catch in round \(round)")
        player.move(by: fluid.way * (fluid == .goo ? 0 : [40, -25, 90, -12][round % 4]), seconds: 0.06)
        #expect(player.value != before || fluid == .goo || fluid == .sheet, "it follows in round \(round)")
        before = player.value
        player.send(.up)
        // A page that is dragged all the way over is the new one at once.
        #expect(abs(player.value - before) < 1e-6 || fluid == .swipe && before == 1, "the release in round \(round)")
        player.wait(0.07)
      }
      #expect(try player.recovers(as: fluid))
    }
  }

  @Test(arguments: [Fluid.sheet, .swipe, .card])
  func aCancelReturns(fluid: Fluid) throws {
    var player = try Player(fluid)
    let resting = player.pixels
    player.arm(fluid)
    #expect(player.pixels != resting)
    player.send(.cancel)
    player.wait(3)
    #expect(player.pixels == resting)
    #expect(player.requests == [])
  }

  @Test(arguments: Fluid.allCases)
  func aCancelInAnyPhaseLeavesItOnItsWay(fluid: Fluid) throws {
    try inEveryPhase(fluid) { player throws in
      var undisturbed = player
      player.press(at: grip(fluid, player))
      player.move(by: fluid.way * 8, seconds: 0.01)
      player.send(.cancel)
      player.wait(5)
      undisturbed.wait(5)
      #expect(player.displayList == undisturbed.displayList || fluid == .sheet && player.value == undisturbed.value)
      #expect(try player.recovers(as: fluid))
    }
  }

  @Test(arguments: Fluid.allCases)
  func geometryFollowsAResize(fluid: Fluid) throws {
    var reference = try Player(fluid)
    reference.arm(fluid)
    reference.send(.up)
    reference.wait(10)
    reference.send(.resize(Size(300, 500)))
    let expected: [Fluid: Double] = [.sheet: 460, .swipe: 0, .goo: 1, .card: 90]
    #expect(reference.value == expected[fluid])
    #expect(reference.effectHost.isAtRest)
    try inEveryPhase(fluid) { player throws in
      player.send(.resize(Size(300, 500)))
      player.wait(10)
      #expect(player.displayList == reference.displayList)
    }
  }

  @Test(arguments: Fluid.allCases)
  func aStallShowsWhatTimeHasReached(fluid: Fluid) throws {
    try inEveryPhase(fluid) { player throws in
      for stall in [0.21, 10] {
        var smooth = player
        for frame in 1...100 {
          smooth.wait(player.effectHost.time + stall * Double(frame) / 100 - smooth.effectHost.time)
        }
        player.wait(smooth.effectHost.time - player.effectHost.time)
        #expect(numbers(player).elementsEqual(numbers(smooth)) { abs($0 - $1) < 1e-6 })
      }
    }
  }

  @Test(arguments: Fluid.allCases)
  func switchingMidAnimationLeavesNothingBehind(fluid: Fluid) throws {
    try inEveryPhase(fluid) { player throws in
      player.send(.hover(grip(fluid, player)), .down(grip(fluid, player)), .pinch(Point(99, 99), scale: 2))
      player.send(.effect("elastic-wave"))
      player.send(.pinch(Point(99, 99), scale: 3), .pinchEnd, .up)
      #expect(player.effectHost.isAtRest)
      #expect(player.effectHost.wakeTime == nil)
      #expect(player.effectHost.hostRequests.cursor == nil)
    }
  }

  @Test(arguments: [Fluid.sheet, .goo], [0, 1, 100_000])
  func onlyVisibleRowsAreDrawn(fluid: Fluid, count: Int) throws {
    var player = try Player(fluid, rows: Player.rows(count))
    player.send(.key(.down), .key(.down), .key("End"))
    player.wait(2)
    #expect((min(count, 9)...min(count, 12)).contains(player.texts.count { $0.string.hasPrefix("Row") }))
    #expect(player.y(of: count == 0 ? "Nothing to show" : "Row \(count - 1)") != nil)
    #expect(try player.recovers(as: fluid))
  }

  @Test(arguments: Fluid.allCases)
  func reducedMotionHasNoOvershoot(fluid: Fluid) throws {
    var player = try Player(fluid, reduced: true)
    if fluid == .card { player.send(.set(Setting("card.damping", .number(0.3)))) }
    player.drag(
      from: fluid.grip(in: player.size), by: fluid.way * (fluid == .goo ? 0 : 200), seconds: 0.05, pausing: false)
    let values = (0..<50).map { _ in
      player.wait(0.01)
      return player.value
    }
    #expect(values == values.sorted(by: fluid == .card ? (>) : (<)))
    #expect(Set(values).count > 20)
  }

  @Test(arguments: Fluid.allCases)
  func aThousandRandomSequencesNeverStick(fluid: Fluid) throws {
    let declarations = try Player(fluid).effectHost.declarations
    for seed in 0..<1000 {
      let gesture = RandomGesture.make(seed: seed, effect: fluid.rawValue, declarations: declarations)
      var player = try Player(
        fluid, size: gesture.size ?? .defaultWindow, rows: gesture.hasOutsideSource ? [] : nil,
        reduced: gesture.appearance.reducedMotion)
      for step in gesture.steps { player.play(step) }
      player.send(.rows(Player.rows(40)))
      #expect(try player.recovers(as: fluid), "seed \(seed)")
    }
  }
}
