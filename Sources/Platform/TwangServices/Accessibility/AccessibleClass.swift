import CGLib
import TwangKit

/// The GObject classes whose methods answer ATK from an ``AccessibleNode``.
enum AccessibleClass {
  private static let plain: GType = register(
    "TwangAccessible", under: atk_object_get_type(), classInit: { pointer, _ in fillObject(pointer) },
    interfaces: [
      (atk_component_get_type(), { pointer, _ in fillComponent(pointer) }),
      (atk_action_get_type(), { pointer, _ in fillAction(pointer) }),
    ])
  private static let window: GType = register("TwangWindow", under: plain, interfaces: [(atk_window_get_type(), nil)])
  private static let list: GType = register(
    "TwangList", under: plain, interfaces: [(atk_selection_get_type(), { pointer, _ in fillSelection(pointer) })])
  private static let field: GType = register(
    "TwangField", under: plain, interfaces: [(atk_text_get_type(), { pointer, _ in fillText(pointer) })])
  private static let slider: GType = register(
    "TwangSlider", under: plain, interfaces: [(atk_value_get_type(), { pointer, _ in fillValue(pointer) })])

  static func type(for role: AtkRole) -> GType {
    switch role {
    case ATK_ROLE_FRAME: window
    case ATK_ROLE_LIST: list
    case ATK_ROLE_ENTRY, ATK_ROLE_PASSWORD_TEXT: field
    case ATK_ROLE_SLIDER: slider
    default: plain
    }
  }

  private static func register(
    _ name: String, under parent: GType, classInit: GClassInitFunc? = nil, interfaces: [(GType, GInterfaceInitFunc?)]
  ) -> GType {
    let type = g_type_register_static_simple(
      parent, name, UInt32(MemoryLayout<AtkObjectClass>.size), classInit, UInt32(MemoryLayout<AtkObject>.size), nil,
      GTypeFlags(0))
    for (interface, fill) in interfaces {
      var info = GInterfaceInfo(interface_init: fill, interface_finalize: nil, interface_data: nil)
      g_type_add_interface_static(type, interface, &info)
    }
    return type
  }
}

private func node(_ object: UnsafeMutablePointer<AtkObject>?) -> AccessibleNode? { .of(object) }
private func node(_ object: OpaquePointer?) -> AccessibleNode? { .of(UnsafeMutableRawPointer(object)) }

extension Array {
  fileprivate subscript(asked index: Int32) -> Element? { indices.contains(Int(index)) ? self[Int(index)] : nil }
}

extension AccessibleNode {
  fileprivate var reference: UnsafeMutablePointer<AtkObject>? {
    g_object_ref(object)?.assumingMemoryBound(to: AtkObject.self)
  }

  /// A list has only its visible rows, so these say where they stand among all.
  fileprivate var attributes: [(name: String, value: Int)] {
    let size = (element.count ?? parent?.element.count).map { [("setsize", $0)] } ?? []
    return size + (element.item.map { [("posinset", $0 &+ 1)] } ?? [])
  }
}

private func fillObject(_ pointer: UnsafeMutableRawPointer?) {
  let methods = pointer?.assumingMemoryBound(to: AtkObjectClass.self)
  methods?.pointee.get_n_children = { Int32(node($0)?.children.count ?? 0) }
  methods?.pointee.ref_child = { node($0)?.children[asked: $1]?.reference }
  methods?.pointee.get_index_in_parent = { object in
    Int32(node(object)?.parent?.children.firstIndex { $0.object == object } ?? -1)
  }
  methods?.pointee.ref_state_set = { object in
    let set = atk_state_set_new()
    for state in node(object)?.states ?? [ATK_STATE_DEFUNCT] { atk_state_set_add_state(set, state) }
    return set
  }
  methods?.pointee.get_attributes = { object in
    (node(object)?.attributes ?? []).reduce(nil) { list, entry in
      let attribute = g_malloc(gsize(MemoryLayout<AtkAttribute>.size))
      attribute?.storeBytes(
        of: AtkAttribute(name: g_strdup(entry.name), value: g_strdup(String(entry.value))), as: AtkAttribute.self)
      return g_slist_append(list, attribute)
    }
  }
}

private func fillComponent(_ pointer: UnsafeMutableRawPointer?) {
  let methods = pointer?.assumingMemoryBound(to: AtkComponentIface.self)
  // Wayland tells no window where it is, so the screen's coordinates are the window's.
  methods?.pointee.get_extents = { object, x, y, width, height, kind in
    let own = node(object)
    let origin = kind == ATK_XY_PARENT ? own?.parent?.frame.origin ?? .zero : .zero
    let frame = own?.frame.moved(by: origin * -1) ?? .zero
    for (place, value) in [(x, frame.x), (y, frame.y), (width, frame.width), (height, frame.height)] {
      place?.pointee = Int32(value.clamped(to: -1e9...1e9).rounded())
    }
  }
  methods?.pointee.grab_focus = { object in ["select", "focus"].contains { node(object)?.perform($0) == true } ? 1 : 0 }
}

