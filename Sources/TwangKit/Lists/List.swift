/// What a ``List`` knows of the row that is being drawn.
public struct ListRow: Sendable {
  /// Its place among the items.
  public let index: Int
  /// Whether it is the selected one.
  public let isSelected: Bool
}

/// A scrolling list of your own items. A frame or an event costs only what its visible rows do.
public struct List<Item>: Scrolling {
  /// Draws one row, on a canvas that is just that row, and enlarged by the user's text size.
  public typealias RowDrawing = (_ item: Item, _ row: ListRow, _ canvas: inout Canvas) -> Void

  /// What a list tells its parent.
  @nonexhaustive
  public enum Report {
    /// The item was tapped, or was selected when Return was pressed.
    case chose(Item)
    /// An arrow key has selected the item.
    case selected(Item)
  }

  /// The items. A change measures them all once, and keeps the selection and the rows being read, by identity.
  public var items: [Item] { didSet { follow(changeFrom: oldValue) } }
  /// The index of the selected item.
  public private(set) var selection: Int?
  /// Whether taps, the arrow keys and Return select and choose. If not, the arrow keys scroll.
  public var isSelectable: Bool = true
  /// What lies behind the selected row; by default a faint shade.
  public var selectionColor: Color?
  /// What a screen reader calls it.
  public var label: String = ""
  /// What it says while it has no items.
  public var placeholder: String = ""
  /// How a row looks.
  public var drawRow: RowDrawing
  /// The scrolling.
  public var scroller: Scroller = Scroller()

  private let identity: (Item) -> AnyHashable
  private let measure: ([Item]) -> RowLayout
  private var layout: RowLayout
  /// A row to bring into view with the next layout, when the list's size is sure to be known.
  private var wantedRow: Int?

