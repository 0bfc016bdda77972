import TwangKit
import TwangRuntime

/// Generates about half a minute of rough input for an effect: drags, interrupted motions, cancels, hovers, pinches,
/// keys, resizes, stalls and answers to requests.
package struct RandomGesture {
  private static let keys: [Key] = [
    "r", "F5", "m", "Escape", "Return", "Up", "Down", "Left", "Right", "Page_Up", "Page_Down", "Home", "End",
    "BackSpace", "Delete", "F6",
  ]
  private static let typing: [Input] = [
    .text("a"), .text("Sample text"), .text("é😀 <b>"), .text("שלום ที่"), .composing("にほ", cursor: 0..<3), .erase(-1),
  ]
  private static let sizes: [Size] = [.smallestWindow, .defaultWindow, Size(333, 501), Size(900, 400), Size(1280, 720)]

  /// Returns the positions of the things that are visible at `time` in a gesture.
  package typealias Aim = (Recording, _ time: Double) -> [Point]

  private let aim: Aim
  private let sizes: [Size]
  private var random: SeededRandom
  private var gesture: Recording
  private var size: Size
  private var time: Double = 0
  private let declarations: [Declaration]

  /// The gesture for a seed. Its last drag is over, and any request gets an answer.
  ///
  /// If `size` is given, the window keeps that size throughout.
  package static func make(
    seed: Int, effect: String, declarations: [Declaration], size: Size? = nil, aim: @escaping Aim = { _, _ in [] }
  ) -> Recording {
    var maker = RandomGesture(seed: seed, effect: effect, declarations: declarations, size: size, aim: aim)
    for _ in 0..<2 + maker.random.whole(below: 6) {
      maker.wait(maker.random.pick([0, 0.03, 0.1, 0.1, 0.25, 0.5, 1, 2.5]) * maker.random.number(0.5...1.5))
      switch maker.random.whole(below: 15) {
      case 0...5: maker.drag()
      case 6: maker.pinch()
      case 7: maker.hover()
      case 8...10: maker.tapAround()
      default: maker.disturb()
      }
    }
    return maker.gesture
  }

  private init(seed: Int, effect: String, declarations: [Declaration], size fixed: Size?, aim: @escaping Aim) {
    self.aim = aim
    sizes = fixed.map { [$0] } ?? Self.sizes
    random = SeededRandom(seed: seed)
    size = random.pick(sizes)
    gesture = Recording(effect: effect, size: size)
    gesture.appearance.reducedMotion = random.whole(below: 6) == 0
    gesture.hasOutsideSource = random.whole(below: 3) == 0
    self.declarations = declarations
    if gesture.hasOutsideSource, random.whole(below: 4) > 0 { answer() }
  }

  private mutating func add(_ input: Input) { gesture.steps.append(Step(time, input)) }
  private mutating func add(_ command: HostCommand) { gesture.steps.append(Step(time, command)) }
  private mutating func wait(_ seconds: Double) { time = ((time + seconds) * 1000).rounded() / 1000 }

  /// A point on something that is drawn, or else any point. The middle and the corners are favoured, because buttons
  /// tend to be there.
  private mutating func place(isAimed: Bool = false) -> Point {
    if isAimed || random.whole(below: 2) == 0 {
      let targets = aim(gesture, time)
      if !targets.isEmpty { return random.pick(targets) }
    }
    let anywhere = Point(random.number(0...size.width).rounded(), random.number(0...size.height).rounded())
    return random.pick([anywhere, anywhere, size.center, Point(20, 20), Point(size.width - 44, size.height - 44)])
  }

  private mutating func tapAround() {
    for _ in 0...random.whole(below: 6) {
      add(.down(place(isAimed: true)))
      add(.up)
      wait(random.pick([0.05, 0.4, 1]))
    }
  }

  private mutating func hover() {
    for _ in 0...random.whole(below: 4) {
      add(.hover(place() - Point(0, random.pick([0, 0, 85]))))
      wait(random.pick([0, 0.02, 0.3]))
    }
    if random.whole(below: 2) == 0 { add(.leave) }
  }

  /// Adds a pinch. On a touch screen, the first finger's drag continues during the pinch.
  private mutating func pinch() {
    var middle = place()
    let isTouch = random.whole(below: 2) == 0
    if isTouch { add(.down(middle - Point(10, 10))) }
    add(.pinch(middle, scale: 1))
    let goal = random.pick([0.001, 0.5, 1, 1.8, 3, 1000])
    let step = random.pick([.zero, Point(-20, -30), Point(400, 0)])
    let interval = random.pick([0, 0.016, 0.1])
    for fraction in [0.25, 0.5, 1] {
      wait(interval)
      middle = middle + step
      add(Input.pinch(middle, scale: 1.mixed(with: goal, by: fraction)).withinLimits)
      if isTouch { add(.move(middle - Point(10, 10))) }
      if random.whole(below: 12) == 0 { disturb() }
    }
    add(random.whole(below: 5) == 0 ? .cancel : .pinchEnd)
    if isTouch { add(.up) }
  }

  private mutating func drag() {
    var point = place()
    let isTouchpad = random.whole(below: 6) == 0
    add(isTouchpad ? .move(point) : .down(point))
    if random.whole(below: 6) == 0 { wait(EventDispatcher.longPressTime + random.pick([0, 0.1])) }
    for _ in 0..<random.pick([0, 1, 1, 1, 2, 3]) {
      let reach = random.pick([1, 30, 200, size.height * 0.7, size.height * 0.7, 3000])
      let way = Point(turns: random.pick([0, 0.25, 0.5, 0.5, 0.75]) + random.number(-0.07...0.07), length: reach / 4)
      let step = Point(way.x.rounded(), way.y.rounded())
      let interval = random.pick([0, 0.004, 0.016, 0.03, 0.1])
      for _ in 0..<4 {
        wait(interval)
        point = point + step
        add(isTouchpad ? .scroll(step * -1) : .move(point))
      }
      if random.whole(below: 5) == 0 { disturb() }
    }
    wait(random.pick([0, 0, 0.01, 0.2]))
    let ending: Input = isTouchpad ? .scrollEnd : .up
    add(random.whole(below: 5) == 0 ? .cancel : ending)
  }

  /// Adds a random interruption, such as a key, a resize, a stall or a parameter change.
  private mutating func disturb() {
    switch random.whole(below: 11) {
    case 0...2: add(random.whole(below: 12) == 0 ? .chord(Chord(.control, "z")) : .key(random.pick(Self.keys)))
    case 3: add(.wheel(Point(0, random.pick([-640, -64, 8, 64, 6400]))))
    case 4, 5:
      size = random.pick(sizes)
      add(.resize(size))
    case 6: wait(10)
    case 9:
      let isDark = random.whole(below: 2) == 0
      let isReduced = gesture.appearance.reducedMotion
      add(.appearance(Appearance(isDark: isDark, reducedMotion: isReduced, textScale: random.pick([0.5, 1, 1.25, 3]))))
    case 8: add(random.pick(Self.typing))
    case 7 where !declarations.isEmpty: tune(random.pick(declarations))
    default: if gesture.hasOutsideSource { answer() }
    }
  }

  private mutating func answer() {
    let count = random.pick([-1, 0, 1, 5, 60])
    add(count < 0 ? .failure("Sample failure") : .rows((0..<count).map { Row("Sample \($0)") }))
  }

  private mutating func tune(_ declaration: Declaration) {
    let values: [ParameterValue] =
      switch declaration.kind {
      case .number(let range, _, _):
        [.number(max(range.lowerBound, -1e9)), .number(min(range.upperBound, 1e9))].filter {
          declaration.accepting($0) != nil
        }
      case .color: [.color(.black), .color(.white)]
      case .toggle: [.toggle(true), .toggle(false)]
      case .choice(let names): names.map(ParameterValue.choice)
      }
    if !values.isEmpty { add(.set(Setting(declaration.name, random.pick(values)))) }
  }
}
