import CWayland
import Glibc
import Synchronization
import TwangStrings
import TwangSystem

/// libwayland's `wl_display`, disconnected when the last proxy has gone.
final class Socket {
  let display: OpaquePointer

  init(display: OpaquePointer) {
    self.display = display
  }

  deinit { wl_display_disconnect(display) }
}

/// libwayland's log handler gets no context, so its last line waits here to become part of our one message.
private let lastLogLine = Mutex<String>("")

/// A connection to the compositor, for a `poll` loop on one thread.
package final class Connection {
  /// The seconds for which the socket may go unread. An 8,000 Hz mouse fills it in 40 ms.
  private static let longestNeglect: Double = 0.03

  package let display: WlDisplay
  private let socket: Socket

  package init() throws(Problem) {
    wl_log_set_handler_client { format, arguments in
      guard let format, let arguments else { return }
      var text = [UInt8](repeating: 0, count: 512)
      _ = vsnprintf(&text, text.count, format, arguments)
      lastLogLine.withLock { $0 = String(decoding: text.prefix { $0 != 0 }, as: UTF8.self).trimmed }
    }
    guard let pointer = wl_display_connect(nil) else {
      let name = Environment.value("WAYLAND_DISPLAY").map { " at \($0.quoted)" } ?? ""
      throw Problem(
        "no Wayland compositor\(name); run this in a Wayland session, or under X11 start 'weston' first"
      )
    }
    socket = Socket(display: pointer)
    display = WlDisplay(pointer, socket: socket, isOwned: false)
  }

  package var descriptor: Int32 { wl_display_get_fd(socket.display) }

  /// Sends what is waiting. It returns false if the compositor is not reading; try again when it is writable.
  package func flush() throws(Problem) -> Bool {
    guard wl_display_flush(socket.display) < 0 else { return true }
    if errno == EAGAIN, wl_display_get_error(socket.display) == 0 { return false }
    // The compositor may have said why before it hung up.
    try dispatch()
    throw failure
  }

  /// Reads what has arrived, without waiting, and calls the handlers.
  package func dispatch() throws(Problem) {
    let isRead = wl_display_prepare_read(socket.display) != 0 || wl_display_read_events(socket.display) >= 0
    guard wl_display_dispatch_pending(socket.display) >= 0, isRead else { throw failure }
  }

  /// Runs `body`, while `loop` calls `onEvents` whenever there is something to dispatch. No work, however long, keeps
  /// the socket from being read meanwhile.
  package func listen(in loop: EventLoop, onEvents: @escaping () -> Void, while body: () throws(Problem) -> Void)
    throws(Problem)
  {
    let reader = try BackgroundReader(socket: socket)
    let watchdog = try SocketWatchdog(beside: loop, interval: Self.longestNeglect, chore: reader.read)
    loop.watch(descriptor, onEvents)
    loop.watch(reader.news.number) {
      _ = reader.news.readSome()
      onEvents()
    }
    defer {
      loop.forget(descriptor)
      loop.forget(reader.news.number)
      withExtendedLifetime(watchdog) {}
    }
    try body()
  }

  /// Runs the loop until the compositor has answered all that was sent. `meanwhile` uses the time that that takes.
  package func roundTrip(in loop: EventLoop, until signalWatcher: SignalWatcher, meanwhile: () -> Void = {})
    throws(Problem)
  {
    var isDone = false
    let callback = display.sync()
    callback.onEvent = { _ in isDone = true }
    loop.watch(descriptor) {}
    defer { withExtendedLifetime(callback) { loop.forget(descriptor) } }
    _ = try flush()
    meanwhile()
    while !isDone {
      loop.setAwaitsWriting(descriptor, try !flush())
      loop.runOnce()
      try signalWatcher.check("interrupted while waiting for the compositor")
      try dispatch()
    }
  }

  /// Ends the connection at once, which takes every surface off the screen.
  package func hangUp() {
    _ = wl_display_flush(socket.display)
    shutdown(descriptor, Int32(SHUT_RDWR))
  }

  private var failure: Problem {
    let detail = lastLogLine.withLock { $0 }
    let isProtocolError = wl_display_get_protocol_error(socket.display, nil, nil) != 0 || detail.contains(": error ")
    return Problem(
      isProtocolError
        ? "the compositor reported a protocol error: \(detail)" : "the connection to the compositor was lost")
  }
}
