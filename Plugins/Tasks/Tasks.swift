import TwangKit

/// A to-do list whose rows can be added, deleted, swiped and reordered.
///
/// The effect only changes an array of chores. The kit's `LazyItems` compares the array with what it shows, and animates
/// the difference. `Swipeable` gives each row its actions.
public struct Tasks: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "tasks", summary: "A to-do list whose rows come, go, swipe and reorder", hint: "Swipe a row, or hold it",
    keys: ["N": "Add", "↑ ↓": "Select", "Return": "Done", "Delete": "Delete", "Alt+↑ ↓": "Move", "Ctrl+Z": "Undo"])
  private static let done = SwipeAction("Done", color: Color(0x30A46C), icon: Path(svg: "M5 13l5 5l9-11"), key: .enter)
  private static let cross = Path(svg: "M25 18v14M18 25h14")
  private static let barColor = Color(0x2D3142)
  private static let mostToasts: Int = 3
  /// How long a row that was swiped as done waits for its swipe to close before it moves, in seconds.
  private static let closingTime: Double = 0.25

  @Parameter(0.1...1.5, unit: "s", help: "How long a row takes to its place") private var response: Double = 0.35
  @Parameter(0.3...1, help: "Below 1 the rows overshoot") private var damping: Double = 0.9
  private var chores: [Chore] = Chore.samples { didSet { rows.items = chores.filter { !$0.isDeleted } } }
  private var deleted: [Chore.ID] = []
  /// The chores that are done, and move to the end when the alarm rings.
  private var sinking: [Chore.ID] = []
  private var sinkingAlarm = Alarm()
  private var addedCount: Int = 0
  /// The host's rows, from which the chores were made. It is `nil` while the chores are the samples.
  private var lines: [Row]?
  private var toasts = Animated<Toast>(entry: .slide(from: .bottom), exit: .fade)
  private var rows = LazyItems(Chore.samples, in: .rows(height: 56)) {
    Swipeable(ChoreRow(item: $0), leading: [done], trailing: [.delete])
  }
  private var plus = Button("Add") { button, canvas in
    canvas.fill(Path(circleAt: Point(25, 25), radius: 17), .white.opacity(0.12 + 0.1 * button.feel.hover))
    canvas.stroke(cross, .white, width: 2)
  }

  /// Creates the list with its sample tasks.
  public init() {
    rows.isReorderable = true
    rows.choreography.exit = .collapse
    rows.label = "Tasks"
    rows.placeholder = "Nothing to do"
  }

  /// Lists the rows, the bar and the toasts, and applies their reports to the chores.
  public mutating func list(members: inout Members) {
    members.add(&sinkingAlarm)
    var page = members.bounds
    var bar = page.cut(.top, TopBar.height)
    members.draw { $0.fillBackground($0.appearance.isDark ? $0.appearance.page : .white) }
    for news in members.add(&rows, in: page) {
      switch news {
      case .moved(let id, let next): chores.move(id: id, before: next)
      case .item(let id, .acted(.delete)): delete(id)
      case .item(let id, .acted): finish(id, in: members.context)
      default: break
      }
    }
    members.draw { canvas in
      canvas.fill(bar, Self.barColor)
      TopBar.drawLabels(title: "Tasks", hint: Self.description.hint, on: Self.barColor, in: &canvas)
    }
    for case .pressed in members.add(&plus, in: bar.cut(.right, 50)) { add() }
    let lowest = Rect(center: Point(page.midX, page.maxY - 36), size: Size(min(page.width - 24, 440), 48))
    let news = members.add(&toasts) { index, _ in
      Spot(lowest.moved(by: Point(0, -56 * Double(index))))
    }
    for (id, report) in news { if report == .undo { restore(id) } else { toasts.items[id: id] = nil } }
  }

  /// Shows the feed's rows, handles the keys, and keeps the rows' spring in step with the parameters.
  public mutating func handle(_ event: Event, in context: inout Context) {
    rows.choreography.spring = Spring(response: response, dampingRatio: damping)
    // A key acts on the order that the list is about to have.
    if case .key = event { sink() }
    switch event {
    case .feed(let feed) where !feed.isSample: show(feed)
    case .alarm where sinkingAlarm.isRinging: sink()
    case .key("n"): add()
    case .chord(Chord(.control, "z")): if let id = deleted.last { restore(id) }
    default: break
    }
  }

  private mutating func show(_ feed: Feed) {
    rows.placeholder = feed.failure ?? (feed.isLoading ? "Loading…" : "Nothing to do")
    guard feed.rows != lines else { return }
    lines = feed.rows
    let titles = feed.rows.map { $0.preview.isEmpty ? $0.title : "\($0.title) · \($0.preview)" }
    chores = titles.filter { !$0.allSatisfy(\.isWhitespace) }.enumerated().map { Chore(id: $0, title: $1) }
    deleted = []
    sinking = []
    toasts.items = []
  }

  private mutating func add() {
    addedCount += 1
    chores.insert(Chore(id: chores.count, title: "New task \(addedCount)"), at: 0)
  }

  private mutating func finish(_ id: Chore.ID, in context: Context) {
    chores[id: id]?.isDone = true
    sinking.append(id)
    // After a key there is no swipe to wait for.
    if rows.part(withID: id)?.isUncovered == true {
      sinkingAlarm.set(after: Self.closingTime, in: context)
    } else {
      sink()
    }
  }

  private mutating func sink() {
    for id in sinking { chores.move(id: id, before: nil) }
    sinking = []
  }

  private mutating func delete(_ id: Chore.ID) {
    chores[id: id]?.isDeleted = true
    deleted.append(id)
    guard let chore = chores[id: id] else { return }
    toasts.items = [Toast(for: chore)] + toasts.items.prefix(Self.mostToasts - 1)
  }

  private mutating func restore(_ id: Chore.ID) {
    chores[id: id]?.isDeleted = false
    deleted.removeAll { $0 == id }
    toasts.items[id: id] = nil
  }
}
