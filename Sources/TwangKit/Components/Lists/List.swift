/// What a ``List`` knows of the row that is being drawn.
public struct ListRow: Sendable {
  /// The row's index in the list's items.
  public let index: Int
  /// Whether the row is selected.
  public let isSelected: Bool
}

/// A scrolling list of your own items. A frame or an event costs only what its visible rows do.
public struct List<Item>: Scrolling {
  /// Draws one row. The canvas covers only that row, and is enlarged by the user's text size.
  public typealias RowDrawing = (_ item: Item, _ row: ListRow, _ canvas: inout Canvas) -> Void

  /// What a list tells its parent.
  @nonexhaustive
  public enum Report {
    /// The item was tapped, or was selected when Return was pressed.
    case chose(Item)
    /// A key has selected the item.
    case selected(Item)
  }

  private struct Press {
    /// It is `nil` for a press beside the rows.
    let identity: AnyHashable?
  }

  /// The items. A change keeps the selection and the rows being read, by identity.
  ///
  /// All rows are measured after each event that changes the items, so a loop of many changes stays cheap.
  public var items: [Item] {
    get { _items }
    // With `didSet`, each append from another module would copy the whole array.
    _modify {
      yield &_items
      followChange()
    }
  }
  /// The index of the selected item.
  public var selection: Int? { isSelectionStale ? selected.id.flatMap(firstIndex) : selected.index }
  /// Whether taps, the arrow keys and Return select and choose. If not, the arrow keys scroll.
  public var isSelectable: Bool = true
  /// The colour behind the selected row. The default is a faint shade.
  public var selectionColor: Color?
  /// The list's name for a screen reader, such as "Inbox".
  public var label: String = ""
  /// The text shown while there are no items, such as "No messages".
  public var placeholder: String = ""
  /// How a row looks.
  public var drawRow: RowDrawing
  /// The scroll position. Use it to scroll from code.
  public var scroller: Scroller = .init()

  /// So many changes between two layouts are followed at once. Any more wait for the layout.
  private static var mostPromptChanges: Int { 8 }

  /// The storage of `items`. A parameter's path drops the underscore.
  private var _items: [Item]
  private var changeCount: Int = 0
  private var isSelectionStale: Bool = false
  private let identity: (Item) -> AnyHashable
  private let measure: ([Item]) -> RowLayout
  private var layout: RowLayout
  /// The identities of the items that the layout was made for, and whether the items have changed since.
  private var laidOutIdentity: (Int) -> AnyHashable
  private var isLayoutStale: Bool = false
  private var selected = Selection<AnyHashable>()
  private var press: Press?
  /// A cache of each identity's index. It is rebuilt when a lookup finds it out of date.
  private var places: [AnyHashable: Int] = [:]
  /// A row to bring into view with the next layout, when the list's size is sure to be known.
  private var wantedRow: Int?

  /// Creates a list whose rows have one height. `id` identifies an item across changes, such as `\.self`.
  public init<ID: Hashable>(
    _ items: [Item], id: @escaping (Item) -> ID, height: Double = RowStyle.height, drawRow: @escaping RowDrawing
  ) {
    self.init(items, identity: { id($0) }, measure: { RowLayout(count: $0.count, height: height) }, drawRow: drawRow)
  }

  /// Creates a list whose rows have heights of their own.
  public init<ID: Hashable>(
    _ items: [Item], id: @escaping (Item) -> ID, height: @escaping (Item) -> Double, drawRow: @escaping RowDrawing
  ) {
    self.init(items, identity: { id($0) }, measure: { RowLayout(heights: $0.lazy.map(height)) }, drawRow: drawRow)
  }

  private init(
    _ items: [Item], identity: @escaping (Item) -> AnyHashable, measure: @escaping ([Item]) -> RowLayout,
    drawRow: @escaping RowDrawing
  ) {
    _items = items
    self.identity = identity
    self.measure = measure
    self.drawRow = drawRow
    layout = measure(items)
    laidOutIdentity = { identity(items[$0]) }
  }

  /// Selects the item at `index` and brings it into view, or selects nothing.
  public mutating func select(_ index: Int?) {
    let index = index.flatMap { items.indices.contains($0) ? $0 : nil }
    selected.set(index.map { identity(items[$0]) }, at: index)
    isSelectionStale = false
    wantedRow = selection
  }

  /// Changes the item that has the identity of `item`, such as one that was reported, if it is still there.
  public mutating func update(_ item: Item, _ change: (inout Item) -> Void) {
    if let index = index(of: identity(item)) { change(&items[index]) }
  }

