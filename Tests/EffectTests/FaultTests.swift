import Rig
import Testing
import Twang
import TwangCheck
import TwangRuntime

/// The failures that users of the originals reported, on every effect.
@Suite struct FaultTests {
  /// Seconds after a release that fall in each phase of every effect.
  private static let phases: [Double] = [0, 0.05, 0.15, 0.3, 0.5, 1, 2.45, 2.6, 2.75, 3, 3.2, 3.45]

  private func inEveryPhase(_ effect: BuiltIn, _ body: (inout Player) throws -> Void) throws {
    var held = try Player(effect)
    held.pull()
    for delay in Self.phases {
      var player = held
      player.send(.up)
      player.wait(delay)
      try body(&player)
    }
  }

  @Test(arguments: BuiltIn.allCases, [0.0, 1, 5000])
  func oddDragsComeToRest(effect: BuiltIn, reach: Double) throws {
    var player = try Player(effect)
    player.press()
    if reach > 0 { player.move(by: effect == .menu ? Point(reach, 0) : Point(0, reach), seconds: 0.005) }
    player.send(.up)
    #expect(try player.recovers())
  }

  @Test(arguments: BuiltIn.allCases)
  func catchesAndReleasesNeverJump(effect: BuiltIn) throws {
    try inEveryPhase(effect) { player throws in
      for round in 0..<8 {
        let way = Double([40, -25, 300, 12][round % 4])
        var before = player.pose
        player.press(at: Point(300, 300))
        #expect(distance(before, player.pose) < 1e-6, "the catch in round \(round)")
        player.move(by: effect == .menu ? Point(way, 0) : Point(0, way), seconds: 0.06)
        before = player.pose
        player.send(.up)
        #expect(distance(before, player.pose) < 1e-6, "the release in round \(round)")
        player.wait(0.07)
      }
      #expect(try player.recovers())
    }
  }

  /// By a pull, and by each key that sets an edge moving.
  @Test(
    arguments: BuiltIn.allCases.map { ($0, nil) } + [(.refresh, "r"), (.ball, "r"), (.menu, "Escape")]
      as [(BuiltIn, Key?)])
  func noPhaseBeginsWithAJump(effect: BuiltIn, key: Key?) throws {
    var player = try Player(effect)
    if key != "r" { player.pullAndRelease() }
    if let key {
      player.wait(2)
      player.send(.key(key))
    }
    var before = player.pose
    var steps: [Double] = [0]
    while !player.effectHost.isAtRest {
      player.wait(0.001)
      steps.append(distance(before, player.pose))
      before = player.pose
    }
    // A jump is a step that stands out from the one before and the one after.
    let jumps = steps.indices.dropFirst().filter {
      steps[$0] > max(steps[$0 - 1], steps.dropFirst($0 + 1).first ?? 0) + 0.3
    }
    #expect(jumps == [], "in milliseconds")
    #expect(steps.reduce(0, +) > 150, "it has moved")
    // The menu's spring itself is a little faster than the others' bound.
    #expect(steps.allSatisfy { $0 < (effect == .menu ? 4.1 : 4) })
  }

  @Test(arguments: BuiltIn.allCases)
  func aCancelStartsNothing(effect: BuiltIn) throws {
    var player = try Player(effect)
    let resting = player.pixels
    player.pull()
    #expect(player.pixels.difference(from: resting) > 0)
    player.send(.cancel)
    player.wait(0.02)
    player.send(.down(Point(300, 300)), .up)
    player.wait(3)
    #expect(player.requests == [])
    #expect(player.value == 0)
    #expect(player.pixels.difference(from: resting) == 0)
    if effect == .menu {
      player.send(.down(Point(25, 25)), .up)
      #expect(player.value == 280)
    }
    try inEveryPhase(effect) { player throws in
      let before = player.requests
      player.pull()
      player.send(.cancel)
      #expect(player.requests == before)
      #expect(try player.recovers())
    }
  }

