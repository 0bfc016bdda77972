/// What lies around each part of ``LazyItems``: its selection, its row for a screen reader, and its lift.
struct Cell<Content: ItemPart>: Part {
  enum Report {
    case content(Content.Report)
    case chosen, selected
    /// A screen reader moves it by so many places.
    case stepped(Int)
    /// A hand has taken it by this point.
    case lifted(Point)
    case carried(Drag)
  }

  /// What its collection says of it.
  struct Standing {
    var index: Int = 0
    var isSelected: Bool = false
    var isCarried: Bool = false
    var isInGrid: Bool = false
    var showsRing: Bool = false
    var isSelectable: Bool = false
    var isReorderable: Bool = false
    var selectionColor: Color?
  }

  private static var lifting: Spring { Spring(response: 0.3, dampingRatio: 1) }

  var content: Content
  var standing = Standing()
  /// Whether it passes other rows, which must not show through it.
  var isOvertaking: Bool = false
  private(set) var lift = Motion()

  init(_ content: Content) {
    self.content = content
  }

  /// Until it has all but landed, a press takes it again at once.
  private var isInTheAir: Bool { lift.value > 0.05 && standing.isReorderable }

  var dragClaim: DragClaim? { isInTheAir ? .everything : nil }
  var wantedInputs: InputKinds { standing.isReorderable ? .longPress : [] }
  var cursor: CursorShape? { standing.isCarried ? .grabbing : nil }

  mutating func list(members: inout Members) {
    members.add(&lift)
    for news in members.add(&content, hitArea: isInTheAir ? .zero : nil) {
      report(.content(news), in: &members.context)
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .longPress(let point) where !standing.isCarried: report(.lifted(point), in: &context)
    case .drag(let drag) where standing.isCarried: report(.carried(drag), in: &context)
    case .drag(let drag) where drag.phase == .began && isInTheAir: report(.lifted(drag.start), in: &context)
    // The actions of the row itself have an index, unlike those of a button in it.
    case .action("activate", _?): tell(.chosen, in: &context)
    case .action("select", _?): tell(.selected, in: &context)
    case .action("move-up", _?): tell(.stepped(-1), in: &context)
    case .action("move-down", _?): tell(.stepped(1), in: &context)
    case .tap:
      forwardToMembers(event, in: &context)
      if standing.isSelectable { tell(.chosen, in: &context) }
    default: break
    }
  }

  mutating func updateLayout(in context: inout Context) {
    lift.aim(at: standing.isCarried ? 1 : 0, by: Self.lifting, in: context)
  }

  func draw(in canvas: inout Canvas) {
    guard canvas.annotations.isDescribing else { return drawLifted(in: &canvas) }
    let actions =
      (standing.isSelectable ? ["activate", "select"] : []) + (standing.isReorderable ? ["move-up", "move-down"] : [])
    let state: Element.State = standing.isSelected ? [.selected, .focused] : []
    canvas.describe(Element(.row, state: state, actions: actions, item: standing.index), content: drawLifted)
  }

  private func drawLifted(in canvas: inout Canvas) {
    guard lift.value > 0 else { return drawFace(in: &canvas) }
    let scale = canvas.reducedMotion ? 1 : 1 + 0.02 * lift.value
    canvas.scaled(x: scale, y: scale, around: canvas.size.center) { canvas in
      let shade = Color.black.opacity((canvas.appearance.isDark ? 0.6 : 0.24) * lift.value)
      canvas.shadow(of: Path(canvas.bounds), shade, radius: 12, offset: Point(0, 4))
      drawFace(in: &canvas)
    }
  }

  private func drawFace(in canvas: inout Canvas) {
    if lift.value > 0 || isOvertaking && !standing.isInGrid {
      // In the dark, what is raised is lighter.
      canvas.fill(
        canvas.bounds, canvas.background.mixed(with: .white, by: canvas.palette.isDark ? 0.07 * lift.value : 0))
    }
    if standing.isSelected, !standing.isInGrid {
      canvas.fill(canvas.bounds, standing.selectionColor ?? canvas.palette.shade.opacity(0.06))
    }
    canvas.draw(content)
    guard standing.isSelected, standing.isInGrid, standing.showsRing else { return }
    canvas.stroke(Path(canvas.bounds.inset(by: 1.5)), standing.selectionColor ?? canvas.palette.accent, width: 3)
  }

  private func tell(_ news: Report, in context: inout Context) {
    if !context.isHandled { report(news, in: &context) }
    context.isHandled = true
  }
}
