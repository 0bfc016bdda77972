import CGLib
import TwangKit
import TwangStrings

/// An element as an ATK object, which lasts from frame to frame and tells what changes.
final class AccessibleNode {
  private static let key: String = "twang-node"

  let object: UnsafeMutablePointer<AtkObject>
  private(set) var element: Element
  private(set) var children: [AccessibleNode] = []
  private(set) weak var parent: AccessibleNode?
  private(set) var states: [AtkStateType] = []
  var isFocused: Bool = false { didSet { updateStates() } }
  /// Of a window: whether it has the keyboard.
  var isActive: Bool = false { didSet { updateStates() } }
  /// Of a window: hears the actions of all that is in it.
  var onAction: ((String, Element, Point) -> Void)?

  init(_ element: Element, role: AtkRole, in parent: AccessibleNode?) {
    self.element = element
    self.parent = parent
    let instance = g_object_new_with_properties(AccessibleClass.type(for: role), 0, nil, nil)
    object = UnsafeMutableRawPointer(instance.unsafelyUnwrapped).assumingMemoryBound(to: AtkObject.self)
    g_object_set_data(instance, Self.key, Unmanaged.passUnretained(self).toOpaque())
    // These are set directly, as nobody knows the object yet who should hear of them.
    object.pointee.role = role
    object.pointee.name = g_strdup(element.label.printable)
    object.pointee.description = g_strdup(element.spokenDetail.printable)
    object.pointee.accessible_parent = parent.flatMap {
      g_object_ref($0.object)?.assumingMemoryBound(to: AtkObject.self)
    }
    states = currentStates
  }

  /// The bridge may hold the object for longer, and then finds it defunct.
  deinit {
    g_object_set_data(instance, Self.key, nil)
    atk_object_notify_state_change(object, AtkState(ATK_STATE_DEFUNCT.rawValue), 1)
    g_object_unref(object)
  }

  static func of(_ object: UnsafeMutableRawPointer?) -> AccessibleNode? {
    g_object_get_data(object?.assumingMemoryBound(to: GObject.self), key)
      .map { Unmanaged<AccessibleNode>.fromOpaque($0).takeUnretainedValue() }
  }

  private var instance: UnsafeMutablePointer<GObject> {
    UnsafeMutableRawPointer(object).assumingMemoryBound(to: GObject.self)
  }
  var frame: Rect { element.frame ?? .zero }
  var selected: [AccessibleNode] { children.filter { $0.element.state.contains(.selected) } }
  var descendants: [AccessibleNode] { children.flatMap { [$0] + $0.descendants } }
  var text: String { element.caret.map { $0.before + $0.after } ?? "" }
  var caretOffset: Int { element.caret?.before.unicodeScalars.count ?? 0 }

  /// Says whether it has such an action.
  func perform(_ action: String) -> Bool {
    guard element.actions.contains(action) else { return false }
    return send(action)
  }

  func set(value: Double) {
    if value.isFinite { _ = send("set-value \(value.exact)") }
  }

  private func send(_ action: String) -> Bool {
    guard !element.state.contains(.disabled) else { return false }
    // Beyond the ids around it, the action finds its part by a place, which must lie within all that holds the element.
    var place = frame.center
    for holder in sequence(first: self, next: \.parent) {
      let room = holder.frame.inset(by: 1)
      if !room.isEmpty {
        place = Point(place.x.clamped(to: room.x...room.maxX), place.y.clamped(to: room.y...room.maxY))
      }
      holder.onAction?(action, element, place)
    }
    return true
  }

  func update(_ new: Element) {
    let old = (element: element, text: text, caretOffset: caretOffset)
    element = new
    if new.label != old.element.label { atk_object_set_name(object, new.label.printable) }
    if new.spokenDetail != old.element.spokenDetail { atk_object_set_description(object, new.spokenDetail.printable) }
    if text != old.text { tellEdit(from: old.text) }
    if caretOffset != old.caretOffset { twang_emit_number(object, "text-caret-moved", Int32(caretOffset)) }
    if new.value != old.element.value { g_object_notify(instance, "accessible-value") }
    if new.role == .status, new.label != old.element.label { announce() }
    updateStates()
  }

