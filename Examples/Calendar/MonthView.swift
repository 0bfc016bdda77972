import TwangKit

/// The days of a month, or of one week when folded. It pages sideways, and reports each newly selected day.
struct MonthView: Part {
  typealias Report = Day

  static let headingHeight: Double = 84
  static let weekHeight: Double = 44
  static let height: Double = 6 * weekHeight

  /// From 0 for the whole month to 1 for the selected week alone. The parent sets it in its listing.
  var foldedShare: Double = 0
  var pagesByWeek: Bool = false {
    didSet { if pagesByWeek != oldValue { pager = Scroller(paging: .horizontal, page: page(of: selected)) } }
  }
  private var selected: Day
  private var pager: Scroller

  init(selected: Day) {
    self.selected = selected
    pager = Scroller(paging: .horizontal, page: selected.month)
  }

  var dragClaim: DragClaim? { pager.dragClaim }

  mutating func list(members: inout Members) {
    members.add(&pager)
    var area = members.bounds
    let heading = area.cut(.top, Self.headingHeight)
    members.draw { drawHeading(in: heading, on: &$0) }
    members.group(in: area, placed: Placement(clip: .frame)) { members in
      for page in pager.visiblePages {
        let offset = Point((Double(page) - pager.pagePosition) * area.width, 0)
        members.group(placed: Placement(offset: offset, isPixelAligned: true)) { listDays(of: page, members: &$0) }
      }
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    // The page keys, Home and End are left to the agenda.
    if case .key(let key) = event, key != .left, key != .right { return }
    pager.take(event, in: &context)
    if pager.page != page(of: selected) { select(day(on: pager.page), in: &context) }
  }

  mutating func updateLayout(in context: inout Context) {
    let count = pagesByWeek ? Day.weekCount : Day.monthCount
    pager.fit(content: Double(count) * context.size.width, viewport: context.size.width, in: context)
  }

  private func page(of day: Day) -> Int { pagesByWeek ? day.week : day.month }

  /// The day that is selected when `page` is turned to.
  private func day(on page: Int) -> Day {
    pagesByWeek ? Day(week: page, weekday: selected.weekday).withinYear : Day(month: page, date: selected.date)
  }

  private mutating func select(_ day: Day, in context: inout Context) {
    selected = day
    pager.page = page(of: day)
    report(day, in: &context)
  }

  private mutating func listDays(of page: Int, members: inout Members) {
    let focus = day(on: page)
    let firstWeek = Day(month: focus.month, date: 1).week
    for week in firstWeek..<firstWeek + 6 {
      let y = Self.weekHeight * (Double(week - firstWeek) - Double(focus.week - firstWeek) * foldedShare)
      let row = Rect(x: 0, y: y, width: members.bounds.width, height: Self.weekHeight)
      let placement = Placement(opacity: week == focus.week ? 1 : 1 - foldedShare, isPixelAligned: true)
      for (weekday, frame) in Self.columns(of: row).enumerated() {
        let day = Day(week: week, weekday: weekday)
        guard Day.year.contains(day.number) else { continue }
        var cell = DayCell(
          day: day, isSelected: day == focus, faintness: day.month == focus.month ? 0 : 1 - foldedShare)
        let taps = members.add(
          &cell, id: [page, day.number], in: frame, placed: placement, isEnabled: placement.opacity > 0.5)
        if !taps.isEmpty { select(day, in: &members.context) }
      }
    }
  }

  private static func columns(of row: Rect) -> [Rect] { row.inset(x: 8).columns(7) }

  private func drawHeading(in frame: Rect, on canvas: inout Canvas) {
    canvas.fillBackground(canvas.appearance.isDark ? Color(0x24262E) : .white)
    canvas.fill(Rect(x: 0, y: canvas.size.height - 1, width: frame.width, height: 1), canvas.palette.rule)
    var area = frame
    let letters = area.cut(.bottom, 28)
    canvas.text("\(selected.monthName) 2027", at: Point(24, area.midY + 4), TextStyle(size: 22, isBold: true))
    for (letter, column) in zip("MTWTFSS", Self.columns(of: letters)) {
      canvas.text(
        String(letter), at: column.center, TextStyle(size: 12, color: canvas.palette.faintInk, alignment: .center))
    }
  }
}

struct DayCell: Part {
  enum Report { case tapped }

  let day: Day
  let isSelected: Bool
  /// A day of another month is faint.
  let faintness: Double

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .tap = event { report(.tapped, in: &context) }
  }

  func draw(in canvas: inout Canvas) {
    let palette = canvas.palette
    if isSelected { canvas.fill(Path(circleAt: canvas.size.center, radius: 18), palette.accent) }
    let ink = isSelected ? palette.accent.contrasting : palette.ink.mixed(with: palette.faintInk, by: faintness)
    canvas.text("\(day.date)", at: canvas.size.center, TextStyle(color: ink, isBold: isSelected, alignment: .center))
  }
}