private func fillAction(_ pointer: UnsafeMutableRawPointer?) {
  let methods = pointer?.assumingMemoryBound(to: AtkActionIface.self)
  methods?.pointee.get_n_actions = { Int32(node($0)?.element.actions.count ?? 0) }
  methods?.pointee.get_name = { object, index in
    node(object)?.element.actions[asked: index].flatMap { g_intern_string($0) }
  }
  let name = methods?.pointee.get_name
  methods?.pointee.get_localized_name = name
  methods?.pointee.do_action = { object, index in
    guard let node = node(object), let action = node.element.actions[asked: index] else { return 0 }
    return node.perform(action) ? 1 : 0
  }
}

private func fillSelection(_ pointer: UnsafeMutableRawPointer?) {
  let methods = pointer?.assumingMemoryBound(to: AtkSelectionIface.self)
  methods?.pointee.get_selection_count = { Int32(node($0)?.selected.count ?? 0) }
  methods?.pointee.ref_selection = { node($0)?.selected[asked: $1]?.reference }
  methods?.pointee.is_child_selected = {
    node($0)?.children[asked: $1]?.element.state.contains(.selected) == true ? 1 : 0
  }
  methods?.pointee.add_selection = { node($0)?.children[asked: $1]?.perform("select") == true ? 1 : 0 }
}

private func fillValue(_ pointer: UnsafeMutableRawPointer?) {
  let methods = pointer?.assumingMemoryBound(to: AtkValueIface.self)
  methods?.pointee.get_value_and_text = { object, value, text in
    value?.pointee = node(object)?.element.value ?? 0
    text?.pointee = nil
  }
  methods?.pointee.get_range = { node($0)?.element.range.flatMap { atk_range_new($0.lowerBound, $0.upperBound, nil) } }
  methods?.pointee.get_increment = { _ in 0 }
  methods?.pointee.set_value = { node($0)?.set(value: $1) }
}

private func fillText(_ pointer: UnsafeMutableRawPointer?) {
  let methods = pointer?.assumingMemoryBound(to: AtkTextIface.self)
  methods?.pointee.get_character_count = { Int32(node($0)?.text.unicodeScalars.count ?? 0) }
  methods?.pointee.get_caret_offset = { Int32(node($0)?.caretOffset ?? 0) }
  methods?.pointee.get_character_at_offset = { Array((node($0)?.text ?? "").unicodeScalars)[asked: $1]?.value ?? 0 }
  methods?.pointee.get_text = { object, start, end in
    let scalars = (node(object)?.text ?? "").unicodeScalars
    return g_strdup(String(scalars.prefix(end < 0 ? .max : Int(end)).dropFirst(max(Int(start), 0))))
  }
  methods?.pointee.get_string_at_offset = { object, offset, unit, start, end in
    textUnit(
      of: object, at: offset, isCharacter: unit == ATK_TEXT_GRANULARITY_CHAR, isWord: unit == ATK_TEXT_GRANULARITY_WORD,
      start, end)
  }
  methods?.pointee.get_text_at_offset = { object, offset, unit, start, end in
    let isWord = unit == ATK_TEXT_BOUNDARY_WORD_START || unit == ATK_TEXT_BOUNDARY_WORD_END
    return textUnit(of: object, at: offset, isCharacter: unit == ATK_TEXT_BOUNDARY_CHAR, isWord: isWord, start, end)
  }
}

/// The character or the word at an offset, or else the field's one line.
private func textUnit(
  of object: OpaquePointer?, at offset: Int32, isCharacter: Bool, isWord: Bool, _ start: UnsafeMutablePointer<Int32>?,
  _ end: UnsafeMutablePointer<Int32>?
) -> UnsafeMutablePointer<CChar>? {
  let scalars = Array((node(object)?.text ?? "").unicodeScalars)
  let place = min(max(Int(offset), 0), scalars.count)
  var range = scalars.indices
  if isCharacter { range = place..<min(place + 1, scalars.count) }
  if isWord {
    let first = scalars[..<place].lastIndex(of: " ").map { $0 + 1 } ?? 0
    range = first..<(scalars[place...].firstIndex(of: " ") ?? scalars.count)
  }
  start?.pointee = Int32(range.lowerBound)
  end?.pointee = Int32(range.upperBound)
  return g_strdup(String(String.UnicodeScalarView(scalars[range])))
}
