/// What a tree of parts wants of its window, besides showing its picture.
package struct HostRequests {
  /// The time at which the tree must next be woken, even if no input arrives.
  package var wakeTime: Double?
  /// The optional inputs that the enabled parts want. A part that chooses a cursor counts as wanting hover.
  package var inputs: InputKinds = []
  package var cursor: CursorShape?
  /// The area in which the cursor is a hand, unless a part chooses a `cursor`.
  package var grabArea: Rect?
  /// Whether a part has the focus or takes text. Tab then goes to the tree, and not to a tool.
  package var wantsTab: Bool = false
  /// Whether any text field, focused or not, contains secret text.
  package var holdsSecret: Bool = false

  package init() {}

  init(of snapshot: LayoutSnapshot) {
    for index in snapshot.nodes.indices where snapshot.nodes[index].access.isEnabled {
      inputs.formUnion(snapshot.nodes[index].inputs)
      if snapshot.nodes[index].cursor != nil { inputs.insert(.hover) }
    }
    if inputs.contains(.text) {
      inputs.subtract(.typing)
      for node in snapshot.textRecipients { inputs.formUnion(snapshot.nodes[node].inputs.intersection(.typing)) }
    }
    wakeTime = snapshot.activity.wakeTime
    wantsTab = snapshot.focus != nil || inputs.contains(.text)
    holdsSecret = snapshot.holdsSecret
  }

  package mutating func wake(at time: Double?) {
    if let time, time < wakeTime ?? .infinity { wakeTime = time }
  }
}

extension InputKinds {
  fileprivate static let typing: InputKinds = [.text, .secret]
}
