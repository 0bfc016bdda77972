import TwangKit

/// The scrolling list inside the menu, with a selection that the arrow keys move.
struct MenuItems {
  private(set) var rows: [Row] = []
  var selection: Int?
  var scroller: Scroller = Scroller()

  mutating func show(_ newRows: [Row]) {
    scroller.keepPlace(from: rows, to: newRows)
    selection = selection.flatMap { index in
      let moved = index + rows.shift(of: index..<index + 1, in: newRows)
      return newRows.indices.contains(moved) && newRows[moved] == rows[index] ? moved : nil
    }
    rows = newRows
  }

  mutating func fit(in context: Context) {
    let content = Double(rows.count) * RowStyle.height
    scroller.fit(content: content, viewport: context.size.height - TopBar.height, in: context)
  }

  mutating func handle(_ event: Event, in context: Context) {
    switch event {
    case .key(.down): select(selection.map { $0 + 1 } ?? 0, in: context)
    case .key(.up): select((selection ?? rows.count) - 1, in: context)
    default: scroller.handle(event, in: context)
    }
  }

  func index(at y: Double) -> Int? {
    y < TopBar.height ? nil : Int(((y - TopBar.height + scroller.offset) / RowStyle.height).rounded(.down))
  }

  func draw(on background: Color, within frame: Rect, in canvas: inout Canvas) {
    canvas.pixelAligned(at: frame.origin) { canvas in
      let style = TextStyle(color: background.contrasting, isBold: true)
      canvas.text("Contacts", at: Point(16, TopBar.height / 2), style)
      let list = Rect(x: 0, y: TopBar.height, width: frame.width, height: frame.height - TopBar.height)
      canvas.clipped(to: list) { canvas in
        let top = list.y - scroller.offset
        if let selection {
          let row = Rect(x: 0, y: top + Double(selection) * RowStyle.height, width: list.width, height: RowStyle.height)
          canvas.fill(row, .white.opacity(0.25))
        }
        RowStyle(on: background).draw(rows, top: top, within: list, in: &canvas)
        scroller.drawIndicator(within: list, in: &canvas)
      }
    }
  }

  private mutating func select(_ index: Int, in context: Context) {
    guard rows.indices.contains(index) else { return }
    selection = index
    let top = Double(index) * RowStyle.height
    let lowest = top + RowStyle.height - (context.size.height - TopBar.height)
    scroller.scroll(to: min(max(scroller.offset, lowest), top), in: context)
  }
}
