import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangStrings
import TwangSystem
import Wayland

/// A window, or a layer of the desktop, that shows some content until it is closed.
package final class Window {
  /// The estimated time, in seconds, until a layer that is not on the screen yet will be seen.
  private static let usualFrameTime: Double = 1.0 / 60

  package var now: Double { clock.now }
  /// Device pixels per logical pixel.
  package var scale: Double { role.scale.factor }

  /// Whether the latest press was a finger's.
  package var isTouched: Bool {
    get { dispatcher.isTouched }
    set { dispatcher.isTouched = newValue }
  }
  /// While it is set, a layer leaves the keyboard to the windows, whatever its content wants.
  package var withholdsKeyboard: Bool = false { didSet { (role as? LayerRole)?.withholdsKeyboard = withholdsKeyboard } }

  private let client: WaylandClient
  private let loop: EventLoop
  private let connection: Connection
  private let globals: Globals
  private let content: any WindowContent
  private let clock = WindowClock()
  private let role: any Role
  private let dispatcher: InputDispatcher
  private let services: ServicesLink
  private let images: ImageFiles

  private var drawnImageGeneration: Int = 0
  private var contentSize: Size?
  private var chosenCursor: CursorShape?
  private var activation: XdgActivationTokenV1?
  private var failure: Problem?

  /// Requests a window or a layer whose content has `size`. A layer ignores `size` along an axis where it is stretched.
  package init(
    on client: WaylandClient, size: Size, layer: DesktopLayer? = nil, appID: String, content: any WindowContent,
    images: ImageFiles, settings: DesktopSettings
  ) throws(Problem) {
    self.client = client
    self.content = content
    self.images = images
    images.decodeInBackground(of: client.loop)
    loop = client.loop
    connection = client.connection
    globals = client.globals
    if let layer {
      guard let protocols = LayerProtocols(globals) else {
        throw Problem("this compositor has no layer shell, so nothing can lie on its desktop")
      }
      if let name = layer.output { try client.requireOutput(named: name) }
      role = LayerRole(layer, content: content, size: size, name: appID, images: images, protocols: protocols)
    } else {
      role = Toplevel(content: content, size: size, appID: appID, images: images, globals: globals)
    }
    dispatcher = InputDispatcher(content: content, role: role, clock: clock)
    services = ServicesLink(settings, role: role, dispatcher: dispatcher, appID: appID)
    globals.seats.attach(dispatcher)
  }

  /// Runs until the window is closed or a signal asks for the end.
  package func run() throws(Problem) {
    try connection.listen(in: loop, onEvents: dispatch, while: serve)
  }

  package func close() {
    role.isClosed = true
  }

  /// Removes a layer from the screen in an order that every compositor survives. Merely disconnecting does not
  /// guarantee that order.
  package func withdraw() {
    (role as? LayerRole)?.withdraw()
  }

  /// Asks for the token with which a program that the latest press or key has started may take the focus.
  package func requestActivationToken(_ use: @escaping (String?) -> Void) {
    activation?.destroy()
    activation = globals.activation?.getActivationToken()
    guard let activation else {
      use(nil)
      return
    }
    if let (seat, serial) = dispatcher.latestSerial { activation.setSerial(serial: serial, seat: seat) }
    if let surface = role.surface { activation.setSurface(surface: surface) }
    activation.onEvent = { if case .done(let token) = $0 { use(token) } }
    activation.commit()
  }

  private func dispatch() {
    do throws(Problem) { try connection.dispatch() } catch { failure = error }
  }

  private func serve() throws(Problem) {
    while !role.isClosed, !client.signalWatcher.hasHappened {
      if let failure { throw failure }
      globals.seats.fireTimers()
      dispatcher.fireLongPress()
      // libwayland gives up if its buffer overflows, so nothing is added while the compositor is not reading.
      while !globals.pings.isEmpty, try connection.flush() {
        globals.wmBase.pong(serial: globals.pings.removeFirst())
      }
      if try connection.flush() { try update() }
      let hostRequests = content.hostRequests
      if hostRequests.cursor != chosenCursor {
        chosenCursor = hostRequests.cursor
        globals.seats.showCursors()
      }
      globals.seats.showCaret(hostRequests.inputs.contains(.text) ? role.annotations.caret : nil)
      // What a frame reports may make the application quit.
      guard !role.isClosed else { break }
      // The compositor may have resumed reading since a pong was held back, and then nothing else would wake the loop.
      let isBlocked = try !connection.flush() || !globals.pings.isEmpty
      if hostRequests.inputs.contains(.text), !content.needsFrame, contentSize != nil { globals.seats.prepareKeymaps() }
      if contentSize != nil { services.connectOnce(loop: loop) }
      loop.setAwaitsWriting(connection.descriptor, isBlocked)
      loop.runOnce(until: isBlocked ? nil : deadline(wakeTime: hostRequests.wakeTime))
    }
  }

  private func deadline(wakeTime: Double?) -> Double? {
    // An unmapped layer has no frame callback to wait for.
    if role.link == nil, role.canDraw, content.needsFrame { return 0 }
    let wake = wakeTime.map(clock.monotonicTime)
    let longPress = role.chrome?.longPressTime.map(clock.monotonicTime)
    let soonest = min(wake ?? .infinity, globals.seats.deadline, longPress ?? .infinity)
    return soonest.isFinite ? soonest : nil
  }

  /// Answers a configure and draws, at most once for all the events that have arrived.
  private func update() throws(Problem) {
    let mustCommit = try role.acknowledge()
    let canDraw = role.canDraw
    // A hidden window still advances its time, since an alarm may produce a report for the application.
    if !canDraw, let time = content.hostRequests.wakeTime, time <= clock.now { content.wake(at: clock.now) }
    // Most wake-ups are a buffer's release, or a motion between two frames.
    guard mustCommit || canDraw else { return }

    let isFirstFrame = contentSize == nil
    if role.contentSize != contentSize {
      contentSize = role.contentSize
      content.handle(.resize(role.contentSize), at: clock.now)
    }

    let isDue =
      content.needsFrame || services.needsFrame || role.chrome?.needsFrame == true
      || images.generation != drawnImageGeneration
      || content.hostRequests.wakeTime.map { $0 <= clock.now } == true
    let isReshaped = role.isReshaped
    // The compositor waits for a new size, whether or not it has answered the last frame callback.
    if isReshaped && mustCommit || canDraw && (isDue || isReshaped) {
      try draw(mustCommit: mustCommit)
      // The masks and textures of a larger window have just been freed, and the heap would keep their pages.
      if isReshaped, !isFirstFrame { Memory.giveBackFreePages() }
    } else if mustCommit {
      try role.commit()
    }
  }

  private func draw(mustCommit: Bool) throws(Problem) {
    let began = Clock.now
    drawnImageGeneration = images.generation
    let time = clock.frameTime(ahead: role.link?.lead(at: began) ?? Self.usualFrameTime)
    let handTime = clock.handTime
    let hasChanged = try role.attachFrame { canvas in
      canvas.annotations.isDescribing = services.isDescribing
      content.draw(in: &canvas, at: time, handTime: handTime)
      canvas.annotations.isDescribing = false
    }
    // A secret may come from code, and not from typing.
    if content.hostRequests.holdsSecret { Secrecy.guardMemory() }
    services.didDraw(title: content.title)
    content.didDraw(cost: Clock.now - began, missed: role.link?.missedFrames(at: began) ?? 0)
    let isAnimating = content.needsFrame
    guard hasChanged || mustCommit || isAnimating else { return }
    // A callback also paces the next input's frame, which coalesces a fast mouse to one draw a frame.
    role.link?.request(at: began, isAnimating: isAnimating)
    try role.commit()
  }
}