  /// Scrolls smoothly, just far enough to show the whole row at `index`.
  public mutating func scroll(toRow index: Int) {
    wantedRow = index
  }

  /// Lists the scroller. The rows are drawn directly, and are not parts.
  public mutating func list(members: inout Members) {
    members.add(&scroller)
    scroller.track(size: members.bounds.size)
  }

  /// Scrolls, selects and chooses.
  public mutating func handle(_ event: Event, in context: inout Context) {
    refreshLayout()
    guard isSelectable else {
      scroller.take(event, in: &context)
      return
    }
    switch event {
    case .drag(let drag):
      if drag.phase == .began { press = Press(identity: identity(at: drag.start)) }
      if drag.isOver, !drag.endsInTap { press = nil }
      scroller.take(event, in: &context)
    case .tap(let point):
      // Another item may have moved under the pointer since the press.
      if let press = press.take(), press.identity != identity(at: point) { return }
      guard !scroller.wasStoppedByPress, Rect(context.size).contains(point) else { return }
      choose(row(at: point), in: &context)
    case .key(.enter): chooseSelection(in: &context)
    case .action("activate", let index?): choose(index, in: &context)
    case .action("select", let index?): moveSelection(to: index, in: &context)
    case .key(let key):
      let index = selected.destination(
        for: key, count: items.count, columns: 1, lines: layout, viewport: context.size.height)
      if let index { moveSelection(to: index, in: &context) } else { scroller.take(event, in: &context) }
    default: scroller.take(event, in: &context)
    }
  }

  /// Fits the scroller, and scrolls to a row that was asked for.
  public mutating func updateLayout(in context: inout Context) {
    refreshLayout()
    changeCount = 0
    selected.dropIfMissing()
    let scale = context.appearance.textScale
    if scale != layout.scale {
      scroller.keepPlace(afterMoveBy: scroller.offset * (scale / layout.scale - 1))
      layout.scale = scale
    }
    scroller.fit(content: layout.length, viewport: context.size.height, in: context)
    guard let index = wantedRow.take(), items.indices.contains(index) else { return }
    if index == selection { selected.sight.noteReveal(in: context) }
    scroller.reveal(from: layout.top(of: index), to: layout.top(of: index + 1), in: &context)
  }

  /// Draws the visible rows and the scroll indicator. The parent draws the background.
  public func draw(in canvas: inout Canvas) {
    guard !isLayoutStale else {
      configured { $0.refreshLayout() }.draw(in: &canvas)
      return
    }
    if layout.hasBadHeight { canvas.noteBadGeometry() }
    let visible = layout.visibleRows(contentTop: scroller.contentTop, viewport: canvas.size.height)
    canvas.clipped(to: scroller.visibleArea(in: canvas.size)) { canvas in
      canvas.describe(Element(.list, label, actions: scroller.actions, count: items.count)) { canvas in
        // A screen reader stays with the selected row while that is out of view.
        let away = canvas.annotations.isDescribing ? selection : nil
        if let away, away < visible.lowerBound { canvas.clipped(to: .zero) { drawRows(away..<away + 1, in: &$0) } }
        if let warp = scroller.stretch(in: canvas.size) {
          canvas.warped(by: warp) { drawRows(visible, in: &$0) }
        } else {
          drawRows(visible, in: &canvas)
        }
        if let away, away >= visible.upperBound { canvas.clipped(to: .zero) { drawRows(away..<away + 1, in: &$0) } }
      }
      scroller.drawIndicator(within: canvas.bounds, in: &canvas)
      guard items.isEmpty else { return }
      canvas.atTextSize { RowStyle($0.palette).drawPlaceholder(placeholder, within: $0.bounds, in: &$0) }
    }
  }

  private func drawRows(_ indices: Range<Int>, in canvas: inout Canvas) {
    // Reading a property of a generic type is slow, so these are read once, outside the loop.
    let (size, contentTop, selection, drawRow) = (canvas.size, scroller.contentTop, selection, drawRow)
    let actions = isSelectable ? ["activate", "select"] : []
    for index in indices {
      let top = layout.top(of: index)
      let frame = Rect(x: 0, y: contentTop + top, width: size.width, height: layout.top(of: index + 1) - top)
      let (item, row) = (items[index], ListRow(index: index, isSelected: index == selection))
      if row.isSelected { canvas.fill(frame, selectionColor ?? canvas.palette.shade.opacity(0.06)) }
      let element = Element(.row, state: row.isSelected ? [.selected, .focused] : [], actions: actions, item: index)
      canvas.size = frame.size
      canvas.pixelAligned(at: frame.origin) { canvas in
        canvas.describe(element) { $0.atTextSize { drawRow(item, row, &$0) } }
      }
    }
    canvas.size = size
  }