  @Test(arguments: BuiltIn.allCases)
  func geometryFollowsAResize(effect: BuiltIn) throws {
    var reference = try Player(effect, size: Size(300, 500))
    reference.pullAndRelease()
    reference.wait(10)
    try inEveryPhase(effect) { player throws in
      player.send(.resize(Size(300, 500)))
      #expect(player.displayList.allSatisfy { $0.isFinite })
      player.wait(10)
      #expect(distance(player.pose, reference.pose) < 1e-6)
      #expect(player.texts.map(\.place) == reference.texts.map(\.place))
    }
  }

  @Test(arguments: BuiltIn.allCases)
  func aStallShowsWhatTimeHasReached(effect: BuiltIn) throws {
    try inEveryPhase(effect) { player throws in
      for stall in [0.33, 10] {
        var smooth = player
        for frame in 1...300 {
          smooth.wait(player.effectHost.time + stall * Double(frame) / 300 - smooth.effectHost.time)
        }
        player.wait(smooth.effectHost.time - player.effectHost.time)
        #expect(distance(player.pose, smooth.pose) < 1e-6)
        #expect(player.effectHost.isAtRest == smooth.effectHost.isAtRest)
      }
    }
  }

  @Test(arguments: BuiltIn.allCases)
  func switchingMidAnimationLeavesNothingBehind(effect: BuiltIn) throws {
    try inEveryPhase(effect) { player throws in
      player.pull()
      player.send(.effect("elastic-wave"))
      player.send(.move(Point(5, 700)), .up)
      #expect(player.effectHost.isAtRest)
      #expect(player.effectHost.wakeTime == nil)
      #expect(player.value == 0)
    }
  }

  @Test(arguments: BuiltIn.allCases, [0, 1, 100_000])
  func onlyVisibleRowsAreDrawn(effect: BuiltIn, count: Int) throws {
    var player = try Player(effect, rows: Player.rows(count))
    player.send(.key("End"))
    player.wait(2)
    #expect(player.texts.count { $0.string.hasPrefix("Row") } == min(count, 12))
    #expect(player.y(of: count == 0 ? "Nothing to show" : "Row \(effect == .wave ? 0 : count - 1)") != nil)
    #expect(try player.recovers())
  }

  @Test(arguments: BuiltIn.allCases)
  func reducedMotionHasNoOvershoot(effect: BuiltIn) throws {
    var player = try Player(effect, reduced: true)
    player.pullAndRelease()
    let values = (0..<200).map { _ in
      player.wait(0.01)
      if effect == .ball {
        // Its edge is bent by the pull itself, and must only straighten.
        #expect(player.pose[1].y >= player.pose[0].y - 1e-6, "the edge never dents")
        #expect(player.pose[0] == player.pose[2], "the edge never dents")
      } else {
        #expect(distance(player.pose, player.pose.map { _ in player.pose[0] }) < 1e-6, "the edge is flat")
      }
      return player.value
    }
    #expect(values == values.sorted(by: effect == .menu ? (<) : (>)))
    #expect(Set(values).count > 20, "it has moved")
  }

  @Test(arguments: BuiltIn.allCases)
  func aThousandRandomSequencesNeverStick(effect: BuiltIn) throws {
    let declarations = try Player(effect).effectHost.declarations
    for seed in 0..<1000 {
      let gesture = RandomGesture.make(seed: seed, effect: effect.rawValue, declarations: declarations)
      var player = try Player(
        effect, size: gesture.size ?? .defaultWindow, rows: gesture.hasOutsideSource ? [] : nil,
        reduced: gesture.appearance.reducedMotion)
      for step in gesture.steps { player.play(step) }
      if gesture.hasOutsideSource { player.send(.rows(Player.rows(3))) }
      if player.effectHost.values.contains(Setting("edge", .choice("right"))) {
        player.send(.set(Setting("edge", .choice("left"))))
      }
      #expect(try player.recovers(), "seed \(seed)")
    }
  }
}
