import CGLib
import Glibc
import TwangKit
import TwangStrings
import TwangSystem

/// ATK's hooks get no context, and only the main thread calls them.
nonisolated(unsafe) private var running: AtkBridge?

/// The library that puts ATK's objects on the accessibility bus. It is loaded only when that is wanted.
///
/// It then lasts as long as the process, because AT-SPI 2.56's clean-up leaves its objects pointing at freed memory.
final class AtkBridge {
  private typealias Start = @convention(c) (UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Int32

  /// Called when something has begun to listen. Events before that are lost.
  var onListener: () -> Void = {}
  let application = AccessibleNode(Element(.group), role: ATK_ROLE_APPLICATION, in: nil)
  private var keyListener: (function: AtkKeySnoopFunc, data: UnsafeMutableRawPointer?)?

  static func started() throws(Problem) -> AtkBridge {
    if let running { return running }
    return try AtkBridge()
  }

  private init() throws(Problem) {
    guard let library = dlopen("libatk-bridge-2.0.so.0", RTLD_NOW | RTLD_LOCAL),
      let start = dlsym(library, "atk_bridge_adaptor_init")
    else { throw Problem("screen readers need libatk-bridge-2.0, which is not installed") }
    running = self
    let hooks = g_type_class_ref(atk_util_get_type())?.assumingMemoryBound(to: AtkUtilClass.self)
    hooks?.pointee.get_root = { running?.application.object }
    hooks?.pointee.get_toolkit_name = { g_intern_string("Twang") }
    hooks?.pointee.get_toolkit_version = { g_intern_string("1") }
    hooks?.pointee.add_key_event_listener = { function, data in
      running?.keyListener = function.map { ($0, data) }
      running?.onListener()
      return 1
    }
    hooks?.pointee.remove_key_event_listener = { _ in running?.keyListener = nil }
    // It says so itself if it cannot reach the bus.
    _ = unsafeBitCast(start, to: Start.self)(nil, nil)
  }

  var isListenedTo: Bool { keyListener != nil }

  /// Says whether a screen reader has taken the key as a command of its own.
  func offer(_ key: RawKey) -> Bool {
    guard let keyListener else { return false }
    let text = g_strdup(key.text)
    defer { g_free(text) }
    var event = AtkKeyEventStruct(
      type: Int32((key.isPress ? ATK_KEY_EVENT_PRESS : ATK_KEY_EVENT_RELEASE).rawValue), state: key.modifiers,
      keyval: key.symbol, length: Int32(key.text.utf8.count), string: text,
      keycode: UInt16(truncatingIfNeeded: key.code),
      timestamp: key.stamp)
    return keyListener.function(&event, keyListener.data) != 0
  }
}
