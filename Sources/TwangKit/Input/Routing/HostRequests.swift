/// What a tree of parts wants of its window, besides showing its picture.
package struct HostRequests {
  /// When it has something to do without any input.
  package var wakeTime: Double?
  /// A part that chooses a cursor needs the hovering pointer too.
  package var inputs: InputKinds = []
  package var cursor: CursorShape?
  /// Where the pointer is a hand, unless a cursor is chosen.
  package var grabArea: Rect?
  /// Whether a part has the focus or takes text. Tab is then the tree's, and no tool's.
  package var wantsTab: Bool = false
  /// Whether a field has a secret in it, with or without the focus.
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
