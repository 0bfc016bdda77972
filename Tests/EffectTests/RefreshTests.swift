import Testing
import Twang
import TwangRuntime

@Suite struct RefreshTests {
  private func hold(_ effect: BuiltIn) -> Double { effect == .ball ? 90 : 50 }

  @Test(arguments: zip(BuiltIn.refreshing, [95.0, 140]))
  func theTriggerIsExact(effect: BuiltIn, trigger: Double) throws {
    for (pull, expected) in [(trigger - 0.5, []), (trigger + 0.5, [Request.refresh])] {
      var player = try Player(effect)
      player.pullAndRelease(pull * 760 / (0.55 * (760 - pull)))
      #expect(abs(player.value - pull) < 1e-6)
      #expect(player.requests == expected)
    }
  }

  @Test(arguments: BuiltIn.refreshing)
  func aQuickOrDoubledAnswerLetsTheBouncePlayOut(effect: BuiltIn) throws {
    var slow = try Player(effect, rows: Player.rows(3))
    slow.pullAndRelease()
    var quick = slow
    quick.send(.rows([Row("New")]))
    quick.send(.rows([Row("New")]))
    for _ in 0..<(effect == .ball ? 44 : 89) {
      quick.wait(0.01)
      slow.wait(0.01)
      #expect(quick.displayList == slow.displayList)
    }
    quick.wait(1.3)
    #expect(quick.effectHost.isAtRest)
    #expect(quick.y(of: "New") == 82)
    quick.send(.rows([Row("New")]))
    #expect(quick.effectHost.isAtRest)
  }

  @Test(arguments: BuiltIn.refreshing)
  func aFailureIsShownAndTheRowsStay(effect: BuiltIn) throws {
    var player = try Player(effect, rows: Player.rows(3))
    player.pullAndRelease()
    player.send(.failure("no route"))
    player.wait(3)
    #expect(player.effectHost.isAtRest)
    #expect(player.y(of: "no route") != nil)
    #expect(player.y(of: "Row 0") == 82)
    player.send(.key("Escape"))
    #expect(player.y(of: "no route") == nil)
  }

  @Test(arguments: BuiltIn.refreshing)
  func escapeAbandonsAnEndlessRefresh(effect: BuiltIn) throws {
    var player = try Player(effect, rows: Player.rows(3))
    player.send(.key("F5"))
    player.wait(3600)
    #expect(!player.effectHost.isAtRest)
    #expect(abs(player.value - hold(effect)) < 1e-6)
    player.send(.key("Escape"))
    player.wait(2)
    #expect(player.requests == [.refresh, .abandon])
    #expect(player.effectHost.isAtRest)
    #expect(player.y(of: "Row 0") == 82)
  }

  @Test(arguments: BuiltIn.refreshing)
  func aHeldOrRepeatedPullRefreshesOnce(effect: BuiltIn) throws {
    var player = try Player(effect)
    player.pull()
    player.wait(30)
    #expect(player.requests == [])
    player.send(.up, .key("r"))
    player.pullAndRelease()
    player.pull()
    player.wait(30)
    player.send(.up)
    player.wait(5)
    #expect(player.requests == [.refresh])
    #expect(player.effectHost.isAtRest)
  }

  @Test(arguments: BuiltIn.refreshing)
  func aHundredRefreshesLeaveNoTrace(effect: BuiltIn) throws {
    var player = try Player(effect, rows: Player.rows(30))
    let resting = player.displayList
    for _ in 0..<100 {
      player.pullAndRelease()
      player.send(.rows(Player.rows(30)))
      player.wait(2.123)
    }
    player.send(.down(Point(0, 300)), .up)
    #expect(player.requests.count == 100)
    #expect(player.displayList == resting)
  }

  @Test(arguments: BuiltIn.refreshing)
  func aFlingOrAResizeToTheTopDoesNotRefresh(effect: BuiltIn) throws {
    var player = try Player(effect, rows: Player.rows(30))
    player.send(.key("Page_Down"))
    player.wait(1)
    player.press()
    player.move(by: Point(0, 400), seconds: 0.05)
    player.send(.up)
    let overshoot = (0..<100).map { _ in
      player.wait(0.01)
      return player.value
    }
    #expect(overshoot.contains { $0 > 95 })
    player.send(.key("End"))
    player.wait(1)
    player.send(.resize(Size(420, 4000)))
    player.wait(2)
    #expect(player.requests == [])
    #expect(player.y(of: "Row 0") == 82)
  }

  @Test(arguments: BuiltIn.refreshing)
  func theSmallestWindowReachesTheTrigger(effect: BuiltIn) throws {
    var player = try Player(effect, size: Size(240, 320))
    player.pullAndRelease(192)
    #expect(player.requests == [.refresh])
  }

