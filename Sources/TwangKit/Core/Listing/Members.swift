/// What a ``Part`` lists its moving values and inner parts in. The listing is also its layout.
///
///     mutating func list(members: inout Members) {
///       members.add(&lift)
///       var area = members.bounds
///       members.add(&bar, in: area.cut(.top, 50))
///       for report in members.add(&list, in: area, placed: Placement(scale: 1 - lift.value)) { … }
///     }
///
/// Twang runs the listing to move the members, to lay them out, to give them events and to draw them. So a listing only
/// describes. Change the part in answer to a report, and nowhere else in it.
public struct Members {
  /// What is known within one part's listing. An inner part starts with a fresh scope.
  struct Scope {
    /// Whether the groups that are open in this listing are all enabled.
    var isEnabled: Bool = true
    /// Whether the members are listed as leaving. Their own members still report to them.
    var isLeaving: Bool = false
    /// Whether the members are a selected item, or `nil` if they are no item.
    var isSelected: Bool?
    /// How many members with the name that a dispatch is looking for have been listed.
    var namesakeCount: Int = 0
    /// The messages in the outbox that came from the part or group that was added last.
    var latestMessages: Range<Int> = 0..<0
    /// The part's next `.alarm` or `.motionEnded`.
    var nextEvent: TimedEvent?
    var hasEndedMotion: Bool = false
    var hasRingingAlarm: Bool = false
  }

  /// The time, size, appearance and fonts, and the way to act on a report.
  public var context: Context
  var pass: Pass
  var scope = Scope()
  var activity = Activity()

  // The advance pass.
  var isForFrame: Bool = false
  // The layout pass.
  var snapshot = LayoutSnapshot()
  var isSought: ((MemberName) -> Bool)?
  // The dispatch pass.
  var dispatch: Dispatch = .timedEvents
  var deliveryCount: Int = 0
  /// The claim of each part on the way to an event's recipient, after the event. The innermost comes first.
  var claims: [DragClaim?] = []
  // The draw pass.
  var canvas: Canvas?
  /// What the members with an elevation have drawn, to go in front when their part or group is done.
  var raised: [(elevation: Double, commands: DisplayList)] = []

  init(_ pass: Pass, context: Context) {
    self.pass = pass
    self.context = context
  }

  /// The area of the listing part, or of the group that is being listed.
  public var bounds: Rect { Rect(context.size) }

  /// What the part or group that was added last has just asked to have in view, such as a row that a key has selected.
  ///
  /// A part that may hide some of another acts on it, as on a report.
  public var areaToReveal: Rect? { context.outbox.areaToReveal(in: scope.latestMessages) }

  /// Adds an inner part, and returns what it has just reported.
  ///
  /// - Parameters:
  ///   - part: The part.
  ///   - id: What tells it from the others of its type while they come, go and move; by default its own, if it is
  ///     `Identifiable`. A gesture follows it, and ends when the part is no longer listed.
  ///   - frame: Where it lives. By default that is everywhere, and its background is then that of the later members.
  ///   - placement: How it is moved, scaled, turned, faded, clipped or raised.
  ///   - hitArea: Where a press or a wheel finds it, in place of its frame and its clip. It is given and placed as the frame is.
  ///   - isEnabled: Whether it takes input. A disabled part loses its gesture and the focus, and stops presses.
  ///   - letsPressesThrough: Whether a press finds what lies behind it while it is disabled, as suits an ornament.
  ///   - takesKeys: Whether its input includes keys and the focus.
  ///   - isDescribed: Whether a screen reader knows of it.
  ///   - line: What tells it from the others without an id.
  /// - Returns: Its reports, of which there are usually none.
  @discardableResult
  public mutating func add<Child: Part, ID: Hashable>(
    _ part: inout Child, id: ID? = Never?.none, in frame: Rect? = nil, placed placement: Placement? = nil,
    hitArea: Rect? = nil, isEnabled: Bool = true, letsPressesThrough: Bool = false, takesKeys: Bool = true,
    isDescribed: Bool = true, line: Int = #line
  ) -> [Child.Report] {
    scope.latestMessages = 0..<0
    if pass == .dispatch, !isRecipient(part, id: id, line: line, takesKeys: isEnabled && takesKeys) { return [] }
    let options = MemberOptions(
      place: ResolvedPlacement(frame ?? bounds, placement), hitArea: hitArea, stopsPresses: !letsPressesThrough,
      isEnabled: isEnabled, takesKeys: takesKeys)
    switch pass {
    case .advance: visit(with: options) { part.list(members: &$0) }
    case .layout: layOut(&part, named: MemberName(of: part, id: id, line: line), with: options)
    case .dispatch: deliver(to: &part, with: options)
    case .draw:
      let isBackdrop = frame == nil && placement == nil
      draw(part, id: id, with: options, isDescribed: isDescribed, isBackdrop: isBackdrop)
    }
    guard !scope.latestMessages.isEmpty else { return [] }
    return context.outbox.deliverReports(of: Child.self, in: scope.latestMessages)
  }

