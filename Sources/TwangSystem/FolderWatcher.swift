import Glibc
import TwangMessages

/// Reports saves in some folders. Watching the folder, not the file, follows editors that save by rename.
package final class FolderWatcher {
  private let descriptor: Descriptor
  private let loop: EventLoop

  package init(loop: EventLoop, onChange: @escaping () -> Void) throws(Problem) {
    self.loop = loop
    descriptor = try Descriptor(inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK)), orFail: "cannot watch files")
    loop.watch(descriptor.number) { [descriptor] in
      _ = descriptor.readSome()
      onChange()
    }
  }

  deinit { loop.forget(descriptor.number) }

  package func add(_ folder: String) throws(Problem) {
    guard inotify_add_watch(descriptor.number, folder, UInt32(IN_CLOSE_WRITE | IN_MOVED_TO | IN_DELETE)) >= 0 else {
      throw .system("cannot watch \(folder)")
    }
  }
}