  @Test(arguments: BuiltIn.refreshing)
  func keysAndWheelScrollAndAPullUpLoadsMore(effect: BuiltIn) throws {
    var player = try Player(effect)
    player.send(.key("Down"), .key("Down"), .key("Up"), .wheel(Point(0, 64)))
    player.wait(1)
    #expect(player.y(of: player.effectHost.feed.rows[2].title) == 72)
    player.send(.key("End"))
    player.wait(1)
    player.pullAndRelease(-100)
    #expect(player.requests == [])
    player.wait(1)
    player.pullAndRelease(-150)
    player.wait(1)
    #expect(player.requests == [.loadMore])
    #expect(!player.effectHost.isAtRest)
    player.wait(2)
    #expect(player.effectHost.isAtRest)
    #expect(player.effectHost.feed.rows.count == 60)
    #expect(player.y(of: player.effectHost.feed.rows[40].title) != nil)
  }

  @Test func theBallsEdgeRunsThroughItsKeyframesWhateverTheVelocity() throws {
    var player = try Player(.ball)
    player.press()
    player.move(by: Point(0, 450))
    player.send(.up)
    let frames = Keyframes([player.value, 45, 108, 72, 99, 90], duration: 0.45, curve: .easeIn)
    for step in 1...10 {
      player.wait(0.05)
      #expect(abs(player.value - frames.value(at: Double(step) * 0.05)) < 1e-6)
    }
  }

  @Test(arguments: [BuiltIn.wave, .refresh, .menu])
  func theSpringCarriesTheHandsVelocity(effect: BuiltIn) throws {
    var player = try Player(effect)
    player.press()
    player.move(by: effect == .menu ? Point(200, 0) : Point(0, 400), seconds: 0.2)
    var following = player
    following.move(by: effect == .menu ? Point(0.01, 0) : Point(0, 0.02), seconds: 1e-5)
    let before = player.value
    player.send(.up)
    player.wait(1e-5)
    #expect(abs((player.value - before) / (following.value - before) - 1) < 0.02)
  }

  @Test(arguments: BuiltIn.refreshing + [.menu], [0, 2, 20, -3])
  func theRowsBeingReadStayPutWhenOthersComeAbove(effect: BuiltIn, added: Int) throws {
    let rows = Player.rows(100)
    let answer = (0..<max(added, 0)).map { Row("New \($0)") } + rows.dropFirst(max(-added, 0))
    for isAsked in [true, false] {
      var player = try Player(effect, rows: rows)
      if isAsked { player.send(.key("r")) }
      player.wait(1)
      player.send(.wheel(Point(0, 1600)))
      player.wait(2)
      let place = try #require(player.y(of: "Row 30"))
      player.send(.rows(answer))
      for _ in 0..<60 {
        #expect(player.y(of: "Row 30") == place)
        player.wait(0.05)
      }
      player.send(.key("Home"))
      player.wait(2)
      #expect(player.y(of: answer[0].title) == 82)
      #expect(player.effectHost.isAtRest)
    }
  }

  @Test func aFlingGoesOnThroughNewRowsAndRepeatedRowsMisleadNothing() throws {
    let rows = (0..<200).map { Row($0 % 5 == 0 ? "Row \($0)" : "Again") }
    var calm = try Player(.refresh, rows: rows)
    calm.press(at: Point(100, 700))
    calm.move(by: Point(0, -400))
    calm.send(.up)
    calm.wait(0.1)
    var disturbed = calm
    disturbed.send(.rows([Row("Again"), Row("Again")] + rows))
    for _ in 0..<20 {
      calm.wait(0.1)
      disturbed.wait(0.1)
      #expect(calm.texts.map(\.string) == disturbed.texts.map(\.string))
      #expect(calm.texts.map(\.place) == disturbed.texts.map(\.place))
    }
  }

  @Test(arguments: BuiltIn.refreshing)
  func aKeyScrollsWhileAnotherIsStillStartingARefresh(effect: BuiltIn) throws {
    var player = try Player(effect, rows: Player.rows(50))
    player.send(.key("r"))
    player.wait(0.1)
    player.send(.key("End"))
    player.send(.rows(Player.rows(50)))
    player.wait(5)
    #expect(player.y(of: "Row 49") != nil)
  }

  @Test(arguments: [true, false])
  func aRefreshThatIsAskedForDuringTheOutroFollowsIt(isByKey: Bool) throws {
    var player = try Player(.ball, rows: Player.rows(5))
    player.pullAndRelease()
    player.wait(1)
    player.send(.rows(Player.rows(6)))
    player.wait(0.1)
    if isByKey { player.send(.key("r")) } else { player.pullAndRelease() }
    player.wait(2)
    player.send(.rows(Player.rows(7)))
    player.wait(5)
    #expect(player.requests == [.refresh, .refresh])
    #expect(player.y(of: "Row 6") != nil)
  }
}
