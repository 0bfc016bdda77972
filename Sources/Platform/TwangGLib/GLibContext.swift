import CGLib
import TwangStrings
import TwangSystem

/// Runs GLib's default main context from the event loop. It costs nothing until one of its own descriptors is ready.
package final class GLibContext {
  private let loop: EventLoop
  private let timer: Timer
  private var watched: [Int32] = []

  /// It fails if another thread runs the context.
  package init?(loop: EventLoop) {
    // Other threads wake a context only while it has an owner.
    guard let timer = try? Timer(loop: loop), g_main_context_acquire(nil) != 0 else { return nil }
    self.loop = loop
    self.timer = timer
    timer.onFire = { [unowned self] in runPending() }
    runPending()
  }

  deinit {
    watched.forEach(loop.forget)
    g_main_context_release(nil)
  }

  /// Call it after anything on this thread that may have given GLib work.
  package func runSoon() {
    timer.set(after: 0)
  }

  private func runPending() {
    watched.forEach(loop.forget)
    // A flood of messages must not starve the frames.
    for _ in 0..<64 { guard g_main_context_iteration(nil, 0) != 0 else { break } }
    let context = g_main_context_default()
    var priority: Int32 = 0
    var timeout: Int32 = -1
    var requests: [GPollFD] = []
    g_main_context_prepare(context, &priority)
    while case let count = Int(g_main_context_query(context, priority, &timeout, &requests, Int32(requests.count))),
      count != requests.count
    {
      requests = Array(repeating: GPollFD(), count: count)
    }
    watched = requests.map(\.fd)
    for descriptor in watched { loop.watch(descriptor) { [unowned self] in runPending() } }
    for request in requests where UInt32(request.events) & G_IO_OUT.rawValue != 0 {
      loop.setAwaitsWriting(request.fd, true)
    }
    if timeout < 0 { timer.cancel() } else { timer.set(after: Double(timeout) / 1000) }
  }
}
