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
  /// A drag that starts within this many pixels of the left edge goes back, even if a part under it claims drags.
  private static let edgeWidth: Double = 20

  /// The pages from back to front, including those that are leaving.
  private var pages: [Page]
  /// The number of pages ever created, which gives each new page its serial number.
  private var pageCount: Int = 1
  /// The page that a back swipe would pop, and whether the swipe has priority over the drag claims inside that page.
  private var swipe: (page: Page.Serial, isFirst: Bool)?
  private var isLaidOut: Bool = false
  /// The top page as of the latest layout, and when it got there.
  private var latestTop: (page: Page.Serial, since: Double)?

  /// Creates a stack with its root page.
  public init(_ root: some Part) {
    pages = [Page(root, number: 0, opener: nil, label: "", transition: Slide())]
  }

  /// How many pages lie over the root, without those that are leaving.
  public var depth: Int { pages.count { !$0.isLeaving } - 1 }

  /// The topmost page of a type, to read or to change.
  public subscript<Content: Part>(type: Content.Type) -> Content? {
    get { pages.last { !$0.isLeaving && $0.part is Content }?.part as? Content }
    set {
      guard let newValue, let index = pages.lastIndex(where: { !$0.isLeaving && $0.part is Content }) else { return }
      pages[index].part = newValue
      pages[index].dormancy.invalidate()
    }
  }

  /// Pushes a page with a slide, or with your own `transition`. `label` is the page's name for a screen reader.
  public mutating func push(_ page: some Part, by transition: (any PageTransition)? = nil, label: String = "") {
    pages.append(Page(page, number: pageCount, opener: pages[top].id, label: label, transition: transition ?? Slide()))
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
    if depth > 0 { pages[top].leave() }
  }

  /// Pops every page except the root.
  public mutating func popToRoot() {
    while depth > 0 { pop() }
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
    ).yieldingToTaps()
  }

  /// Lists the pages that show.
  public mutating func list(members: inout Members) {
    let isPlain = pages.count { !$0.isHidden } == 1
    members.group(placed: isPlain ? nil : Placement(clip: .frame)) { members in
      for index in pages.indices {
        var dormancy = pages[index].dormancy
        members.dormant(if: pages[index].isHidden, &dormancy) { listPage(at: index, members: &$0) }
        if dormancy != pages[index].dormancy { pages[index].dormancy = dormancy }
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
    // Pages that are pushed before the first layout appear without a transition.
    for index in pages.indices where !isLaidOut { pages[index].skipEntry() }
    if latestTop?.page != pages[top].id { latestTop = (pages[top].id, isLaidOut ? context.time : -.infinity) }
    isLaidOut = true
    var exposure = Page.Exposure.top
    for index in pages.indices.reversed() {
      pages[index].setExposure(exposure)
      if pages[index].isSettled {
        exposure = .hidden
      } else if exposure == .top, !pages[index].isLeaving {
        exposure = .covered
      }
    }
    for index in pages.indices where !pages[index].isHidden { pages[index].steer(over: opener(of: index), in: context) }
  }

  /// The index of the topmost page that is not leaving.
  private var top: Int { pages.lastIndex { !$0.isLeaving } ?? 0 }

  private func opener(of index: Int) -> Page? { pages.first { $0.id == pages[index].opener } }

  private mutating func listPage(at index: Int, members: inout Members) {
    let over = pages[(index + 1)...].filter { $0.opener == pages[index].id && !$0.isSettled }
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
        let requests = members.takeMessages { if case .goBack = $0 { true } else { nil } }
        if !requests.isEmpty, index > 0 { pages[index].wantsToGoBack = true }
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
        swipe = depth > 0 ? (page: pages[top].id, isFirst: drag.start.x < Self.edgeWidth) : nil
      }
    }
    guard let index = pages.firstIndex(where: { $0.id == swipe?.page }) else { return }
    pages[index].followSwipe(drag, in: context)
    if drag.isOver { swipe = nil }
  }
}

extension Context {
  /// Asks the innermost enclosing ``Navigator`` that has more than its root page to go back.
  public mutating func goBack() {
    outbox.send(.goBack)
  }
}
