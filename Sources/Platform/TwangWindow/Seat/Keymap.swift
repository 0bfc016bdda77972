import CXkbCommon
import Glibc
import TwangKit
import TwangServices
import TwangSystem

/// Turns key codes into keys through xkbcommon. The keymap is compiled only when that is needed, to keep start-up
/// quick.
package final class Keymap {
  struct Modifiers {
    var depressed: UInt32 = 0
    var latched: UInt32 = 0
    var locked: UInt32 = 0
    var group: UInt32 = 0
  }

  private static let modifierNames: [(name: String, modifier: Chord.Modifiers)] = [
    ("Control", .control), ("Mod1", .alt), ("Mod4", .logo), ("Shift", .shift),
  ]
  private static let contextFlags = xkb_context_flags(
    XKB_CONTEXT_NO_DEFAULT_INCLUDES.rawValue | XKB_CONTEXT_NO_ENVIRONMENT_NAMES.rawValue)

  private var text: [CChar]
  private var state: OpaquePointer?
  private var latinLayout: LatinLayout?
  private var composer: Composer?

  init?(file: Descriptor, size: Int) {
    guard (1...1 << 24).contains(size) else { return nil }
    text = Array(repeating: 0, count: size + 1)
    // The descriptor's offset is shared with other clients, and may be anywhere.
    guard pread(file.number, &text, size, 0) > 0 else { return nil }
  }

  deinit { xkb_state_unref(state) }

  /// The name that effects know a keysym by, whatever its letter case; `nil` if there is no such keysym.
  package static func properName(of name: String) -> String? {
    // Some names differ only in their case, such as dead_a and dead_A.
    let exact = xkb_keysym_from_name(name, XKB_KEYSYM_NO_FLAGS)
    let symbol = exact != 0 ? exact : xkb_keysym_from_name(name, XKB_KEYSYM_CASE_INSENSITIVE)
    return symbol == 0 ? nil : Self.name(of: symbol)
  }

  func key(code: UInt32, modifiers: Modifiers) -> Chord? {
    guard let state = state(under: modifiers) else { return nil }
    let isHeld = { (name: String) in xkb_state_mod_name_is_active(state, name, XKB_STATE_MODS_EFFECTIVE) > 0 }
    // XKB counts key codes from 8.
    let symbol = latinLayout?.symbol(of: code &+ 8, in: state) ?? xkb_state_key_get_one_sym(state, code &+ 8)
    let isModifier = (0xFFE1...0xFFEE).contains(symbol) || (0xFE01...0xFE13).contains(symbol)
    guard symbol != 0, !isModifier else { return nil }
    let key = Key(stringLiteral: Self.name(of: symbol))
    var held = Chord.Modifiers(Self.modifierNames.filter { isHeld($0.name) }.map(\.modifier))
    if Self.isShiftConsumed(by: symbol, code: code &+ 8, in: state) { held.remove(.shift) }
    return Chord(held, key == "Tab" && held.contains(.shift) ? "ISO_Left_Tab" : key)
  }

  /// The text that a key types under the modifiers of the last ``key(code:modifiers:)``. It is `nil` for a key that
  /// does not type, and empty in the middle of a compose sequence.
  func text(code: UInt32) -> String? {
    guard let state else { return nil }
    let symbol = xkb_state_key_get_one_sym(state, code &+ 8)
    // The compose tables take milliseconds to read, so they are loaded at the first dead key or Compose key.
    if composer == nil, (0xFE50...0xFE93).contains(symbol) || symbol == XKB_KEY_Multi_key { composer = Composer() }
    switch composer?.feed(symbol) ?? .none {
    case .swallowed: return ""
    case .composed(let text): return text
    case .none:
      let text = String(filling: { xkb_state_key_get_utf8(state, code &+ 8, $0, $1) })
      return text.utf8.first.map { $0 >= 0x20 && $0 != 0x7F } == true ? text : nil
    }
  }

  func rawKey(code: UInt32, modifiers: Modifiers) -> RawKey? {
    guard let state = state(under: modifiers) else { return nil }
    let symbol = xkb_state_key_get_one_sym(state, code &+ 8)
    let typed = Unicode.Scalar(xkb_keysym_to_utf32(symbol)).flatMap { $0 > " " && $0 != "\u{7F}" ? String($0) : nil }
    return RawKey(
      code: code &+ 8, symbol: symbol, modifiers: modifiers.depressed | modifiers.latched | modifiers.locked,
      text: typed ?? String(filling: { xkb_keysym_get_name(symbol, $0, $1) }))
  }

  /// Whether Shift only served to choose the character, as it does for a digit on AZERTY. Letters are the exception:
  /// their keys have lower-case names, so Ctrl+Shift+Z needs its Shift to differ from Ctrl+Z.
  private static func isShiftConsumed(by symbol: xkb_keysym_t, code: xkb_keycode_t, in state: OpaquePointer) -> Bool {
    let isLetter = xkb_keysym_to_lower(symbol) != xkb_keysym_to_upper(symbol)
    guard xkb_keysym_to_utf32(symbol) > 0x20, xkb_keysym_to_utf32(symbol) != 0x7F, !isLetter else { return false }
    let shift = xkb_keymap_mod_get_index(xkb_state_get_keymap(state), "Shift")
    return xkb_state_mod_index_is_consumed2(state, code, shift, XKB_CONSUMED_MODE_GTK) > 0
  }

  private func state(under modifiers: Modifiers) -> OpaquePointer? {
    compile()
    guard let state else { return nil }
    xkb_state_update_mask(state, modifiers.depressed, modifiers.latched, modifiers.locked, 0, 0, modifiers.group)
    return state
  }

  func compile() {
    guard !text.isEmpty, let context = xkb_context_new(Self.contextFlags) else { return }
    xkb_context_include_path_append_default(context)
    xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL)
    let keymap = xkb_keymap_new_from_string(context, text, XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS)
    state = keymap.flatMap(xkb_state_new)
    latinLayout = keymap.flatMap { LatinLayout(keymap: $0, context: context) }
    xkb_keymap_unref(keymap)
    xkb_context_unref(context)
    text = []
  }

  private static func name(of symbol: xkb_keysym_t) -> String {
    let name = String(filling: { xkb_keysym_get_name(xkb_keysym_to_lower(symbol), $0, $1) })
    return ["Prior": "Page_Up", "Next": "Page_Down"][name] ?? name
  }
}
