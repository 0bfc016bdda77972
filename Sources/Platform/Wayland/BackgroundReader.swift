import CLinux
import CWayland
import Glibc
import TwangStrings
import TwangSystem

/// Empties the socket into libwayland's queue from another thread. It calls no handler.
///
/// A compositor drops a client whose socket is full, which a 1,000 Hz mouse brings about in a third of a second.
/// libwayland locks all that is used here.
final class BackgroundReader: @unchecked Sendable {
  /// Can be read when there are events in the queue that the socket no longer tells of.
  let news: Descriptor
  private let socket: Socket
  /// libwayland reads only for a queue that is empty, and this one always is.
  private let idleQueue: OpaquePointer?

  init(socket: Socket) throws(Problem) {
    news = try Descriptor(eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK)), orFail: "cannot make an event descriptor")
    self.socket = socket
    idleQueue = wl_display_create_queue(socket.display)
  }

  deinit { wl_event_queue_destroy(idleQueue) }

  func read() {
    var request = pollfd(fd: wl_display_get_fd(socket.display), events: Int16(POLLIN), revents: 0)
    while poll(&request, 1, 0) > 0, wl_display_prepare_read_queue(socket.display, idleQueue) == 0 {
      let isSound = wl_display_read_events(socket.display) >= 0
      eventfd_write(news.number, 1)
      guard isSound else { return }
    }
  }
}
