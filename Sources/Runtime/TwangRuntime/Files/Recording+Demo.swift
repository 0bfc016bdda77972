import TwangKit

extension Recording {
  /// An effect's own demo, after a moment at rest.
  package init(demoOf effect: any Effect.Type, size: Size) {
    let player = DemoPlayer(playing: effect, in: size)
    let steps = player.recording.steps.compactMap { step in step.input.map { Step(step.time, $0.withinLimits) } }
    self.init(effect: effect.description.name, size: size, steps: steps)
  }
}

extension Effect {
  /// The time of the demo's most telling moment.
  package static func posterTime(in size: Size) -> Double {
    let player = DemoPlayer(playing: self, in: size)
    return player.posterTime ?? player.endOfLongestPress
  }
}

/// Turns the steps of a demo into those of a recording.
private struct DemoPlayer {
  private static let gentle = Curve(0.35, 0, 0.6, 1)
  private static let tapTime: Double = 0.15
  private static let keyTime: Double = 0.1
  /// In seconds. A fling fills at least the whole time window from which the release velocity is estimated.
  private static let shortestFling: Double = 0.1

  var place: Point
  var recording = Recording()
  var time: Double = 0.2
  var posterTime: Double?

  init(playing effect: any Effect.Type, in size: Size) {
    place = size.center
    play(effect.demo(in: size))
  }

  /// Most effects look alike at rest, and show what they do while they are held.
  var endOfLongestPress: Double {
    var pressTime = 0.0
    var longest = (duration: 0.0, end: 0.0)
    for step in recording.steps {
      if case .down = step.input { pressTime = step.time }
      if step.input == .up, step.time - pressTime > longest.duration { longest = (step.time - pressTime, step.time) }
    }
    return longest.end
  }

  mutating func play(_ step: DemoStep) {
    switch step {
    case .press(let point):
      place = point
      add(.down(point))
    case .release: add(.up)
    case .wait(let seconds): time += Self.limited(seconds)
    case .tap(let point): play([.press(point), .wait(seconds: Self.tapTime), .release])
    case .longPress(let point): play([.press(point), .wait(seconds: EventDispatcher.longPressTime + 0.05)])
    case .glide(let point, let seconds): move(to: point, seconds: seconds, curve: Self.gentle, as: Input.move)
    case .hover(let point, let seconds): move(to: point, seconds: seconds, curve: Self.gentle, as: Input.hover)
    case .poster: posterTime = time
    case .leave: add(.leave)
    case .key(let key): strike(.key(key))
    case .text(let text): for character in text.prefix(bytes: Input.longestText) { strike(.text(String(character))) }
    case .fling(let velocity, let seconds):
      let duration = max(Self.limited(seconds), Self.shortestFling)
      move(to: place + velocity * duration, seconds: duration, curve: nil, as: Input.move)
      add(.up)
    case .pinch(let point, let scale, let seconds):
      add(.pinch(point, scale: 1))
      sample(for: seconds) { .pinch(point, scale: 1.mixed(with: scale, by: Self.gentle.value(at: $0))) }
      add(.pinchEnd)
    }
  }

  private static func limited(_ seconds: Double) -> Double { min(max(0, seconds), 60) }

  private mutating func play(_ steps: [DemoStep]) {
    for step in steps { play(step) }
  }

  private mutating func add(_ input: Input) {
    recording.steps.append(Step(time, input))
  }

  private mutating func strike(_ key: Input) {
    add(key)
    time += Self.keyTime
  }

  private mutating func move(to end: Point, seconds: Double, curve: Curve?, as input: (Point) -> Input) {
    let start = place
    sample(for: seconds) { input($0 == 1 ? end : start.mixed(with: end, by: curve?.value(at: $0) ?? $0)) }
    place = end
  }

  private mutating func sample(for seconds: Double, _ input: (Double) -> Input) {
    let start = time
    time += Self.limited(seconds)
    recording.sample(from: start, to: time, input)
  }
}