  /// Lists some members, and what is drawn with them, in a frame of their own, and places them as one.
  ///
  /// - Parameters:
  ///   - frame: Where they live; by default everywhere. It becomes the ``bounds``. A group that is given a frame stops
  ///     the presses in it, as a dialog does, unless it has faded away.
  ///   - placement: How they are moved, scaled, turned, faded, clipped or raised.
  ///   - hitArea: Where a press can find them, in place of the frame and the clip.
  ///   - isEnabled: Whether they take input.
  ///   - letsPressesThrough: Whether a press between the members finds what lies behind the group's frame.
  ///   - takesKeys: Whether their input includes keys and the focus.
  ///   - isDescribed: Whether a screen reader knows of them.
  ///   - element: What holds them, for a screen reader.
  ///   - content: Lists them.
  public mutating func group(
    in frame: Rect? = nil, placed placement: Placement? = nil, hitArea: Rect? = nil, isEnabled: Bool = true,
    letsPressesThrough: Bool = false, takesKeys: Bool = true, isDescribed: Bool = true,
    describedAs element: Element? = nil, _ content: (inout Members) -> Void
  ) {
    let options = MemberOptions(
      place: ResolvedPlacement(frame ?? bounds, placement), hitArea: hitArea,
      stopsPresses: frame != nil && !letsPressesThrough,
      isEnabled: isEnabled, takesKeys: takesKeys)
    let wasEnabled = scope.isEnabled
    scope.isEnabled = wasEnabled && isEnabled
    scope.latestMessages = enter(options) { members in
      switch members.pass {
      case .advance, .dispatch: content(&members)
      case .layout: members.recordNode(name: nil, options: options, content)
      case .draw: members.drawGroup(at: options.place, isDescribed: isDescribed, element: element, content)
      }
    }
    scope.isEnabled = wasEnabled
  }

  /// What the parts of one type have just reported, however deep they lie in the part or group that was added last.
  ///
  ///     members.add(&menu)
  ///     for case .chose(let message) in members.reports(of: List<Message>.self) { … }
  public func reports<Sender: Part>(of sender: Sender.Type) -> [Sender.Report] {
    context.outbox.reports(of: sender, in: scope.latestMessages)
  }

  /// Takes the messages that `reading` has a value for from the part or group that was added last. They go no further.
  mutating func takeMessages<Value>(reading: (Message) -> Value?) -> [Value] {
    scope.latestMessages.isEmpty ? [] : context.outbox.take(in: &scope.latestMessages, reading: reading)
  }

  /// Runs `body` inside an inner part, which has a scope of its own.
  mutating func visit(with options: MemberOptions, _ body: (inout Members) -> Void) {
    let outer = scope
    scope = Scope()
    let messages = enter(options, body)
    scope = outer
    if scope.isLeaving, !messages.isEmpty { context.outbox.discardReports(from: messages.lowerBound) }
    scope.latestMessages = messages.clamped(to: 0..<context.outbox.count)
  }

  /// Runs `body` with the context of a part or group, and returns the messages that were sent meanwhile.
  private mutating func enter(_ options: MemberOptions, _ body: (inout Members) -> Void) -> Range<Int> {
    let viewpoint = context.viewpoint
    let access = context.access
    let first = context.outbox.count
    context.viewpoint = options.place.viewpoint(inside: viewpoint)
    context.access = access.narrowed(by: options)
    body(&self)
    context.viewpoint = viewpoint
    context.access = access
    guard context.outbox.count > first else { return 0..<0 }
    context.outbox.convertAreasToReveal(from: first, by: options.place.toParent)
    return first..<context.outbox.count
  }
}
