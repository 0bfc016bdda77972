/// Wraps each part of ``LazyItems``. It draws the selection, describes the row to a screen reader, and lifts the part
/// for reordering.
struct Cell<Content: ItemPart>: Part {
  enum Report {
    case content(Content.Report)
    case chosen, selected
    /// A screen reader asks to move the item by this many indices.
    case stepped(Int)
    /// The pointer has picked up the item at this point.
    case lifted(Point)
    case carried(Drag)
  }

  /// The state that the collection assigns to the cell.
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
  /// Whether the row is moving past other rows. It then gets an opaque background, so that they do not show through.
  var isOvertaking: Bool = false
  private(set) var lift = Motion()

  init(_ content: Content) {
    self.content = content
  }

  /// Whether the cell is still lifted. Until it has nearly landed, a press picks it up again without a long press.
  private var isInTheAir: Bool { lift.value > 0.05 && standing.isReorderable }

  var dragClaim: DragClaim? { isInTheAir ? .everything : nil }
  var wantedInputs: InputKinds { standing.isReorderable ? .longPress : [] }
  var cursor: CursorShape? { standing.isCarried ? .grabbing : nil }

  mutating func list(members: inout Members) {
    members.add(&lift)
    for newReport in members.add(&content, hitArea: isInTheAir ? .zero : nil) {
      report(.content(newReport), in: &members.context)
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .longPress(let point) where !standing.isCarried: report(.lifted(point), in: &context)
    case .drag(let drag) where standing.isCarried: report(.carried(drag), in: &context)
    case .drag(let drag) where drag.phase == .began && isInTheAir: report(.lifted(drag.start), in: &context)
    // The actions of the row itself have an index, unlike those of a button in it.
    case .action("activate", _?): reportIfUnhandled(.chosen, in: &context)
    case .action("select", _?): reportIfUnhandled(.selected, in: &context)
    case .action("move-up", _?): reportIfUnhandled(.stepped(-1), in: &context)
    case .action("move-down", _?): reportIfUnhandled(.stepped(1), in: &context)
    case .tap:
      forwardToMembers(event, in: &context)
      if standing.isSelectable { reportIfUnhandled(.chosen, in: &context) }
    default: break
    }
  }

  mutating func updateLayout(in context: inout Context) {
    lift.aim(at: standing.isCarried ? 1 : 0, by: Self.lifting, in: context)
  }

  func draw(in canvas: inout Canvas) {
    guard canvas.annotations.isDescribing else {
      drawLifted(in: &canvas)
      return
    }
    let actions =
      (standing.isSelectable ? ["activate", "select"] : []) + (standing.isReorderable ? ["move-up", "move-down"] : [])
    let state: Element.State = standing.isSelected ? [.selected, .focused] : []
    canvas.describe(Element(.row, state: state, actions: actions, item: standing.index), content: drawLifted)
  }

  private func drawLifted(in canvas: inout Canvas) {
    guard lift.value > 0 else {
      drawFace(in: &canvas)
      return
    }
    let scale = canvas.reducedMotion ? 1 : 1 + 0.02 * lift.value
    canvas.scaled(x: scale, y: scale, around: canvas.size.center) { canvas in
      let shade = Color.black.opacity((canvas.appearance.isDark ? 0.6 : 0.24) * lift.value)
      canvas.shadow(of: Path(canvas.bounds), shade, radius: 12, offset: Point(0, 4))
      drawFace(in: &canvas)
    }
  }

  private func drawFace(in canvas: inout Canvas) {
    if lift.value > 0 || isOvertaking && !standing.isInGrid {
      // In a dark theme, a raised surface is lighter.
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

  /// Sends a report unless the event was already handled, and marks the event as handled.
  private func reportIfUnhandled(_ newReport: Report, in context: inout Context) {
    if !context.isHandled { report(newReport, in: &context) }
    context.isHandled = true
  }
}