  /// Creates a list whose rows have one height. `id` says which item is which, such as `\.self`.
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
    self.items = items
    self.identity = identity
    self.measure = measure
    self.drawRow = drawRow
    layout = measure(items)
  }

  /// Selects the item at `index` and brings it into view, or selects nothing.
  public mutating func select(_ index: Int?) {
    selection = index.flatMap { items.indices.contains($0) ? $0 : nil }
    wantedRow = selection
  }

  /// Changes the item that has the identity of `item`, such as one that was reported, if it is still there.
  public mutating func update(_ item: Item, _ change: (inout Item) -> Void) {
    let wanted = identity(item)
    let isSelected = selection.map { identity(items[$0]) == wanted } == true
    guard let index = isSelected ? selection : items.firstIndex(where: { identity($0) == wanted }) else { return }
    change(&items[index])
  }

  /// Glides just far enough to show the whole row at `index`.
  public mutating func scroll(toRow index: Int) {
    wantedRow = index
  }

  /// Whether the scroller rests.
  public var isAtRest: Bool { scroller.isAtRest }

  /// Moves the scroller on.
  public mutating func advance(to time: Double) {
    scroller.advance(to: time)
  }

  /// Scrolls, selects and chooses.
  public mutating func handle(_ event: Event, in context: inout Context) {
    guard isSelectable else { return scroller.take(event, in: &context) }
    switch event {
    case .tap(let point):
      guard !scroller.wasStoppedByPress, Rect(context.size).contains(point) else { return }
      choose(layout.index(at: point.y - scroller.contentTop), in: &context)
    case .key(.enter): choose(selection ?? -1, in: &context)
    case .action("activate", let index?): choose(index, in: &context)
    case .action("select", let index?): moveSelection(to: index, in: &context)
    case .key(.down): moveSelection(to: selection.map { $0 + 1 } ?? 0, in: &context)
    case .key(.up): moveSelection(to: (selection ?? items.count) - 1, in: &context)
    default: scroller.take(event, in: &context)
    }
  }

  /// Fits the scroller, and scrolls to a row that was asked for.
  public mutating func updateLayout(in context: inout Context) {
    if case let scale = context.appearance.textScale, scale != layout.scale {
      scroller.keepPlace(afterMoveBy: scroller.offset * (scale / layout.scale - 1))
      layout.scale = scale
    }
    scroller.fit(content: layout.length, viewport: context.size.height, in: context)
    guard let index = wantedRow.take(), items.indices.contains(index) else { return }
    // The first row shows with whatever is open above it.
    let top = index == 0 ? 0 : layout.top(of: index) + scroller.inset.target
    let lowest = layout.top(of: index + 1) + scroller.inset.target - context.size.height
    scroller.scroll(to: min(max(scroller.offset, lowest), top), in: context)
  }

  /// Draws the visible rows and the indicator. What lies behind them is the parent's to draw.
  public func draw(in canvas: inout Canvas) {
    let visible = layout.visibleRows(contentTop: scroller.contentTop, viewport: canvas.size.height)
    canvas.clipped(to: scroller.visibleArea(in: canvas.size)) { canvas in
      canvas.describe(Element(.list, label, actions: Scroller.actions, count: items.count)) { canvas in
        // A screen reader stays with the selected row while that is out of view.
        let away = canvas.annotations.isDescribing ? selection.flatMap { visible.contains($0) ? nil : $0 } : nil
        if let away, away < visible.lowerBound { canvas.clipped(to: Rect(Size(0, 0))) { drawRow(at: away, in: &$0) } }
        for index in visible { drawRow(at: index, in: &canvas) }
        if let away, away >= visible.upperBound { canvas.clipped(to: Rect(Size(0, 0))) { drawRow(at: away, in: &$0) } }
      }
      scroller.drawIndicator(within: canvas.bounds, in: &canvas)
      guard items.isEmpty else { return }
      canvas.atTextSize { RowStyle($0.palette).drawPlaceholder(placeholder, within: $0.bounds, in: &$0) }
    }
  }

  private func drawRow(at index: Int, in canvas: inout Canvas) {
    let size = canvas.size
    let top = layout.top(of: index)
    let frame = Rect(x: 0, y: scroller.contentTop + top, width: size.width, height: layout.top(of: index + 1) - top)
    let row = ListRow(index: index, isSelected: index == selection)
    if row.isSelected { canvas.fill(frame, selectionColor ?? canvas.palette.shade.opacity(0.06)) }
    canvas.size = frame.size
    canvas.pixelAligned(at: frame.origin) { canvas in
      canvas.describe(element(of: row)) { $0.atTextSize { drawRow(items[index], row, &$0) } }
    }
    canvas.size = size
  }

  private func element(of row: ListRow) -> Element {
    Element(
      .row, state: row.isSelected ? [.selected, .focused] : [], actions: isSelectable ? ["activate", "select"] : [],
      item: row.index)
  }

  private mutating func choose(_ index: Int, in context: inout Context) {
    guard items.indices.contains(index) else { return }
    selection = index
    context.isHandled = true
    report(.chose(items[index]), in: &context)
  }

  private mutating func moveSelection(to index: Int, in context: inout Context) {
    guard items.indices.contains(index) else { return }
    select(index)
    context.isHandled = true
    report(.selected(items[index]), in: &context)
  }

  private mutating func follow(changeFrom old: [Item]) {
    var newer = measure(items)
    newer.scale = layout.scale
    let visible = layout.visibleRows(contentTop: scroller.contentTop, viewport: scroller.viewport)
    let distance = layout.distanceMoved(
      by: visible, in: newer, oldID: { identity(old[$0]) }, newID: { identity(items[$0]) })
    scroller.keepPlace(afterMoveBy: distance)
    layout = newer
    guard let index = selection else { return }
    let selected = identity(old[index])
    let hasStayed = index < items.count && identity(items[index]) == selected
    if !hasStayed { selection = items.firstIndex { identity($0) == selected } }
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
