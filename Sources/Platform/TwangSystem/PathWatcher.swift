import CLinux
import Glibc
import TwangStrings

/// Reports when what some paths lead to may have changed: by a write, or by a move, a removal or a new link on the way.
package final class PathWatcher {
  /// An editor's save or a checkout is several events, which are reported together after this many seconds.
  private static let delay: Double = 0.02
  private static let mostLinks: Int = 40
  private static let ownEvents: Int32 = IN_MOVE_SELF | IN_DELETE_SELF
  private static let entryEvents: Int32 = IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO
  private static let contentEvents: Int32 = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB

  private let events: Descriptor
  private let timer: Timer
  private let loop: EventLoop

  package init(loop: EventLoop, onChange: @escaping () -> Void) throws(Problem) {
    self.loop = loop
    events = try Descriptor(inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK)), orFail: "cannot watch files")
    timer = try Timer(loop: loop)
    timer.onFire = onChange
    loop.watch(events.number) { [unowned self] in
      _ = events.readSome()
      reportSoon()
    }
  }

  deinit { loop.forget(events.number) }

  package func reportSoon() {
    if !timer.isSet { timer.set(after: Self.delay) }
  }

  /// Watches a file, a folder's entries, or a path that leads nowhere yet. Call it again after each report, as the
  /// way may then be another.
  package func watch(_ path: String) throws(Problem) {
    var rest = Files.components(of: Files.absolute(path))
    var folder = "/."
    var links = 0
    while !rest.isEmpty, links < Self.mostLinks {
      let entry = "\(folder)/\(rest.removeFirst())"
      // Busy folders such as /tmp lie on the way, so entries are watched only where nothing else would tell.
      if rest.isEmpty || !Files.isFolder(entry) || Files.linkTarget(entry) != nil { try add(folder, Self.entryEvents) }
      if let target = Files.linkTarget(entry) {
        links += 1
        rest = Files.components(of: target) + rest
        if target.hasPrefix("/") { folder = "/." }
      } else {
        try add(entry, Self.ownEvents)
        folder = entry
      }
    }
    try add(folder, Files.isFolder(folder) ? Self.entryEvents : Self.contentEvents)
  }

  private func add(_ path: String, _ kinds: Int32) throws(Problem) {
    let result = inotify_add_watch(events.number, path.systemString, UInt32(kinds | IN_MASK_ADD))
    if result < 0, errno == ENOSPC { throw Problem("cannot watch files: fs.inotify.max_user_watches is used up") }
  }
}
