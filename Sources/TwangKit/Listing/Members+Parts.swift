/// What each pass does with an inner part.
extension Members {
  /// All that a listing says of a part.
  struct Entry<ID: Hashable> {
    let id: ID?
    let line: Int
    let place: Place
    let hitArea: Rect?
    let isEnabled: Bool
    let takesKeys: Bool
    let isDescribed: Bool
    let isBackdrop: Bool

    func name(of part: some Part) -> MemberName { MemberName(of: part, id: id, line: line) }
  }

  mutating func take<Child: Part>(_ part: inout Child, as entry: Entry<some Hashable>) -> [Child.Report] {
    let place = entry.place
    switch pass {
    case .draw: draw(part, as: entry)
    case .find(let point):
      let key = nextKey(entry.name(of: part))
      guard entry.isEnabled else { break }
      findings.noteEnabled(key)
      guard place.isHit(at: point, hitArea: entry.hitArea) else { break }
      findings.note(Hit(key: key, inward: place.inward, elevation: place.elevation))
    case .collect(let wanted):
      guard wanted == nil || wanted?.type == Child.self, case let name = entry.name(of: part), wanted ?? name == name
      else { break }
      let key = wanted == nil ? nextKey(name) : MemberKey(name: name, ordinal: findings.members.count)
      findings.members.append(
        Member(
          path: [key], part: part, viewpoint: place.viewpoint(inside: context.viewpoint),
          isEnabled: entry.isEnabled, takesKeys: entry.takesKeys, isWithdrawn: isWithdrawn, isLeaving: isLeaving))
    case .send(let event, let recipients):
      guard isAmong(recipients, part, entry, for: event) else { break }
      return visit(&part, as: entry) { $0.receive(event.seen(at: place), in: &$1) }
    case .layOut:
      var wishes = Wishes()
      let reports = visit(&part, as: entry) { wishes = $0.layOutTree(in: &$1) }
      findings.wishes.wake(at: wishes.wakeTime)
      if wishes.hasFocusableParts { findings.wishes.hasFocusableParts = true }
      if !entry.takesKeys { wishes.inputs.remove(.text) }
      if entry.isEnabled { findings.wishes.inputs.formUnion(wishes.inputs) }
      return reports
    case .announce: return visit(&part, as: entry) { $0.announceWhatIsDue(in: &$1) }
    case .reach(let path, let errand):
      guard let key = path.first, has(key, part, entry) else { break }
      var result = Findings()
      let reports = visit(&part, as: entry) { result = $0.perform(errand, at: path.dropFirst(), in: &$1) }
      findings = result
      return reports
    case .advance, .askRest, .callRoll, .forgetAnnounced: break
    }
    return []
  }

  /// Runs `body` with the context as it is at a place, and notes what it asks to have in view.
  mutating func enter(_ place: Place, _ body: (inout Members) -> Void) {
    let viewpoint = context.viewpoint
    let ownArea = context.areaToReveal.take()
    context.viewpoint = place.viewpoint(inside: viewpoint)
    body(&self)
    context.viewpoint = viewpoint
    areaToReveal = context.areaToReveal.map(place.outward.bounds)
    context.areaToReveal = areaToReveal ?? ownArea
    if areaToReveal != nil { context.hasPassedReport = true }
  }

  /// Calls into a part, and takes what it reported meanwhile.
  private mutating func visit<Child: Part>(
    _ part: inout Child, as entry: Entry<some Hashable>, _ call: (inout Child, inout Context) -> Void
  ) -> [Child.Report] {
    let earlier = context.outbox.reports.count
    let earlierDeep = context.outbox.deepReports.count
    let wasDisabled = context.isDisabled
    if !entry.isEnabled { context.isDisabled = true }
    enter(entry.place) { call(&part, &$0.context) }
    context.isDisabled = wasDisabled
    if isLeaving {
      context.outbox.reports.removeSubrange(earlier...)
      context.outbox.deepReports.removeSubrange(earlierDeep...)
    }
    guard context.outbox.reports.count > earlier else { return [] }
    context.hasPassedReport = true
    defer { context.outbox.reports.removeSubrange(earlier...) }
    return context.outbox.reports[earlier...].compactMap { $0 as? Child.Report }
  }

  private mutating func nextKey(_ name: MemberName) -> MemberKey {
    defer { counts[name, default: 0] += 1 }
    return MemberKey(name: name, ordinal: counts[name] ?? 0)
  }

  /// A pass that is after one key need count no other name.
  private mutating func has<Child: Part>(_ key: MemberKey, _ part: Child, _ entry: Entry<some Hashable>) -> Bool {
    guard key.name.type == Child.self, key.name == entry.name(of: part) else { return false }
    defer { namesakeCount += 1 }
    return namesakeCount == key.ordinal
  }

  private mutating func isAmong(
    _ recipients: Recipients, _ part: some Part, _ entry: Entry<some Hashable>, for event: Event
  ) -> Bool {
    switch recipients {
    case .only(let key): return has(key, part, entry)
    case .all(let exception):
      if let exception, has(exception, part, entry) { return false }
      return !event.isFromKeyboard || entry.takesKeys && !context.isHandled
    }
  }
}

extension Event {
  fileprivate func seen(at place: Place) -> Event {
    switch self {
    case .tap(let point): .tap(place.inward.apply(to: point))
    case .resize: .resize(place.frame.size)
    default: self
    }
  }
}
