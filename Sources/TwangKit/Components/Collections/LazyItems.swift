/// A scrolling list or grid whose items are parts. It animates insertions, removals and moves when ``items`` changes.
///
///     var chores = LazyItems(all, in: .rows(height: 56)) { Swipeable(ChoreRow($0), trailing: [.delete]) }
///
/// Parts exist only for items that are in or near view, pressed, selected, focused or animating. The collection reports
/// the user's actions by id, and never changes the items itself.
public struct LazyItems<Content: ItemPart>: Scrolling {
  /// The data of one part.
  public typealias Item = Content.Item

  /// What the collection reports to its parent.
  @nonexhaustive
  public enum Report {
    /// The item was tapped, or was selected when Return was pressed.
    case chose(Item.ID)
    /// A key has selected the item.
    case selected(Item.ID)
    /// The user wants the item moved before another, or to the end if `before` is `nil`. Apply the move to `items`, or
    /// the item springs back.
    case moved(Item.ID, before: Item.ID?)
    /// The item's part has reported this.
    case item(Item.ID, Content.Report)
  }

  /// The items. A change keeps the selection and the reading position, and takes time in proportion to their number.
  public var items: [Item] {
    get { _items }
    // With `didSet`, each append from another module would copy the whole array.
    _modify {
      isStale = true
      yield &_items
    }
  }
  /// Whether the items form rows or a grid, and their sizes.
  public var arrangement: Arrangement<Item> { didSet { isStale = true } }
  /// The transitions and the spring that animate the items.
  public var choreography: Choreography
  /// The id of the selected item.
  public var selection: Item.ID? { selected.id }
  /// Whether taps, the arrow keys and Return select and choose. If not, the arrow keys scroll.
  public var isSelectable: Bool = true
  /// Whether a long press lifts an item, and Alt with an arrow key moves the selected one.
  public var isReorderable: Bool = false
  /// The colour behind the selected row, or of the ring around a grid cell that was selected by keyboard.
  public var selectionColor: Color?
  /// The collection's name for a screen reader, such as "Inbox".
  public var label: String = ""
  /// The text shown while there are no items, such as "No messages".
  public var placeholder: String = ""
  /// The scroll position. Use it to scroll from code.
  public var scroller: Scroller = .init()
  /// Places each item by where it is in the viewport, in every frame: for example, to shrink rows near the edges.
  ///
  /// `frame` is the item's frame in the collection, whose size is `context.size`. It is called only for the items in
  /// view and within half a viewport of it.
  public var placeItem: ((_ frame: Rect, _ scroller: Scroller, _ context: Context) -> Placement)?

  /// The storage of `items`. A parameter's path drops the underscore.
  private var _items: [Item]
  let makePart: (Item) -> Content
  /// The items as of the latest layout.
  var roster = IdentifiedArray<Item>()
  var layout = ItemLayout()
  var selected = Selection<Item.ID>()
  var isStale: Bool = true
  var isLaidOut: Bool = false
  /// The parts that exist: those that are leaving, and then the others in their order.
  var realizedItems: [RealizedItem<Content>] = []
  /// For each realized item, a shortcut for drawing it if it is at rest, or else `nil`.
  var stills: [Still?] = []
  /// While the content scrolls, rings when the set of realized items must be updated.
  var nextLook = Alarm()
  var reorder: ReorderSession<Item.ID>?
  /// The item under the latest press, whose gesture may still go on.
  var pressed: Item.ID?
  /// An item to bring into view with the next layout.
  var wanted: Item.ID?
  /// Whether a key has been pressed since the latest layout.
  var isKeyed: Bool = false
  /// Whether the user can see the selected item, as of the event that is being handled. Keys act on it only if so.
  var isSelectionInSight: Bool = false
  /// The item at the top edge before a run of resizes. It stays there however often the grid reflows.
  var readingPlace: ReadingPlace?
  /// Whether a grid shows its selection. It does so only after a key, as users know what they have tapped.
  var showsRing: Bool = false

