import TwangKit

struct Angle: Animatable {
  var turns: Double
  var components: [Double] { [turns] }
}

extension Angle {
  init(components: [Double]) { turns = components[0] }
}

/// A value of the author's own that moves.
struct Stopwatch: Moving {
  var stop = 0.0
  var shown = 0.0
  var isAtRest: Bool { shown >= stop }

  mutating func advance(to time: Double) { shown = min(time, stop) }
}

/// Every way to move, and every kind of input. It writes down what it hears.
struct Motions: Effect, NamesTimings {
  static let description = EffectDescription(name: "motions", summary: "Sample motions")

  let spring = Spring(duration: 0.3, bounce: 0.2)
  var knob = Motion()
  var late = Motion()
  var bars = [Motion(), Motion(), Motion()]
  var puck = MotionOf(Point(60, 200))
  var size = MotionOf(Size(20, 20))
  var tint = MotionOf(Color(0x5270EB))
  var angle = MotionOf(Angle(turns: 0))
  var stopwatch = Stopwatch()
  var alarm = Alarm()
  var spare = Alarm()
  var heard: [String] = []
  var time = 0.0

  static func demo(in size: Size) -> [DemoStep] {
    [
      .tap(size.center), .longPress(Point(60, 200)), .fling(velocity: Point(300, 0), seconds: 0.2),
      .hover(to: Point(9, 9), seconds: 0.1), .leave, .pinch(at: size.center, scale: 2, seconds: 0.2), .text("ab"),
      .key(.enter),
    ]
  }

  var namedTimings: KeyValuePairs<String, Timing> { ["knob": .spring(spring), "tint": .curve(.linear, duration: 0.5)] }
  var plottedValues: KeyValuePairs<String, Double> { ["speed": puck.velocity.length, "target": puck.target.x] }
  var wantedInputs: InputKinds { InputKinds(rawValue: ([.hover, .longPress, .pinch, .text] as InputKinds).rawValue) }
  var dragClaim: DragClaim? { .everything }
  var isAtRest: Bool { membersAreAtRest && puck.isAtRest }

  var cursor: CursorShape? {
    let shapes: [CursorShape] = [
      .arrow, .pointingHand, .grab, .grabbing, .text, .crosshair, .move, .resizeHorizontal, .resizeVertical,
      .notAllowed,
    ]
    return shapes[heard.count % shapes.count]
  }

  mutating func list(members: inout Members) {
    members.add(&knob)
    members.add(&late)
    members.add(&bars)
    members.add(&puck)
    members.add(&size)
    members.add(&tint)
    members.add(&stopwatch)
    members.add(&alarm)
    members.add(&spare)
  }

  mutating func advance(to time: Double) {
    advanceMembers(to: time)
    angle.advance(to: time)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag): follow(drag, in: context)
    case .tap: start(in: &context)
    case .pinch(let pinch): follow(pinch, in: context)
    case .alarm where alarm.isRinging: heard.append("alarm, the other \(spare.isSet)")
    case .motionEnded where late.hasJustEnded || size.hasJustEnded: heard.append("ended \(late.hasJustEnded)")
    case .hover(nil): heard.append("left at \(Int(context.pointer.x))")
    case .longPress(let point): heard.append("long press \(Int(point.x))")
    case .text(let text): heard.append("text \(text)")
    case .composing(let text): heard.append("composing \(text)")
    case .action(let name, let item): heard.append("action \(name) \(item ?? -1)")
    case .chord(Chord(.control, "z")): heard.append("undo")
    case .chord(let chord):
      let held = Chord.Modifiers(rawValue: chord.modifiers.rawValue)
      heard.append("\(chord.key.name) \(held == [.alt, .logo, .shift])")
    default: break
    }
  }

  private mutating func start(in context: inout Context) {
    context.withdraw(context.makeTicket())
    alarm.set(after: 0.2, in: context)
    spare.set(after: 0.1, in: context)
    spare.cancel()
    stopwatch.stop = context.time + 0.25
    late.spring(to: 1, by: spring, after: 5, in: context)
    late.ease(to: 80, duration: 0.1, curve: Curve(initialSpeed: 2), after: 0.2, in: context)
    bars.ease(to: 10, duration: 0.1, stagger: -0.05, in: context)
    bars.spring(to: spring.settlingTime * 100, by: spring, stagger: 0.05, in: context)
    tint.spring(to: .black, by: spring, after: 1, in: context)
    tint.ease(to: Color(0xC0392B), duration: 0.5, curve: .linear, after: 0.1, in: context)
    angle.jump(to: Angle(turns: 0.125))
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    let band = RubberBand(extent: 100)
    knob.follow(by: band.limit(drag.translation.x, to: 0...50), during: drag)
    puck.follow(by: drag.translation, during: drag)
    angle.follow(Angle(turns: angle.value.turns), during: drag.motionless, in: context)
    guard drag.isOver else { return }
    let speed = drag.velocity.x * band.slope(at: drag.translation.x, beyond: 0...50)
    let homes = [Point(60, 200), Point(240, 200)]
    knob.snap(to: [0, 100], by: spring, velocity: speed, in: context)
    knob.aim(at: knob.value.projected(by: speed).nearest(in: [0, 100]), by: spring, in: context)
    puck.snap(to: homes, by: spring, velocity: drag.velocity, in: context)
    puck.aim(at: puck.value.projected(by: drag.velocity).nearest(in: homes), by: spring, in: context)
  }

  private mutating func follow(_ pinch: Pinch, in context: Context) {
    let wanted = Size(components: [20 * pinch.scale, 20])
    if pinch.phase == .began { size.grab(at: wanted, in: context) } else { size.follow(wanted) }
    guard pinch.isOver else { return }
    heard.append("pinch \(pinch.location - pinch.start == pinch.translation) \(Int(pinch.velocity.y))")
    size.spring(to: Size(wanted.width, 30), by: spring, velocity: Size(pinch.scaleVelocity, 0), in: context)
  }

  func draw(in canvas: inout Canvas) {
    let lengths = [knob.value, late.value, stopwatch.shown * 100] + bars.map(\.value)
    for (index, length) in lengths.enumerated() {
      canvas.fill(Rect(x: 10, y: 260 + 12 * Double(index), width: 10 + length, height: 8), tint.value)
    }
    let center = Point(components: puck.value.components)
    canvas.rotated(turns: angle.value.turns, around: center) {
      $0.fill(Rect(center: center, size: size.value), tint.value)
    }
    for (index, line) in heard.suffix(12).enumerated() {
      canvas.text(line, at: Point(10, 12 + 14 * Double(index)), TextStyle(size: 11))
    }
  }
}
