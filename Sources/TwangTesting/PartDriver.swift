@_exported import TwangKit
import TwangRenderer
import TwangRuntime

/// Runs a part in a test as a window would, but with no compositor. The clock moves only when the test advances it.
///
///     var driver = PartDriver(Slider("Volume", value: 0))
///     driver.drag(from: Point(12, 380), by: Point(198, 0))
///     #expect(driver.part.value == 0.5)
///
/// A driver is a value type, so you can copy it to try different input from the same state.
public struct PartDriver<Root: Part> {
  /// What the part has reported so far.
  public private(set) var reports: [Root.Report] = []
  package private(set) var partHost: PartHost
  /// The position of the latest press, plus any moves since.
  var finger: Point = .zero
  /// Everything that the parts have put in the outbox so far.
  private var heard = Outbox()
  private let initial: Root

  /// Starts the part at time 0, in a window of `size`. Text is measured in the system's fonts.
  public init(
    _ part: Root, size: Size = Size(420, 760), isDark: Bool = false, reducedMotion: Bool = false, textScale: Double = 1
  ) {
    initial = part
    let appearance = Appearance(isDark: isDark, reducedMotion: reducedMotion, textScale: textScale)
    partHost = PartHost(part, size: size, appearance: appearance, measurer: CairoMeasurer(), at: 0)
    listen()
  }

  /// The part as it is now.
  public var part: Root { partHost.part as? Root ?? initial }
  /// The seconds that have passed.
  public var time: Double { partHost.time }
  /// Whether a window would draw no more frames.
  public var isAtRest: Bool { partHost.isAtRest }
  /// What the part has asked of its host so far.
  public var requests: [Request] { heard.requests.map(\.request) }
  /// The tickets that the part has withdrawn so far, because it no longer needs their answers.
  public var withdrawnTickets: [Ticket] { heard.withdrawn }

  /// What the parts of one type have reported so far, at any depth in the tree.
  public func reports<Sender: Part>(of sender: Sender.Type) -> [Sender.Report] { heard.reports(of: sender) }

  /// Advances the clock. Alarms ring and motions end at their exact times on the way.
  public mutating func wait(_ seconds: Double) {
    partHost.advance(to: time + seconds)
    listen()
  }

  /// Advances the clock until nothing but loops moves, or by at most `limit` seconds.
  public mutating func settle(limit: Double = 30) {
    let end = time + limit
    while !partHost.isSettled, time < end { wait(1 / 60) }
  }

  /// Changes the part as an application would, for example to give it data or to answer a request.
  public mutating func update(_ change: (inout Root, inout Context) -> Void) {
    partHost.update(at: time, change)
    listen()
  }

  /// Resizes the window.
  public mutating func resize(to size: Size) {
    send(.resize(size))
  }

  /// Gives an effect the host's rows, which also answers its latest request.
  public mutating func show(_ rows: [Row]) {
    var feed = Feed()
    feed.rows = rows
    partHost.send(feed, isAnswer: true, at: time)
    listen()
  }

  package mutating func send(_ inputs: Input...) {
    for input in inputs { partHost.apply(input.withinLimits, at: time) }
    listen()
  }

  package mutating func send(_ command: HostCommand) {
    partHost.apply(command, at: time)
    listen()
  }

  /// Collects the reports and requests that the parts have sent since the last call.
  private mutating func listen() {
    let outbox = partHost.takeOutbox()
    reports += outbox.reports.compactMap { $0 as? Root.Report }
    heard.append(outbox)
  }
}

/// Simulated pointer and keyboard input. Points are in window coordinates.
extension PartDriver {
  /// Presses and releases at `point`.
  public mutating func tap(at point: Point) {
    press(at: point)
    release()
  }

  /// Presses the pointer at `point`, and keeps it down. For a long press, follow this with `wait(0.5)`.
  public mutating func press(at point: Point) {
    finger = point
    send(.down(point))
  }

  /// Moves the pressed pointer by `distance` over `seconds`, at a constant speed.
  public mutating func move(by distance: Point, seconds: Double = 0.2) {
    let start = finger
    sample(for: seconds) { .move(start + distance * $0) }
    finger = start + distance
  }

  /// Releases the pointer. The drag ends with the velocity of the last move, unless time has passed since that move.
  public mutating func release() {
    send(.up)
  }

  /// Cancels the current gesture, as a compositor may.
  public mutating func cancel() {
    send(.cancel)
  }

  /// Presses, moves by `distance`, pauses and releases. The pause makes the drag end with no velocity.
  public mutating func drag(from point: Point, by distance: Point) {
    press(at: point)
    move(by: distance)
    wait(0.1)
    release()
  }

  /// Drags for 0.1 s and releases at `velocity`, in pixels a second.
  public mutating func fling(from point: Point, velocity: Point) {
    press(at: point)
    move(by: velocity * 0.1, seconds: 0.1)
    release()
  }

  /// Pinches until the fingers are `scale` times as far apart as at the start, then pauses and releases.
  public mutating func pinch(at point: Point, scale: Double) {
    send(.pinch(point, scale: 1))
    sample(for: 0.2) { .pinch(point, scale: 1.mixed(with: scale, by: $0)) }
    wait(0.1)
    send(.pinchEnd)
  }

  /// Moves the pointer to `point` with no button pressed. Pass `nil` to move the pointer out of the window.
  public mutating func hover(at point: Point?) {
    send(point.map(Input.hover) ?? .leave)
  }

  /// Scrolls the wheel with the pointer at `point`. One click down is `Point(0, 64)`.
  public mutating func wheel(by distance: Point, at point: Point) {
    send(.move(point), .wheel(distance))
  }

  /// Presses a key, with any `modifiers` held.
  public mutating func key(_ key: Key, with modifiers: Chord.Modifiers = []) {
    send(modifiers.isEmpty ? .key(key) : .chord(Chord(modifiers, key)))
  }

  /// Types text, a character at a time.
  public mutating func type(_ text: String) {
    for character in text { send(.text(String(character))) }
  }

  /// Sends `input(fraction)` at even steps over `seconds`: 50 times a second, and at least ten times in all.
  private mutating func sample(for seconds: Double, _ input: (Double) -> Input) {
    let count = seconds > 0.2 ? (min(seconds, 3600) * 50).rounded(.up) : 10
    for step in stride(from: 1, through: count, by: 1) {
      wait(seconds / count)
      send(input(step / count))
    }
  }
}
