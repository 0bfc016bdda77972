/// A stack of pages of any types, which slide or zoom over each other and can be caught at any moment.
///
///     var navigator = Navigator(Albums())
///     …
///     members.add(&navigator)
///     for case .chose(let id) in members.reports(of: LazyItems<Photo>.self) {
///       navigator.push(Viewer(id), zoomingFrom: id)
///     }
///
/// Only the top page takes input. A drag to the right, Escape, Alt+Left and ``Context/goBack()`` go back. A covered
/// page keeps its state, and still receives its alarms and changes such as a new size or feed. It draws no frames.
public struct Navigator: Part {
  /// A drag that starts in this strip along the left edge goes back, even if a part under it claims drags.
  private static let edge = Rect(Size(20, .infinity))
  /// At most so many pages enter at once, and as many leave. Earlier transitions are cut short.
  private static let mostInFlight: Int = 6
  /// So many pages at the top of the stack are never buried, since a few gestures can uncover them.
  private static let leastUnburied: Int = 4

  /// The pages from back to front, including those that are leaving, but not those that are buried.
  private var pages: [Page]
  /// The hidden pages between `pages[0]` and `pages[1]`.
  private var buried = BuriedPages()
  /// The number of pages ever created, which gives each new page its serial number.
  private var pageCount: Int = 1
  /// The page that a back swipe would pop, and whether the swipe has priority over the drag claims inside that page.
  private var swipe: (page: Page.Serial, isFirst: Bool)?
  private var isLaidOut: Bool = false
  /// The top page as of the latest layout, and when it got there.
  private var latestTop: (page: Page.Serial, since: Double)?

  /// Creates a stack with its root page.
  public init(_ root: some Part) {
    pages = [Page(root, number: 0, opener: nil, label: "", transition: Slide(), isOpaque: true)]
  }

  /// How many pages lie over the root, without those that are leaving.
  public var depth: Int { buried.count + unburiedDepth }

  /// The topmost page of a type, to read or to change.
  public subscript<Content: Part>(type: Content.Type) -> Content? {
    get {
      let index = topmostIndex(of: type)
      if let index, index > 0 { return pages[index].part as? Content }
      return buried.part(of: type) ?? pages[0].part as? Content
    }
    set {
      guard let newValue else { return }
      let index = topmostIndex(of: type)
      if index ?? 0 == 0, buried.replacePart(with: newValue) { return }
      if let index { pages[index].replacePart(with: newValue) }
    }
  }

  /// Pushes a page with a slide, or with your own `transition`. `label` is the page's name for a screen reader.
  ///
  /// With `isOpaque: false` the page gets no background, and the page beneath shows through. Such a page fades in by
  /// default. The page beneath also stays visible if the transition leaves the page moved, scaled, clipped or faded.
  public mutating func push(
    _ page: some Part, by transition: (any PageTransition)? = nil, isOpaque: Bool = true, label: String = ""
  ) {
    let usual: any PageTransition = isOpaque ? Slide() : Dissolve()
    pages.append(
      Page(
        page, number: pageCount, opener: pages[top].id, label: label, transition: transition ?? usual,
        isOpaque: isOpaque))
    pageCount += 1
  }

  /// Pushes a page that grows out of the member with `id`, such as a thumbnail, and shrinks back into it when popped.
  /// The member may be at any depth of the page below.
  ///
  /// If the new page has a member with the same id, only that member flies, and the rest of the page fades in. Draw the
  /// two members alike.
  public mutating func push(_ page: some Part, zoomingFrom id: some Hashable, label: String = "") {
    push(page, label: label)
    pages[pages.count - 1].zoom = Zoom(sourceID: AnyHashable(id))
    // If a page is still zooming back to the same member, the new page takes over its motion.
    let isSame = { [new = pages[pages.count - 1]] (old: Page) in
      old.opener == new.opener && old.zoom?.sourceID == new.zoom?.sourceID && old.isLeaving
    }
    guard let index = pages.lastIndex(where: isSame) else { return }
    let former = pages.remove(at: index)
    pages[pages.count - 1].takeOver(from: former)
  }

