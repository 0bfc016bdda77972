import TwangCairo
import TwangKit
import TwangMessages
import TwangStage
import TwangSystem
import Wayland

/// A top-level window that shows some content until it is closed.
package final class Window {
  package var now: Double { clock.now }

  private let loop: EventLoop
  private let interruption: Interruption
  private let connection: Connection
  private let globals: Globals
  private let content: any WindowContent
  private let clock: WindowClock = WindowClock()
  private let shell: Shell
  private let scale: SurfaceScale
  private let link: DisplayLink
  private let presenter: Presenter
  private let chrome: Chrome
  private let dispatcher: InputDispatcher

  private var contentSize: Size?
  private var chosenCursor: CursorShape?
  private var failure: Problem?

  /// Connects and asks for a window whose content has `size`.
  package init(
    size: Size, appID: String, content: any WindowContent, images: ImageFiles, loop: EventLoop,
    interruption: Interruption
  ) throws(Problem) {
    self.loop = loop
    self.interruption = interruption
    self.content = content
    connection = try Connection()
    globals = try Globals(connection: connection, loop: loop, interruption: interruption)
    let surface = globals.compositor.createSurface()
    shell = Shell(surface: surface, globals: globals, size: size, appID: appID, title: content.title)
    scale = SurfaceScale(surface: surface, globals: globals)
    link = DisplayLink(surface: surface, globals: globals)
    presenter = Presenter(surface: surface, globals: globals, images: images)
    chrome = Chrome(shell: shell, surface: surface, globals: globals)
    dispatcher = InputDispatcher(content: content, chrome: chrome, shell: shell, clock: clock)
    globals.seats.attach(dispatcher, scale: scale)
    surface.commit()
  }

  /// Runs until the window is closed or a signal asks for the end.
  package func run() throws(Problem) {
    loop.watch(connection.descriptor) { [unowned self] in
      do throws(Problem) { try connection.dispatch() } catch { failure = error }
    }
    defer { loop.forget(connection.descriptor) }

    while !shell.isClosed, !interruption.hasHappened {
      if let failure { throw failure }
      globals.seats.fireTimers()
      dispatcher.fireLongPress()
      // libwayland gives up if its buffer overflows, so nothing is added while the compositor is not reading.
      if try connection.flush() { try update() }
      if case let cursor = content.wishes.cursor, cursor != chosenCursor {
        chosenCursor = cursor
        globals.seats.showCursors()
      }
      // What a frame reports may make the application quit.
      guard !shell.isClosed else { break }
      let isBlocked = try !connection.flush()
      loop.setAwaitsWriting(connection.descriptor, isBlocked)
      loop.turn(until: isBlocked ? nil : deadline)
    }
  }

  package func close() {
    shell.isClosed = true
  }

  private var canDraw: Bool { shell.isConfigured && !link.isWaiting && !shell.isSuspended && presenter.hasFreeBuffer }

  private var deadline: Double? {
    let wake = content.wishes.wakeTime.map(clock.monotonicTime)
    let soonest = min(
      wake ?? .infinity, globals.seats.deadline, chrome.longPressTime.map(clock.monotonicTime) ?? .infinity)
    return soonest.isFinite ? soonest : nil
  }

  /// Answers a configure and draws, at most once for all the events that have arrived.
  private func update() throws(Problem) {
    let mustCommit = shell.acknowledge()
    // A hidden window still keeps its time, since an alarm may have something to tell the application.
    if !canDraw, let time = content.wishes.wakeTime, time <= clock.now { content.wake(at: clock.now) }
    // Most wake-ups are a buffer's release, or a motion between two frames.
    guard mustCommit || canDraw else { return }
    shell.fit(panelWidth: content.panelWidth)

    if shell.contentSize != contentSize {
      contentSize = shell.contentSize
      content.handle(.resize(shell.contentSize), at: clock.now)
    }

    let geometry = Presenter.Geometry(size: shell.size, scale: scale.value)
    let isDue = content.needsFrame || chrome.needsFrame || content.wishes.wakeTime.map { $0 <= clock.now } == true
    let isReshaped = geometry != presenter.geometry
    // The compositor waits for a new size, whether or not it has answered the last frame callback.
    if isReshaped && mustCommit || canDraw && (isDue || isReshaped) {
      try draw(geometry, mustCommit: mustCommit)
    } else if mustCommit {
      try chrome.updateShadow()
      presenter.commit()
    }
  }

  private func draw(_ geometry: Presenter.Geometry, mustCommit: Bool) throws(Problem) {
    let began = Clock.now
    let time = clock.frameTime(ahead: link.lead(at: began))
    shell.setTitle(content.title)
    if geometry != presenter.geometry { shell.setGeometry() }
    try chrome.updateShadow()
    let hasChanged = try presenter.attach(geometry: geometry, showsDamage: content.showsDamage) { canvas in
      canvas.pane(shell.contentFrame) { content.draw(in: &$0, at: time) }
      chrome.draw(in: &canvas)
    }
    content.didDraw(cost: Clock.now - began, missed: link.missedFrames(at: began))
    let isAnimating = content.needsFrame
    guard hasChanged || mustCommit || isAnimating else { return }
    // A callback also paces the next input's frame, which coalesces a fast mouse to one draw a frame.
    link.request(at: began, isAnimating: isAnimating)
    presenter.commit()
  }
}
