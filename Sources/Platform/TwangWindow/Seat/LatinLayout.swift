import CXkbCommon

/// Stands in for a keymap's layouts of other scripts, so that shortcuts are where they are on a Latin keyboard.
///
/// The layout decides, not the symbol: the Q key gives "/" in Hebrew and ";" in Greek.
final class LatinLayout {
  /// Fewer letters than this are no script, but a stray symbol or a typing tool's made-up keymap.
  private static let fewestLetters: Int = 10

  private let otherScripts: Set<xkb_layout_index_t>
  private let latinState: OpaquePointer
  private let latinLayout: xkb_layout_index_t

  /// Returns `nil` unless the keymap has a non-Latin layout. If the keymap has no Latin layout, the US layout is used.
  init?(keymap: OpaquePointer, context: OpaquePointer) {
    let layouts = 0..<xkb_keymap_num_layouts(keymap)
    let others = Set(layouts.filter { Self.isOtherScript($0, in: keymap) })
    guard !others.isEmpty else { return nil }
    let latin = layouts.first { !others.contains($0) }
    let source = latin == nil ? Self.usKeymap(context) : xkb_keymap_ref(keymap)
    defer { xkb_keymap_unref(source) }
    guard let state = source.flatMap(xkb_state_new) else { return nil }
    otherScripts = others
    latinState = state
    latinLayout = latin ?? 0
  }

  deinit { xkb_state_unref(latinState) }

  /// What the key gives in the Latin layout; `nil` if its own symbol should count.
  func symbol(of code: xkb_keycode_t, in state: OpaquePointer) -> xkb_keysym_t? {
    guard otherScripts.contains(xkb_state_serialize_layout(state, XKB_STATE_LAYOUT_EFFECTIVE)) else { return nil }
    let own = xkb_state_key_get_one_sym(state, code)
    // Function keys mean the same in every script, and a question mark that the user can type asks for help.
    guard own < 0xFF00 || own > 0xFFFF, own != XKB_KEY_ISO_Left_Tab, own != XKB_KEY_question else { return nil }
    let modifiers = xkb_state_serialize_mods(state, XKB_STATE_MODS_EFFECTIVE)
    xkb_state_update_mask(latinState, modifiers, 0, 0, 0, 0, latinLayout)
    let latin = xkb_state_key_get_one_sym(latinState, code)
    return xkb_keysym_to_utf32(latin) >= 0x20 ? latin : nil
  }

  private static func isOtherScript(_ layout: xkb_layout_index_t, in keymap: OpaquePointer) -> Bool {
    let codes = 0...min(xkb_keymap_max_keycode(keymap), 255)
    let letters = codes.compactMap { code -> Unicode.Scalar? in
      var symbols: UnsafePointer<xkb_keysym_t>?
      xkb_keymap_key_get_syms_by_level(keymap, code, layout, 0, &symbols)
      return symbols.flatMap { Unicode.Scalar(xkb_keysym_to_utf32($0.pointee)) }
    }.filter(\.properties.isAlphabetic)
    let others = letters.count { $0.value >= 0x370 && !(0x1E00..<0x1F00).contains($0.value) }
    return others >= fewestLetters && 2 * others > letters.count
  }

  private static func usKeymap(_ context: OpaquePointer) -> OpaquePointer? {
    "us".withCString { layout in
      var names = xkb_rule_names(rules: nil, model: nil, layout: layout, variant: nil, options: nil)
      return xkb_keymap_new_from_names(context, &names, XKB_KEYMAP_COMPILE_NO_FLAGS)
    }
  }
}