  /// Changes the member that a zoomed top page returns to. Call it when the page shows another item, such as the next
  /// photo.
  public mutating func returnTo(_ id: some Hashable) {
    pages[top].zoom?.sourceID = AnyHashable(id)
  }

  /// Pops the top page, unless it is the root.
  public mutating func pop() {
    guard top > 0 else { return }
    pages[top].leave()
    unburyPages()
  }

  /// Pops every page except the root.
  public mutating func popToRoot() {
    buried = BuriedPages()
    for index in pages.indices.dropFirst() where !pages[index].isLeaving { pages[index].leave() }
    // Hidden pages are removed at once, without a transition.
    pages = [pages[0]] + pages.dropFirst().filter { !$0.isHidden }
    for index in pages.indices.dropFirst() where !pages.contains(where: { $0.id == pages[index].opener }) {
      pages[index].opener = pages[0].id
      pages[index].zoom?.sourceID = nil
    }
  }

  /// Claims drags to the right while there is a page to pop.
  public var dragClaim: DragClaim? {
    guard pages.count > 1 else { return nil }
    let travel = pages.first { $0.id == swipe?.page }?.swipedDistance ?? 0
    return DragClaim(
      .horizontal, room: -travel ... .infinity, firstRoom: -travel...(swipe?.isFirst == true ? .infinity : 0)
    ).preferred(in: depth > 0 ? Self.edge : .zero).yieldingToTaps().decliningMomentum()
  }

  /// Lists the pages that show.
  public mutating func list(members: inout Members) {
    let isPlain = pages.count { !$0.isHidden } == 1
    members.group(placed: isPlain ? nil : Placement(clip: .frame)) { members in
      for index in pages.indices {
        var dormancy = pages[index].dormancy
        members.dormant(if: pages[index].isHidden, &dormancy) { listPage(at: index, members: &$0) }
        if dormancy != pages[index].dormancy { pages[index].dormancy = dormancy }
        if index == 0 { buried.list(members: &members) }
      }
    }
    popPagesThatAsked()
    for index in pages.indices where pages[index].isZooming && !pages[index].isHidden {
      pages[index].track(over: opener(of: index), in: members.context)
    }
  }

