/// A scrolling list or grid whose items are parts. They come, go and move by themselves when ``items`` changes.
///
///     var chores = LazyItems(all, in: .rows(height: 56)) { Swipeable(ChoreRow($0), trailing: [.delete]) }
///
/// Only the parts in and near view exist, and those that are held, selected, focused or moving. It reports by id what
/// the user does, and never changes the items itself.
public struct LazyItems<Content: ItemPart>: Scrolling {
  /// The data of one part.
  public typealias Item = Content.Item

  /// What it tells its parent.
  @nonexhaustive
  public enum Report {
    /// The item was tapped, or was selected when Return was pressed.
    case chose(Item.ID)
    /// A key has selected the item.
    case selected(Item.ID)
    /// The user wants the item in front of another, or with `nil` at the end. Unless you move it, it goes back.
    case moved(Item.ID, before: Item.ID?)
    /// The item's part has reported this.
    case item(Item.ID, Content.Report)
  }

  /// The items. A change keeps the selection and what is being read, and takes time in proportion to their number.
  public var items: [Item] { didSet { isStale = true } }
  /// How they lie.
  public var arrangement: Arrangement<Item> { didSet { isStale = true } }
  /// How they come, go and move.
  public var choreography: Choreography
  /// The id of the selected item.
  public var selection: Item.ID? { selected.id }
  /// Whether taps, the arrow keys and Return select and choose. If not, the arrow keys scroll.
  public var isSelectable: Bool = true
  /// Whether a long press lifts an item, and Alt with an arrow key moves the selected one.
  public var isReorderable: Bool = false
  /// What lies behind the selected row, or around the cell that keys have selected.
  public var selectionColor: Color?
  /// What a screen reader calls it.
  public var label: String = ""
  /// What it says while it has no items.
  public var placeholder: String = ""
  /// Where it is scrolled to, and the way to scroll it from code.
  public var scroller: Scroller = .init()

  let makePart: (Item) -> Content
  /// The items as of the latest layout, and where they lie.
  var roster = IdentifiedArray<Item>()
  var layout = ItemLayout()
  var selected = Selection<Item.ID>()
  var isStale: Bool = true
  var isLaidOut: Bool = false
  /// The parts that exist: those that are leaving, and then the others in their order.
  var realizedItems: [RealizedItem<Content>] = []
  /// For each realized item, whether and how it rests.
  var stills: [Still?] = []
  /// When to see which parts are needed next, while the content scrolls.
  var nextLook = Alarm()
  var reorder: ReorderSession<Item.ID>?
  /// The item under the latest press, whose gesture may still go on.
  var pressed: Item.ID?
  /// An item to bring into view with the next layout.
  var wanted: Item.ID?
  /// Whether a key has been pressed since the latest layout.
  var isKeyed: Bool = false
  /// A hand knows what it has tapped, so a grid shows its selection only after a key.
  var showsRing: Bool = false

  /// Creates it at its top. `part` makes the part for an item, whenever that is needed.
  public init<Given>(_ items: [Given], in arrangement: Arrangement<Given>, part: @escaping (Given) -> Content)
  where Content.Item == Given {
    self.items = items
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

  /// Glides just far enough to show the whole of an item.
  public mutating func scroll(to id: Item.ID) {
    wanted = id
  }

  /// Lists the scroller and the parts that exist.
  public mutating func list(members: inout Members) {
    members.add(&scroller)
    members.add(&nextLook)
    let area = scroller.visibleArea(in: members.bounds.size)
    let element = Element(.list, label, actions: Scroller.actions, count: roster.items.count)
    // A row is as wide as the list at every moment, though a parent may change that between two events.
    let growth = arrangement.isGrid ? 0 : members.bounds.width - layout.width
    let top = scroller.contentTop
    members.group(placed: Placement(clip: .rect(area)), describedAs: element) { members in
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

  /// Draws the parts in view and the indicator. What lies behind them is the parent's to draw.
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
    // While an item is in the hand, a key must not act on another.
    let isSelected = realizedItems[index].cell.standing.isSelected && reorder == nil
    var reports: [Cell<Content>.Report] = []
    let summary = members.summarize { members in
      members.item(isSelected: isSelected) { members in
        reports = realizedItems[index].list(
          in: &members, by: choreography, contentTop: top, visibleIn: area, widenedBy: growth)
      }
    }
    if let summary {
      realizedItems[index].summary = summary
      stills[index] = realizedItems[index].still
    }
    for news in reports { answer(news, from: realizedItems[index], in: &members.context) }
  }
}
