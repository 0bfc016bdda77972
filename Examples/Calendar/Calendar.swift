import TwangKit

/// A month that folds to a week as its agenda scrolls. Run it with `twang --plugin Examples/Calendar`.
struct FoldingCalendar: Effect {
  static let description = EffectDescription(name: "calendar", summary: "A month that folds to a week")
  /// How many pixels the month loses when it folds.
  static let travel: Double = MonthView.height - MonthView.weekHeight

  var fold = Motion()
  var foldedAtPress: Double = 0
  var month = MonthView(selected: Day(month: 2, date: 17))
  var agenda = LazyItems(Appointment.samples(on: Day(month: 2, date: 17)), in: .rows(height: 68)) { $0 }

  var folded: Double { fold.value.clamped(to: 0...Self.travel) }

  /// The month folds before the agenda scrolls, and unfolds once the agenda is back at its top. Flings and the wheel
  /// follow the same claim.
  var dragClaim: DragClaim? {
    DragClaim(.vertical, room: folded - Self.travel...folded, firstRoom: folded - Self.travel...0)
  }

  static func demo(in size: Size) -> [DemoStep] {
    let low = Point(size.width / 2, size.height - 60)
    let pause = DemoStep.wait(seconds: 1.6)
    return [.press(low), .fling(velocity: Point(0, -1100)), pause]
      + [.press(Point(size.width - 60, 110)), .fling(velocity: Point(-900, 0)), .wait(seconds: 0.7)]
      + [.press(size.center), .fling(velocity: Point(0, 1300)), pause]
  }

  mutating func list(members: inout Members) {
    members.add(&fold)
    members.draw { $0.fillBackground($0.appearance.page) }
    var area = members.bounds
    let top = area.cut(.top, MonthView.height + MonthView.headingHeight - folded)
    members.add(&agenda, in: area)
    month.foldedShare = folded / Self.travel
    for day in members.add(&month, in: top) { agenda.items = Appointment.samples(on: day) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .drag(let drag) = event else { return }
    if drag.phase == .began { foldedAtPress = folded }
    fold.follow((foldedAtPress - drag.translation.y).clamped(to: 0...Self.travel), during: drag, in: context)
    guard drag.isOver else { return }
    fold.snap(
      to: [0, Self.travel], by: Spring(response: 0.4, dampingRatio: 1), velocity: -drag.velocity.y, in: context)
  }

  mutating func updateLayout(in context: inout Context) {
    agenda.isSelectable = false
    month.pagesByWeek = fold.target >= Self.travel
  }
}

/// One line of the agenda.
struct Appointment: Identifiable, ItemPart {
  private static let titles: [String] = [
    "Water the ferns", "Choir practice", "Bake bread", "Bicycle repair", "Library books", "Swimming",
    "Sketch the harbour",
  ]

  /// The half hours since seven o'clock.
  let id: Int
  let kind: Int

  static func samples(on day: Day) -> [Appointment] {
    (0..<24).map { Appointment(id: $0, kind: day.number + day.week + 2 * $0) }
  }

  func draw(in canvas: inout Canvas) {
    canvas.atTextSize { canvas in
      var area = canvas.bounds.inset(x: 16, y: 5)
      let time = area.cut(.left, 56)
      let color = Color(hue: Double(kind % 7) / 7, saturation: 0.6, brightness: 0.9)
      let faint = TextStyle(size: 13, color: canvas.palette.faintInk)
      canvas.text("\(7 + id / 2):\(id.isMultiple(of: 2) ? "00" : "30")", at: Point(time.x, time.midY), faint)
      canvas.fill(Path(area, cornerRadius: 12), color.opacity(0.16))
      canvas.fill(Path(circleAt: Point(area.x + 20, area.midY), radius: 5), color)
      canvas.text(Self.titles[kind % 7], at: Point(area.x + 36, area.midY), TextStyle(), maxWidth: area.width - 48)
    }
  }
}
