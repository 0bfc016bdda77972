import BuiltInEffects
import Rig
import Twang
import TwangRenderer
import TwangRuntime

enum BuiltIn: String, CaseIterable {
  case wave = "elastic-wave"
  case refresh = "elastic-refresh"
  case ball = "ball-ring"
  case menu = "flowing-menu"

  static let refreshing: [BuiltIn] = [.refresh, .ball]
}

/// A hand and a clock for one effect.
struct Player {
  /// One of the first four, or `nil` for another.
  let effect: BuiltIn?
  private(set) var effectHost: EffectHost
  private(set) var requests: [Request] = []
  private var finger: Point = .zero

  /// With `rows`, the test answers the requests itself.
  init(_ effect: BuiltIn, size: Size = .defaultWindow, rows: [Row]? = nil, reduced: Bool = false) throws {
    try self.init(named: effect.rawValue, size: size, rows: rows, reduced: reduced)
  }

  init(named name: String, size: Size = .defaultWindow, rows: [Row]? = nil, reduced: Bool = false) throws {
    let registry = try Registry(Registry.builtInEffects)
    let options = EffectHost.Options(
      size: size, appearance: Appearance(reducedMotion: reduced), hasOutsideSource: rows != nil)
    effect = BuiltIn(rawValue: name)
    effectHost = EffectConfiguration(
      registry: registry, effect: try registry.effect(named: name), options: options, measurer: CairoMeasurer()
    ).makeEffectHost()
    if let rows { send(.rows(rows)) }
  }

  static func rows(_ count: Int) -> [Row] { (0..<count).map { Row("Row \($0)") } }

  var value: Double { effectHost.plottedValues.first?.value ?? 0 }
  var displayList: DisplayList { effectHost.displayList() }
  var size: Size { effectHost.options.size }

  var pixels: Frame {
    let drawn = OffscreenImage()
    drawn.show(displayList, size: size, scale: 1)
    return Frame(width: drawn.bitmap.width, height: drawn.bitmap.height, bytes: drawn.bitmap.bytes)
  }

  /// Each line of text with its anchor, in drawing order.
  var texts: [(string: String, place: Point)] {
    displayList.compactMap {
      if case .text(let line) = $0.operation { (line.string, $0.transform.offset) } else { nil }
    }
  }

  var elements: [Element] {
    var canvas = Canvas(size: size)
    canvas.annotations.isDescribing = true
    effectHost.draw(in: &canvas)
    return canvas.annotations.elements.map(\.element)
  }

  /// Each warp in the picture, with its map to the window.
  var meshes: [(mesh: Mesh, toWindow: Transform)] {
    displayList.compactMap { command in
      if case .warp(let mesh) = command.group?.filter { (mesh, command.transform) } else { nil }
    }
  }

  func y(of text: String) -> Double? { texts.first { $0.string == text }?.place.y }

  /// The control points, and where the first row is.
  var pose: [Point] {
    var canvas = Canvas(size: size)
    canvas.showsPoints = true
    canvas.appearance = effectHost.options.appearance
    effectHost.part.draw(in: &canvas)
    // Points that lie on a flat edge may slide along it unseen.
    return canvas.marks.map { effect == .menu ? Point($0.point.x, 0) : Point(0, $0.point.y) }
  }

  mutating func send(_ inputs: Input...) {
    for input in inputs { effectHost.apply(input, at: effectHost.time) }
    requests += effectHost.takeRequests()
  }

  mutating func send(_ command: HostCommand) { play(Step(effectHost.time, command)) }

  mutating func play(_ step: Step) {
    effectHost.advance(to: step.time)
    effectHost.apply(step)
    requests += effectHost.takeRequests()
  }

  mutating func wait(_ seconds: Double) { effectHost.advance(to: effectHost.time + seconds) }

  mutating func press(at point: Point = Point(100, 100)) {
    finger = point
    send(.down(point))
  }

  mutating func move(by way: Point, seconds: Double = 0.2) {
    for _ in 0..<10 {
      wait(seconds / 10)
      finger = finger + way * 0.1
      send(.move(finger))
    }
  }

  /// Presses and pulls in the effect's own direction, by default far enough to set it off, and holds still.
  mutating func pull(_ distance: Double? = nil) {
    press()
    let distance = distance ?? (effect == .menu ? 200 : size.height * 0.6)
    move(by: effect == .menu ? Point(distance, 0) : Point(0, distance))
    wait(0.1)
  }

  mutating func pullAndRelease(_ distance: Double? = nil) {
    pull(distance)
    send(.up)
  }

  /// Whether, from any state, it comes to rest, closes, and then follows a new pull exactly as a fresh one does.
  mutating func recovers() throws -> Bool {
    wait(200)
    guard effectHost.isAtRest else { return false }
    send(.key("Escape"))
    wait(5)
    send(.key("Home"))
    wait(5)
    var fresh = try Player(named: effectHost.name, size: size, reduced: effectHost.options.appearance.reducedMotion)
    for setting in effectHost.values { fresh.send(.set(setting)) }
    pull(90)
    fresh.pull(90)
    return abs(value - fresh.value) < 1e-6 && value > 10
  }
}

func distance(_ first: [Point], _ second: [Point]) -> Double {
  guard first.count == second.count else { return .infinity }
  return zip(first, second).map { ($0 - $1).length }.max() ?? .infinity
}
