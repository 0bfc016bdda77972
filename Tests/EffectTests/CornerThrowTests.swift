import Testing
import Twang
import TwangRuntime

@Suite struct CornerThrowTests {
  private let home = Point(354, 670)

  /// To the nearest pixel.
  private func card(_ player: Player) -> Rect? {
    guard
      let face = player.displayList.last(where: { if case .rect(_, .gradient) = $0.operation { true } else { false } }),
      case .rect(let rect, _) = face.operation
    else { return nil }
    return Rect(components: rect.moved(by: face.transform.offset).components.map { $0.rounded() })
  }

  @Test func itFollowsTheHandAndGoesToTheHomeNearestItsProjection() throws {
    var player = try Player(.card)
    #expect(card(player) == Rect(x: 311, y: 605, width: 86, height: 130))
    var slow = player
    slow.drag(from: home, by: Point(-100, -100))
    #expect(card(slow)?.origin == Point(211, 505))
    slow.wait(2)
    #expect(card(slow)?.origin == Point(311, 605))
    player.drag(from: home, by: Point(-10, -100), pausing: false)
    player.wait(0.1)
    let spring = Spring(response: 0.4, dampingRatio: 1)
    #expect(abs(player.value - 90 - spring.displacement(from: 480, velocity: -500, after: 0.1)) < 0.01)
    player.wait(2)
    #expect(card(player)?.origin == Point(311, 25))
  }

  @Test func aPinchScalesAroundTheFingersWithinItsLimits() throws {
    var player = try Player(.card)
    let corner = Point(397, 735)
    player.send(.pinch(corner, scale: 1), .pinch(corner - Point(10, 0), scale: 2))
    #expect(card(player) == Rect(x: 215, y: 475, width: 172, height: 260))
    player.send(.pinch(corner, scale: 9))
    #expect((216..<300).contains(card(player)?.width ?? 0))
    player.wait(0.1)
    player.send(.pinchEnd)
    player.wait(2)
    #expect(card(player) == Rect(x: 182, y: 410, width: 215, height: 325))
    player.send(.pinch(corner, scale: 0.5), .cancel)
    player.wait(2)
    #expect(card(player)?.width == 215)
    player.send(.resize(Size(240, 320)))
    #expect(card(player)?.height == 270)
  }

  @Test func keysSendItAndTheWheelScalesIt() throws {
    var player = try Player(.card)
    let inputs: [Input] = [.key(.left), .key(.up), .key(.up), .wheel(Point(0, -6400)), .wheel(Point(0, 6400))]
    player.send(.hover(Point(50, 50)))
    let frames = inputs.map { input in
      player.send(input)
      player.wait(2)
      return card(player).map { [$0.x, $0.y, $0.width] }
    }
    #expect(frames == [[23, 605, 86], [23, 25, 86], [23, 25, 86], [23, 25, 215], [23, 25, 86]])
  }

  @Test(arguments: [(Input.wheel(Point(0, -64)), 86.0), (.key("KP_Add"), 108)])
  func besideTheCardOnlyAKeyScalesIt(input: Input, width: Double) throws {
    var player = try Player(.card)
    player.send(.hover(Point(100, 300)), input)
    player.wait(2)
    #expect(card(player)?.width == width)
  }
}
