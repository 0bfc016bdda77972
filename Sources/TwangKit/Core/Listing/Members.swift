/// Collects the moving values and inner parts of a ``Part``. This listing also defines the part's layout.
///
///     mutating func list(members: inout Members) {
///       members.add(&lift)
///       var area = members.bounds
///       members.add(&bar, in: area.cut(.top, 50))
///       for report in members.add(&list, in: area, placed: Placement(scale: 1 - lift.value)) { … }
///     }
///
/// Twang runs the listing to move the members, to lay them out, to give them events and to draw them. So a listing
/// should only describe. It may hand a moving value to an inner part, by assigning it before the part is added.
/// Otherwise, change the part only in response to a report.
public struct Members {
  /// The state of one part's listing. An inner part starts with a fresh scope.
  struct Scope {
    /// Whether the groups that are open in this listing are all enabled.
    var isEnabled: Bool = true
    /// Whether the members are listed as leaving. A leaving member still gets the reports of its own inner parts.
    var isLeaving: Bool = false
    /// Whether the members belong to a selected item, or `nil` if they are not listed as an item.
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

  /// The time, size, appearance and fonts. Pass this context on when you react to a report.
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
  /// The drawings of members with an elevation. They are recorded last in their part or group, and so appear in front.
  var raised: [(elevation: Double, commands: DisplayList)] = []

  init(_ pass: Pass, context: Context) {
    self.pass = pass
    self.context = context
  }

  /// The area of the listing part, or of the group that is being listed.
  public var bounds: Rect { Rect(context.size) }

  /// The area that the last added part or group has just asked to reveal, such as a row that a key has selected.
  ///
  /// A container that can hide some of its content, such as a scroll view, should react to this as it does to a report.
  public var areaToReveal: Rect? { context.outbox.areaToReveal(in: scope.latestMessages) }

  /// Adds an inner part, and returns what it has just reported.
  ///
  /// - Parameters:
  ///   - part: The inner part, usually a stored property.
  ///   - id: Identifies the part among its siblings of the same type while they are added, removed and reordered. The
  ///     default is the part's own id, if it is `Identifiable`. A gesture follows the id, and ends when the part is no
  ///     longer listed.
  ///   - frame: The part's rectangle. By default the part fills the ``bounds``, and without a placement later members
  ///     then inherit its background.
  ///   - placement: How the part is moved, scaled, rotated, faded, clipped or raised.
  ///   - hitArea: The area that hit tests use instead of the frame and the clip. It is in the same coordinates as
  ///     `frame`, and the placement applies to it too.
  ///   - isEnabled: Whether the part takes input. A disabled part loses its gesture and the focus, and stops presses.
  ///   - letsPressesThrough: Whether presses reach what is behind the part while it is disabled. Use it for decoration.
  ///   - takesKeys: Whether the part can get keys and the focus.
  ///   - isDescribed: Whether screen readers see the part.
  ///   - line: The source line, which identifies a part that has no id. Leave it at its default.
  /// - Returns: Its reports, of which there are usually none.
  @discardableResult
  public mutating func add<Child: Part, ID: Hashable>(
    _ part: inout Child, id: ID? = Never?.none, in frame: Rect? = nil, placed placement: Placement? = nil,
    hitArea: Rect? = nil, isEnabled: Bool = true, letsPressesThrough: Bool = false, takesKeys: Bool = true,
    isDescribed: Bool = true, line: Int = #line
  ) -> [Child.Report] {
    scope.latestMessages = 0..<0
    if pass == .dispatch, !isRecipient(part, id: id, line: line) { return [] }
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

  /// Lists several members and their drawing in a shared frame, so that one placement applies to all of them.
  ///
  /// - Parameters:
  ///   - frame: The group's rectangle, which becomes the ``bounds`` inside `content`. The default is the current
  ///     bounds. A group with an explicit frame keeps presses from the parts behind it, as a dialog does, unless it has
  ///     faded away.
  ///   - placement: How the group is moved, scaled, rotated, faded, clipped or raised.
  ///   - hitArea: The area that hit tests use instead of the frame and the clip.
  ///   - isEnabled: Whether the members take input.
  ///   - letsPressesThrough: Whether a press between the members finds what lies behind the group's frame.
  ///   - takesKeys: Whether the members can get keys and the focus.
  ///   - isDescribed: Whether screen readers see the members.
  ///   - element: The accessibility element that contains the members, such as `Element(.group, "Toolbar")`.
  ///   - content: Lists the members.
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

  /// Removes the last added part's or group's messages for which `reading` returns a value, and returns those values.
  /// Ancestors do not see the removed messages.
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
    context.viewpoint = options.place.viewpoint(inside: viewpoint, unbendsPointer: pass != .advance)
    context.access = access.narrowed(by: options)
    body(&self)
    context.viewpoint = viewpoint
    context.access = access
    guard context.outbox.count > first else { return 0..<0 }
    context.outbox.convertAreasToReveal(from: first, by: options.place.toParent)
    return first..<context.outbox.count
  }
}