  /// Makes its children those that `elements` has for the one at `index`, keeping those that are still there.
  func updateChildren(from elements: [DescribedElement], members: [Int?: [Int]], of index: Int?) {
    let wasSelected = selected
    var gone = children
    let kept = (members[index] ?? []).map { member in
      let place = gone.firstIndex { $0.element.isSame(as: elements[member].element) }
      return (member: member, node: place.map { gone.remove(at: $0) })
    }
    for node in gone { remove(node) }
    children = kept.compactMap(\.node)
    for (place, (member, old)) in kept.enumerated() {
      let element = elements[member].element
      let node = old ?? AccessibleNode(element, role: element.atkRole, in: self)
      if old == nil { insert(node, at: place) } else { node.update(element) }
      node.updateChildren(from: elements, members: members, of: member)
    }
    if element.role == .list, !selected.elementsEqual(wasSelected, by: ===) { twang_emit(object, "selection-changed") }
  }

  func insert(_ child: AccessibleNode, at index: Int) {
    children.insert(child, at: index)
    twang_emit_child(object, "children-changed::add", UInt32(index), child.object)
  }

  func remove(_ child: AccessibleNode) {
    guard let index = children.firstIndex(where: { $0 === child }) else { return }
    children.remove(at: index)
    twang_emit_child(object, "children-changed::remove", UInt32(index), child.object)
  }

  private var currentStates: [AtkStateType] {
    let state = element.state
    let isField = element.role == .textField
    let isRow = element.role == .row && !element.actions.isEmpty
    let isEnabled = !state.contains(.disabled)
    let all: KeyValuePairs<AtkStateType, Bool> = [
      ATK_STATE_ENABLED: isEnabled, ATK_STATE_SENSITIVE: isEnabled, ATK_STATE_VISIBLE: true, ATK_STATE_SHOWING: true,
      ATK_STATE_FOCUSABLE: element.actions.contains("focus") || isRow || state.contains(.focused),
      ATK_STATE_CHECKABLE: element.role == .toggle, ATK_STATE_CHECKED: state.contains(.checked),
      ATK_STATE_SELECTABLE: isRow,
      ATK_STATE_EDITABLE: isField, ATK_STATE_SINGLE_LINE: isField,
      ATK_STATE_EXPANDABLE: !state.isDisjoint(with: [.expanded, .collapsed]),
      ATK_STATE_EXPANDED: state.contains(.expanded), ATK_STATE_BUSY: state.contains(.busy),
      ATK_STATE_SELECTED: state.contains(.selected), ATK_STATE_FOCUSED: isFocused, ATK_STATE_ACTIVE: isActive,
    ]
    return all.filter(\.value).map(\.key)
  }

  private func updateStates() {
    let old = states
    states = currentStates
    for state in old + states where old.contains(state) != states.contains(state) {
      atk_object_notify_state_change(object, AtkState(state.rawValue), states.contains(state) ? 1 : 0)
    }
  }

  private func tellEdit(from old: String) {
    let start = zip(old.unicodeScalars, text.unicodeScalars).prefix { $0 == $1 }.count
    let tails = [old, text].map { $0.unicodeScalars.dropFirst(start) }
    let end = zip(tails[0].reversed(), tails[1].reversed()).prefix { $0 == $1 }.count
    for (signal, tail) in zip(["text-remove", "text-insert"], tails) where tail.count > end {
      twang_emit_edit(object, signal, Int32(start), Int32(tail.count - end), String(tail.dropLast(end)))
    }
  }

  private func announce() {
    guard !element.label.isEmpty else { return }
    if g_signal_lookup("announcement", atk_object_get_type()) != 0 {
      twang_emit_text(object, "announcement", element.label.printable)
    }
    // The Orca of an older desktop speaks no announcements, but does speak a notification that appears.
    if atk_get_minor_version() < 50 { atk_object_notify_state_change(object, AtkState(ATK_STATE_SHOWING.rawValue), 1) }
  }
}

extension Element {
  fileprivate var spokenDetail: String { count.map { $0 == 1 ? "1 item" : "\($0) items" } ?? detail }

  fileprivate var atkRole: AtkRole {
    switch role {
    case .group: ATK_ROLE_PANEL
    case .list: ATK_ROLE_LIST
    case .row: ATK_ROLE_LIST_ITEM
    case .button: ATK_ROLE_PUSH_BUTTON
    case .image: ATK_ROLE_IMAGE
    case .label: ATK_ROLE_LABEL
    case .textField: caret?.isSecret == true ? ATK_ROLE_PASSWORD_TEXT : ATK_ROLE_ENTRY
    case .status: ATK_ROLE_NOTIFICATION
    case .slider: ATK_ROLE_SLIDER
    case .toggle: ATK_ROLE_CHECK_BOX
    }
  }

  /// A row with another label is another row, and so is spoken when it takes the selection.
  fileprivate func isSame(as other: Element) -> Bool {
    atkRole == other.atkRole && owners == other.owners && item == other.item && actions == other.actions
      && (item == nil || label == other.label)
  }
}