  /// Follows the back swipe, and pops on Escape, Alt+Left or a screen reader's request unless the page handles it.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag): follow(drag, in: context)
    case .tap:
      // The second click of a double click was not aimed at a page that the first has brought.
      if let first = context.firstClickTime, let latestTop, latestTop.since >= first { context.isHandled = true }
    case .key(.escape), .chord(Chord(.alt, .left)), .action("go-back", _):
      forwardToMembers(event, in: &context)
      guard !context.isHandled, depth > 0 else { return }
      context.isHandled = true
      pop()
    default: break
    }
  }

  /// Removes the pages that have left, works out which pages are visible, and starts their transitions.
  public mutating func updateLayout(in context: inout Context) {
    popPagesThatAsked()
    pages.removeAll(where: \.hasLeft)
    limitTransitions()
    unburyPages()
    // Pages that are pushed before the first layout appear without a transition.
    for index in pages.indices where !isLaidOut { pages[index].skipEntry() }
    if latestTop?.page != pages[top].id { latestTop = (pages[top].id, isLaidOut ? context.time : -.infinity) }
    isLaidOut = true
    var exposure = Page.Exposure.top
    for index in pages.indices.reversed() {
      pages[index].setExposure(exposure)
      if pages[index].hidesPagesBeneath(in: context.size) {
        exposure = .hidden
      } else if exposure == .top, !pages[index].isLeaving {
        exposure = .covered
      }
    }
    buryPages()
    for index in pages.indices where !pages[index].isHidden { pages[index].steer(over: opener(of: index), in: context) }
  }

  /// The index of the topmost page that is not leaving.
  private var top: Int { pages.lastIndex { !$0.isLeaving } ?? 0 }

  private var unburiedDepth: Int { pages.indices.count { !pages[$0].isLeaving } - 1 }

  private func topmostIndex<Content: Part>(of type: Content.Type) -> Int? {
    pages.lastIndex { !$0.isLeaving && $0.part is Content }
  }

  private mutating func buryPages() {
    let hidden = pages.indices.dropFirst().prefix { pages[$0].isHidden && !pages[$0].isLeaving }.count
    let count = max(hidden - Self.leastUnburied, 0) / BuriedPages.bundleSize * BuriedPages.bundleSize
    guard count > 0 else { return }
    buried.append(pages[1...count])
    pages.removeSubrange(1...count)
  }

  private mutating func unburyPages() {
    guard buried.count > 0, top < Self.leastUnburied || unburiedDepth < Self.leastUnburied else { return }
    pages.insert(contentsOf: buried.takeTopBundle(), at: 1)
  }

  /// Cuts the oldest transitions short, so that a burst of pushes or pops does not pile up pages in flight.
  private mutating func limitTransitions() {
    let entering = pages.indices.filter { !pages[$0].isLeaving && !pages[$0].isHidden && !pages[$0].isSettled }
    for index in entering.dropLast(Self.mostInFlight) { pages[index].finishEntry() }
    for index in pages.indices.filter({ pages[$0].isLeaving }).dropFirst(Self.mostInFlight).reversed() {
      pages.remove(at: index)
    }
  }

  private func opener(of index: Int) -> Page? { pages.first { $0.id == pages[index].opener } }

  private mutating func listPage(at index: Int, members: inout Members) {
    let size = members.bounds.size
    let over = pages[(index + 1)...].filter { $0.opener == pages[index].id && !$0.hidesPagesBeneath(in: size) }
    let placements = over.compactMap { $0.placementBeneath(in: members.context) }
    let isTop = index == top
    let isCovered = pages[index].isCovered
    // A leaving page passes the hit test only where it can be caught.
    let catchArea = index == pages.count - 1 ? pages[index].catchArea : nil
    members.hiding(over.compactMap(\.hiddenSource)) { members in
      members.nest(in: members.bounds, placed: placements[...]) { members, _ in
        if pages[index].isLeaving { pages[index].stopPresses(in: &members) }
        members.add(
          &pages[index], hitArea: isTop ? nil : catchArea ?? .zero, isEnabled: !isCovered, isDescribed: !isCovered)
        // With only its root page, the navigator leaves the request to a navigator around it.
        guard depth > 0 else { return }
        if members.takeGoBackRequest(), index > 0 { pages[index].wantsToGoBack = true }
      }
    }
  }

  /// A covered page that has asked to go back waits until it is on top.
  private mutating func popPagesThatAsked() {
    while pages[top].wantsToGoBack { pop() }
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    if drag.phase == .began {
      let front = pages.count - 1
      if pages[front].catchSlide(at: drag.start, in: context) {
        swipe = (page: pages[front].id, isFirst: true)
      } else {
        swipe = depth > 0 ? (page: pages[top].id, isFirst: drag.start.x < Self.edge.maxX) : nil
      }
    }
    guard let index = pages.firstIndex(where: { $0.id == swipe?.page }) else { return }
    pages[index].followSwipe(drag, in: context)
    if drag.isOver { swipe = nil }
  }
}

extension Members {
  /// Whether the page that was added last has asked to go back. The request goes no further.
  mutating func takeGoBackRequest() -> Bool {
    !takeMessages { if case .goBack = $0 { true } else { nil } }.isEmpty
  }
}

extension Context {
  /// Asks the innermost enclosing ``Navigator`` that has more than its root page to go back.
  public mutating func goBack() {
    outbox.send(.goBack)
  }
}
