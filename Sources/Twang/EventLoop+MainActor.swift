import CMainQueue
import Glibc
import TwangSystem

extension EventLoop {
  /// Lets this loop run work that is sent to the main actor. It must be the main thread's.
  func serveMainActor() {
    let handle = _dispatch_get_main_queue_handle_4CF()
    watch(handle) {
      var count: eventfd_t = 0
      eventfd_read(handle, &count)
      _dispatch_main_queue_callback_4CF(nil)
    }
  }
}
