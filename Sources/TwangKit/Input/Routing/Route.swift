/// The state of an event as it travels inward from the root. ``Part/forwardToMembers(_:in:)`` reads it.
struct Route {
  /// The layout that the user saw when the event came.
  var snapshot = LayoutSnapshot()
  /// The node of the part that is handling the event. It is `nil` for an event that is not routed by the snapshot.
  var node: Int?
  /// The innermost part on which a tap's press began. The tap goes to nothing else.
  var pressedNode: Int?
  /// For the second tap of a double click: the time of the first.
  var firstClickTime: Double?
  /// For an action: the parts with ids around its element that have not been reached yet, the outermost first.
  var actionOwners: ArraySlice<String> = []
  var isInSelectedItem: Bool = false
  var hasForwarded: Bool = false
}

extension Part {
  /// Passes an event to the inner parts. A tap or a wheel goes to the part under the pointer, and text to the focused
  /// part. A key goes to each part in turn until handled, and new data goes to all. Gestures and timed events need no
  /// forwarding.
  ///
  /// Call this from ``handle(_:in:)`` to let the inner parts handle the event first.
  public mutating func forwardToMembers(_ event: Event, in context: inout Context) {
    context.route.hasForwarded = true
    switch event {
    case .drag, .hover, .longPress, .pinch, .alarm, .motionEnded: break
    case .key, .chord: forwardKey(event, in: &context)
    case .tap, .wheel, .action, .text, .composing, .composingCursor:
      let outer = context.route
      if context.route.node.flatMap({ outer.snapshot.nodes[$0].name?.type }) != Self.self {
        // An author's code has created this event, or has passed it to this part directly, so no route exists yet.
        context.route = Route(snapshot: layoutOfCopy(in: context), node: 0)
      }
      if case .wheel(let distance) = event {
        shareWheel(distance, in: &context) { $0.forwardByLayout(.wheel($1), in: &$2) }
      } else {
        forwardByLayout(event, in: &context)
      }
      context.route = outer
    default: runDispatchPass(.broadcast(event, except: nil), in: &context)
    }
  }

  /// Calls `handle`, and then forwards the event to the inner parts unless the part has consumed or forwarded it.
  mutating func receive(_ event: Event, node: Int?, isSelected: Bool?, in context: inout Context) {
    let outer = context.route
    context.route.node = node
    context.route.hasForwarded = false
    context.route.isInSelectedItem = isSelected ?? outer.isInSelectedItem
    handle(event, in: &context)
    if !context.route.hasForwarded, !(context.isHandled && event.isForOnePart) { forwardToMembers(event, in: &context) }
    context.route = outer
  }

  /// Offers a key to the members until one handles it, starting with the member that holds the focus.
  private mutating func forwardKey(_ event: Event, in context: inout Context) {
    guard !context.isHandled else { return }
    let snapshot = context.route.snapshot
    var first: MemberKey?
    if let node = context.route.node, let member = snapshot.members(of: node).first(where: snapshot.holdsFocus) {
      first = snapshot.key(of: member)
      forward(event, to: member, in: &context)
    }
    if !context.isHandled { runDispatchPass(.broadcast(event, except: first), in: &context) }
  }

  private mutating func forwardByLayout(_ event: Event, in context: inout Context) {
    let route = context.route
    let snapshot = route.snapshot
    guard let node = route.node else { return }
    switch event {
    case .tap(let point):
      guard case .member(let member, let toLocal) = snapshot.hit(in: node, at: point),
        route.pressedNode.map({ snapshot.node(member, contains: $0) }) ?? true
      else { return }
      forward(.tap(toLocal.apply(to: point)), to: member, in: &context)
    case .wheel, .action:
      guard let member = snapshot.member(of: node, at: context.pointer, toward: route.actionOwners.first) else {
        return
      }
      if snapshot.nodes[member].name?.spelling == route.actionOwners.first { _ = context.route.actionOwners.popFirst() }
      forward(event, to: member, in: &context)
    default:
      let recipients = snapshot.textRecipients
      for member in snapshot.members(of: node) where !context.isHandled {
        if recipients.contains(where: { snapshot.node(member, contains: $0) }) {
          forward(event, to: member, in: &context)
        }
      }
    }
  }

  private mutating func forward(_ event: Event, to member: Int, in context: inout Context) {
    runDispatchPass(.forward(event, to: context.route.snapshot.key(of: member), node: member), in: &context)
  }
}

extension LayoutSnapshot {
  /// The member that gets a wheel event or a screen reader's action. `owner` names the next part with an id around the
  /// action's element. That part is found even if it has moved.
  fileprivate func member(of node: Int, at point: Point, toward owner: String?) -> Int? {
    let hit = hit(in: node, at: point)
    let enabled = members(of: node).filter { nodes[$0].access.isEnabled }
    guard let owner else {
      // A wheel over a list's bar scrolls the list.
      if case .nothing = hit, enabled.count == 1 { return enabled[0] }
      return hit.member
    }
    let ways = enabled.filter { leads($0, to: owner, isHit: $0 == hit.member) }
    if let way = ways.first(where: { $0 == hit.member }) ?? ways.first { return way }
    // The owner may be a part that is drawn without being listed. The part that draws it handles its actions.
    return hit.member.flatMap { nodes[$0].name?.id == nil ? $0 : nil }
  }

  /// Whether `member` is `owner` or contains it. A part that its parent draws directly has no id among an element's
  /// owners, so the search also passes through a member with an id if the hit test found that member.
  private func leads(_ member: Int, to owner: String, isHit: Bool) -> Bool {
    guard nodes[member].access.isEnabled, let name = nodes[member].name else { return false }
    if name.spelling == owner { return true }
    return (name.id == nil || isHit) && members(of: member).contains { leads($0, to: owner, isHit: false) }
  }
}
