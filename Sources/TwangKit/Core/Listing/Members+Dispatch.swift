/// What the dispatch pass is doing.
enum Dispatch {
  /// Gives an event to one member, whose `handle` passes it on. `node` is the member's index in the snapshot.
  case forward(Event, to: MemberKey, node: Int)
  /// Offers an event to every member. `except` names a member that has already received the event.
  case broadcast(Event, except: MemberKey?)
  /// Delivers directly to the part at the end of a path. The ancestors on the path only receive that part's reports.
  case send(Delivery, along: ArraySlice<MemberKey>)
  /// Sends `.alarm` and `.motionEnded` to each part that has an alarm or a motion due.
  case timedEvents
}

/// What is sent straight to one part.
enum Delivery {
  case event(Event)
  case focus(FocusChange.Kind)
}

/// The dispatch pass.
extension Members {
  mutating func isRecipient<Child: Part>(_ part: Child, id: (some Hashable)?, line: Int) -> Bool {
    /// Counts only the members that have the wanted name, since an ordinal is a position among those.
    func matches(_ key: MemberKey) -> Bool {
      guard key.name.type == Child.self, key.name == MemberName(of: part, id: id, line: line) else { return false }
      defer { scope.namesakeCount += 1 }
      return key.ordinal == nil || key.ordinal == scope.namesakeCount
    }
    switch dispatch {
    case .timedEvents: return true
    case .send(_, let path): return path.first.map(matches) ?? false
    case .forward(let event, let key, let node):
      guard matches(key) else { return false }
      return !event.isFromKeyboard || scope.isSelected != false || context.route.snapshot.holdsFocus(node)
    case .broadcast(let event, let exception):
      if let exception, matches(exception) { return false }
      guard event.isFromKeyboard else { return true }
      // Escape also reaches unselected items, since any item may have something open.
      let isForItem = scope.isSelected != false || event.isEscape
      return isForItem && !context.isHandled
    }
  }

  mutating func deliver(to part: inout some Part, with options: MemberOptions) {
    if case .broadcast(let event, _) = dispatch, event.isFromKeyboard, !context.access.narrowed(by: options).takesKeys {
      return
    }
    deliveryCount += 1
    let outer = dispatch
    let isSelected = scope.isSelected
    visit(with: options) { members in
      switch outer {
      case .forward(let event, _, let node):
        part.receive(event, node: node, isSelected: isSelected, in: &members.context)
      case .broadcast(.resize, _):
        part.receive(.resize(members.context.size), node: nil, isSelected: isSelected, in: &members.context)
      case .broadcast(let event, _): part.receive(event, node: nil, isSelected: isSelected, in: &members.context)
      case .send(let delivery, let path): members.send(delivery, along: path.dropFirst(), in: &part)
      case .timedEvents: members.raiseTimedEvents(in: &part)
      }
    }
    dispatch = outer
  }

  fileprivate mutating func send(_ delivery: Delivery, along path: ArraySlice<MemberKey>, in part: inout some Part) {
    if path.isEmpty {
      switch delivery {
      case .event(let event): part.handle(event, in: &context)
      case .focus(let change): part.changeFocus(change, in: &context)
      }
    } else {
      dispatch = .send(delivery, along: path)
      part.list(members: &self)
    }
    claims.append(part.dragClaim)
  }

  fileprivate mutating func raiseTimedEvents(in part: inout some Part) {
    part.list(members: &self)
    if scope.hasEndedMotion { part.handle(.motionEnded, in: &context) }
    if scope.hasRingingAlarm { part.handle(.alarm, in: &context) }
  }
}

extension Part {
  mutating func runDispatchPass(_ dispatch: Dispatch, in context: inout Context) {
    var members = Members(.dispatch, context: context)
    members.dispatch = dispatch
    list(members: &members)
    context = members.context
  }

  /// Delivers to the part at the end of `path`. Returns the updated drag claims of this part and of each part on the
  /// path, the outermost first.
  @discardableResult
  mutating func send(_ delivery: Delivery, along path: [MemberKey], in context: inout Context) -> [DragClaim?] {
    var members = Members(.dispatch, context: context)
    members.send(delivery, along: path[...], in: &self)
    context = members.context
    return members.claims.reversed()
  }

  mutating func raiseTimedEvents(in context: inout Context) {
    var members = Members(.dispatch, context: context)
    members.raiseTimedEvents(in: &self)
    context = members.context
  }
}
