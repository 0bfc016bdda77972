import CXkbCommon
import TwangSystem

/// Dead keys and the Compose key, by the user's own tables.
final class Composer {
  enum Outcome {
    /// The key is no part of a sequence.
    case none
    /// The key has begun, continued or cancelled a sequence.
    case swallowed
    case composed(String)
  }

  private let state: OpaquePointer?

  init() {
    let context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES)
    xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL)
    // The tables for "C" are not in UTF-8, and a locale may have none.
    let own = ["LC_ALL", "LC_CTYPE", "LANG"].lazy.compactMap(Environment.value).first { $0.count > 1 && $0 != "POSIX" }
    let table =
      own.flatMap { xkb_compose_table_new_from_locale(context, $0, XKB_COMPOSE_COMPILE_NO_FLAGS) }
      ?? xkb_compose_table_new_from_locale(context, "en_US.UTF-8", XKB_COMPOSE_COMPILE_NO_FLAGS)
    state = table.flatMap { xkb_compose_state_new($0, XKB_COMPOSE_STATE_NO_FLAGS) }
    xkb_compose_table_unref(table)
    xkb_context_unref(context)
  }

  deinit { xkb_compose_state_unref(state) }

  func feed(_ symbol: xkb_keysym_t) -> Outcome {
    guard let state, xkb_compose_state_feed(state, symbol) == XKB_COMPOSE_FEED_ACCEPTED else { return .none }
    switch xkb_compose_state_get_status(state) {
    case XKB_COMPOSE_NOTHING: return .none
    case XKB_COMPOSE_COMPOSED: return .composed(String(filling: { xkb_compose_state_get_utf8(state, $0, $1) }))
    default: return .swallowed
    }
  }
}

extension String {
  /// The text that one of xkbcommon's functions writes into a buffer.
  init(filling fill: (UnsafeMutablePointer<CChar>, Int) -> Int32) {
    var buffer = [CChar](repeating: 0, count: 256)
    _ = fill(&buffer, buffer.count)
    self.init(decoding: buffer.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