  /// Creates a collection that is scrolled to the top. `part` makes an item's part each time that one is needed.
  public init<Given>(_ items: [Given], in arrangement: Arrangement<Given>, part: @escaping (Given) -> Content)
  where Content.Item == Given {
    _items = items
    self.arrangement = arrangement
    makePart = part
    let transition: Transition = arrangement.isGrid ? .grow : .unfold
    choreography = Choreography(entry: transition, exit: transition)
  }

  /// Selects an item and brings it into view, or selects nothing.
  public mutating func select(_ id: Item.ID?) {
    selected.set(id, at: id.flatMap(roster.index))
    wanted = id
  }

  /// Scrolls smoothly, just far enough to show the whole item.
  public mutating func scroll(to id: Item.ID) {
    wanted = id
  }

  /// The part that shows an item, or `nil` while the item is too far out of view to have one.
  public func part(withID id: Item.ID) -> Content? { realizedItems.first { $0.id == id }?.cell.content }

  /// Lists the scroller and the parts that exist.
  public mutating func list(members: inout Members) {
    members.add(&scroller)
    scroller.track(size: members.bounds.size)
    members.add(&nextLook)
    let area = scroller.visibleArea(in: members.bounds.size)
    let element = Element(.list, label, actions: scroller.actions, count: roster.items.count)
    // A row is as wide as the list at every moment, though a parent may change that between two events.
    let growth = arrangement.isGrid ? 0 : members.bounds.width - layout.width
    let top = scroller.contentTop
    members.viewport(of: scroller, describedAs: element) { members in
      for (index, still) in stills.enumerated() {
        guard let still else {
          listRealized(at: index, visibleIn: area, widenedBy: growth, members: &members)
          continue
        }
        members.still(drawing: { still.draw(contentTop: top, visibleIn: area, widenedBy: growth, in: &$0) }) {
          listRealized(at: index, visibleIn: area, widenedBy: growth, members: &$0)
        }
      }
    }
    guard let shown = members.areaToReveal else { return }
    scroller.reveal(from: shown.y - top, to: shown.maxY - top, in: &members.context)
  }

  /// Draws the visible parts and the scroll indicator. The parent draws the background.
  public func draw(in canvas: inout Canvas) {
    if layout.lines.hasBadHeight { canvas.noteBadGeometry() }
    if let flaw = roster.flaw { canvas.noteFlaw(flaw) }
    drawMembers(in: &canvas)
    scroller.drawIndicator(within: canvas.bounds, in: &canvas)
    guard realizedItems.isEmpty, items.isEmpty else { return }
    canvas.atTextSize { RowStyle($0.palette).drawPlaceholder(placeholder, within: $0.bounds, in: &$0) }
  }

  private mutating func listRealized(
    at index: Int, visibleIn area: Rect, widenedBy growth: Double, members: inout Members
  ) {
    let top = reorder.flatMap { $0.id == realizedItems[index].id ? $0.contentTop : nil } ?? scroller.contentTop
    // While an item is being dragged, a key must not act on another item.
    let isSelected = realizedItems[index].cell.standing.isSelected && reorder == nil && isSelectionInSight
    var reports: [Cell<Content>.Report] = []
    let placement = placeItem?(realizedItems[index].animator.frame.moved(by: Point(0, top)), scroller, members.context)
    let summary = members.summarize { members in
      members.item(isSelected: isSelected) { members in
        reports = realizedItems[index].list(
          in: &members, by: choreography, contentTop: top, placed: placement, visibleIn: area, widenedBy: growth)
      }
    }
    if let summary {
      realizedItems[index].summary = summary
      stills[index] = placement == nil ? realizedItems[index].still : nil
    }
    for cellReport in reports { answer(cellReport, from: realizedItems[index], in: &members.context) }
  }
}
