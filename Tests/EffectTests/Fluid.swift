import Twang
import TwangRuntime

/// The effects that are no list with a header, with what the tests need to know of each.
enum Fluid: String, CaseIterable {
  case sheet
  case swipe = "liquid-swipe"
  case goo = "gooey-button"
  case card = "corner-throw"

  /// Where it is taken hold of when it is fresh.
  func grip(in size: Size) -> Point { Point(self == .sheet ? size.width / 2 : size.width - 44, size.height - 44) }

  /// The direction in which it is dragged from there.
  var way: Point { self == .swipe ? Point(-1, 0) : Point(0, -1) }

  /// The keys that bring it back to how it starts, but for the page that it is on.
  var resetKeys: [Key] {
    switch self {
    case .sheet: ["Home", .escape, .escape]
    case .swipe: []
    case .goo: [.escape]
    case .card: [.right, .down] + Array(repeating: "minus", count: 5)
    }
  }
}

extension Player {
  init(_ fluid: Fluid, size: Size = .defaultWindow, rows: [Row]? = nil, reduced: Bool = false) throws {
    try self.init(named: fluid.rawValue, size: size, rows: rows, reduced: reduced)
  }

  mutating func tap(_ point: Point) { send(.down(point), .up) }

  /// Drags by `way`, and lets go after a pause or at the speed of the drag.
  mutating func drag(from point: Point, by way: Point, seconds: Double = 0.2, pausing: Bool = true) {
    press(at: point)
    move(by: way, seconds: seconds)
    if pausing { wait(0.1) }
    send(.up)
  }

  /// Presses on a fresh effect, and does all that sets it off but the release.
  mutating func arm(_ fluid: Fluid) {
    press(at: fluid.grip(in: size))
    if fluid != .goo { move(by: fluid.way * (0.55 * (fluid == .swipe ? size.width : size.height))) }
    wait(0.1)
  }

  /// Whether, from any state, it comes to rest, and then answers a gesture just as a fresh one does.
  mutating func recovers(as fluid: Fluid) throws -> Bool {
    wait(200)
    guard effectHost.isAtRest, effectHost.wakeTime == nil else { return false }
    for key in fluid.resetKeys { send(.key(key)) }
    wait(100)
    var fresh = try Player(fluid, size: size, reduced: effectHost.options.appearance.reducedMotion)
    for setting in effectHost.values { fresh.send(.set(setting)) }
    let resting = fresh.value
    arm(fluid)
    fresh.arm(fluid)
    send(.up)
    fresh.send(.up)
    wait(0.03)
    fresh.wait(0.03)
    return abs(value - fresh.value) < 1e-6 && value != resting
  }
}