  /// Chooses the selected item if it is in sight, and otherwise only brings it into view.
  private mutating func chooseSelection(in context: inout Context) {
    guard let index = selection else { return }
    let top = layout.top(of: index)
    let frame = Rect(
      x: 0, y: scroller.contentTop + top, width: context.size.width, height: layout.top(of: index + 1) - top)
    if selected.sight.isInSight(frame, in: context) {
      choose(index, in: &context)
    } else {
      wantedRow = index
      context.isHandled = true
    }
  }

  private mutating func choose(_ index: Int, in context: inout Context) {
    guard items.indices.contains(index) else { return }
    selected.set(identity(items[index]), at: index)
    context.isHandled = true
    report(.chose(items[index]), in: &context)
  }

  private mutating func moveSelection(to index: Int, in context: inout Context) {
    guard items.indices.contains(index) else { return }
    select(index)
    context.isHandled = true
    report(.selected(items[index]), in: &context)
  }

  private var visibleRows: Range<Int> {
    layout.visibleRows(contentTop: scroller.contentTop, viewport: scroller.viewport)
  }

  private func row(at point: Point) -> Int { layout.index(at: point.y - scroller.contentTop) }

  private func identity(at point: Point) -> AnyHashable? {
    let index = row(at: point)
    return items.indices.contains(index) ? identity(items[index]) : nil
  }

  private func has(_ wanted: AnyHashable, at index: Int) -> Bool {
    index < items.count && identity(items[index]) == wanted
  }

  private mutating func index(of wanted: AnyHashable) -> Int? {
    if selected.id == wanted { return selection }
    if let index = places[wanted], has(wanted, at: index) { return index }
    places = Dictionary(zip(items.lazy.map(identity), 0...)) { first, _ in first }
    return places[wanted]
  }

  private func firstIndex(of wanted: AnyHashable) -> Int? { items.firstIndex { identity($0) == wanted } }

  /// Notes a change of `items`. A change that moves a visible row is measured at once, so that a ``Refreshable`` can
  /// slide the new rows in.
  private mutating func followChange() {
    isLayoutStale = true
    changeCount += 1
    if let id = selected.id { isSelectionStale = selected.index.map { !has(id, at: $0) } ?? true }
    guard changeCount <= Self.mostPromptChanges else { return }
    if !visibleRows.allSatisfy({ has(laidOutIdentity($0), at: $0) }) { refreshLayout() }
    refreshSelection()
  }

  private mutating func refreshSelection() {
    selected.set(selected.id, at: selection)
    isSelectionStale = false
  }

  private mutating func refreshLayout() {
    guard isLayoutStale else { return }
    refreshSelection()
    var newer = measure(items)
    newer.scale = layout.scale
    let newIdentity = { [items, identity] index in identity(items[index]) }
    let candidates = ScrollAnchoring.candidates(visible: visibleRows, formerCount: layout.count)
    let matches = RowMatching.newIndices(
      of: candidates, formerID: laidOutIdentity, newCount: items.count, newID: newIdentity)
    let anchor = ScrollAnchoring(formerCount: layout.count) { matches[$0] }.anchor(visible: visibleRows)
    scroller.keepPlace(afterMoveBy: anchor.map { newer.top(of: $0.new) - layout.top(of: $0.former) } ?? 0)
    layout = newer
    laidOutIdentity = newIdentity
    isLayoutStale = false
  }
}

extension List where Item: Identifiable {
  /// Creates a list whose rows have one height.
  public init(_ items: [Item], height: Double = RowStyle.height, drawRow: @escaping RowDrawing) {
    self.init(items, id: { $0.id }, height: height, drawRow: drawRow)
  }

  /// Creates a list whose rows have heights of their own.
  public init(_ items: [Item], height: @escaping (Item) -> Double, drawRow: @escaping RowDrawing) {
    self.init(items, id: { $0.id }, height: height, drawRow: drawRow)
  }
}

extension List where Item == Row {
  /// Creates a list in the look of the built-in ones, in colours that suit the canvas's background.
  public init(_ rows: [Row] = []) {
    self.init(rows, id: { $0 }, drawRow: { row, _, canvas in RowStyle(canvas.palette).draw(row, in: &canvas) })
  }

  /// Shows the host's rows, or says why there are none.
  public mutating func show(_ feed: Feed) {
    items = feed.rows
    placeholder = feed.failure ?? feed.placeholder
  }
}
