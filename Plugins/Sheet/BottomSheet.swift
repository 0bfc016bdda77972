import TwangKit

/// Where a ``BottomSheet`` rests.
public enum SheetStop: Int, CaseIterable, Sendable {
  /// 148 pixels high.
  case low
  /// At half the available height.
  case middle
  /// 40 pixels from the top.
  case high
}

/// A sheet that slides up over a page.
///
/// A single drag raises the sheet to its top stop and then scrolls its content. A drag down does the reverse.
public struct BottomSheet<Content: Part, Page: Part>: Part {
  /// What the content and the page report.
  public typealias Report = OverlayReport<Content.Report, Page.Report>

  /// The spring's undamped period, in seconds. Lower is faster.
  @Parameter(0.1...2, unit: "s", help: "The spring's response") public var response: Double = 0.38
  /// The spring's damping ratio; lower bounces more.
  @Parameter(0.1...1, help: "The spring's damping ratio; lower bounces more") public var damping: Double = 0.85
  /// The sheet's colour.
  @Parameter(help: "The sheet's colour") public var color: Color = .white

  /// A heading between the handle and the content. An empty title takes no space.
  public var title: String
  /// What the sheet holds, below its handle.
  public var content: Content
  /// What lies behind the sheet.
  public var page: Page
  /// The stop at which the sheet rests, or to which it is moving. Set it to move the sheet.
  public var stop: SheetStop = .low

  private let cornerRadius: Double = 16
  private let handleSize = Size(36, 5)
  /// The wheel's travel that moves the sheet by one stop, in pixels.
  private let wheelStep: Double = 60

  private(set) var height = Motion(SheetLayout.lowest)
  private var layout = SheetLayout(size: .zero)
  /// During a drag: the height at the press, and the height that the drag asks for, before rubber-banding.
  private var hold: (origin: Double, wanted: Double)?
  /// The distance from a high-resolution wheel that has not yet added up to one click.
  private var wheelTurn: Double = 0

  /// Creates a sheet at its lowest stop.
  public init(title: String = "", content: Content, page: Page) {
    self.title = title
    self.content = content
    self.page = page
  }

  /// Claims vertical drags. The sheet rises before its content scrolls, and sinks once the content has scrolled back.
  public var dragClaim: DragClaim? {
    guard let hold else { return DragClaim(.vertical, room: 0...0).yieldingToTaps().decliningMomentum() }
    let rise = min(hold.wanted - layout[.high], 0)
    return DragClaim(.vertical, room: rise...Double.infinity, firstRoom: rise...0).decliningMomentum()
  }

  /// Lists the page as it recedes, and the content in the sheet.
  public mutating func list(members: inout Members) {
    members.add(&height)
    let frame = layout.frame(at: height.value)
    let recession = Recession(amount: layout.recession(at: height.value), in: members.context)
    members.draw(recession.drawSurroundings)
    members.group(placed: recession.placement, isDescribed: stop != .high) { members in
      let uncovered = Rect(Size(layout.size.width, frame.y))
      let reports = members.add(
        &page, placed: Placement(clip: .frame), hitArea: uncovered, isEnabled: stop != .high, takesKeys: stop == .low)
      for news in reports { report(.page(news), in: &members.context) }
      members.draw(recession.drawShade)
    }
    members.draw { $0.describe(handle) }
    members.group(in: frame, placed: Placement(isPixelAligned: true)) { members in
      members.draw { drawSheet(in: &$0) }
      for news in members.add(&content, in: layout.contentFrame, placed: Placement(clip: .frame)) {
        report(.content(news), in: &members.context)
      }
    }
    if let area = members.areaToReveal, area.maxY - frame.y > layout[stop] {
      stop = layout.stop(reaching: area.maxY - frame.y)
    }
  }

  /// Follows drags, the wheel, the arrow keys, Escape and taps on the handle.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag): follow(drag, in: context)
    case .tap(let point) where layout.handleArea(at: height.value).contains(point):
      go(to: layout.stop(above: stop) ?? .low, in: &context)
    case .tap(let point) where stop == .high && !layout.frame(at: height.value).contains(point):
      go(to: layout.stop(below: stop), in: &context)
    case .action("lower", _): go(to: layout.stop(below: stop), in: &context)
    case .key(.down), .action("raise", _): go(to: layout.stop(above: stop), in: &context)
    case .key(.up), .key(.escape):
      forwardToMembers(event, in: &context)
      if !context.isHandled { go(to: layout.stop(below: stop), in: &context) }
    case .wheel(let turn):
      let next = turn.y > 0 ? layout.stop(above: stop) : layout.stop(below: stop)
      let isOverPage = !layout.frame(at: height.value).contains(context.pointer)
      if turn.y < 0 || next == nil || isOverPage { forwardToMembers(event, in: &context) }
      guard !context.isHandled, next != nil else { return }
      context.isHandled = true
      wheelTurn = wheelTurn * turn.y > 0 ? wheelTurn + turn.y : turn.y
      if abs(wheelTurn) >= wheelStep { go(to: next, in: &context) }
    default: break
    }
  }

  /// Fits the stops to the size, and animates the sheet to ``stop``.
  public mutating func updateLayout(in context: inout Context) {
    let isResized = layout.size != context.size
    if isResized { layout = SheetLayout(size: context.size) }
    layout.hasTitle = !title.isEmpty
    if isResized, hold == nil { height.jump(to: layout[stop]) }
    if hold == nil { height.aim(at: layout[stop], by: spring, in: context) }
  }

  private func drawSheet(in canvas: inout Canvas) {
    let color = _color.adapted(to: canvas.appearance)
    let size = canvas.size
    canvas.background = color
    let outline = Path(canvas.bounds, cornerRadius: cornerRadius)
    canvas.shadow(of: outline, .black.opacity(0.18), radius: 12)
    // A shadow is lost on a dark page, so a light rim sets the sheet off.
    let rim = canvas.appearance.isDark ? color.mixed(with: .white, by: 0.18) : color
    canvas.fill(Path(Rect(Size(size.width, 2 * cornerRadius)), cornerRadius: cornerRadius), rim)
    canvas.fill(Path(Rect(x: 0, y: 1, width: size.width, height: 2 * cornerRadius), cornerRadius: cornerRadius), color)
    canvas.fill(Rect(x: 0, y: cornerRadius, width: size.width, height: size.height - cornerRadius), color)
    let handle = Rect(center: Point(size.width / 2, 12.5), size: handleSize)
    canvas.fill(Path(handle, cornerRadius: handleSize.height / 2), color.contrasting.opacity(0.22))
    guard layout.hasTitle else { return }
    let bottom = layout.contentFrame.minY
    let style = TextStyle(size: 17, color: canvas.palette.ink, isBold: true)
    canvas.text(title, at: Point(16, bottom - 23), style, maxWidth: size.width - 32)
    canvas.fill(Rect(x: 0, y: bottom - 1, width: size.width, height: canvas.hairline), canvas.palette.rule)
  }

  private var handle: Element {
    Element(
      .button, "Sheet", frame: layout.handleArea(at: height.value), state: stop == .low ? .collapsed : .expanded,
      actions: ["raise", "lower"])
  }

  private var spring: Spring { Spring(response: response, dampingRatio: damping) }

  private mutating func go(to next: SheetStop?, in context: inout Context) {
    guard let next, hold == nil else { return }
    stop = next
    wheelTurn = 0
    context.isHandled = true
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    let range = layout[.low]...layout[.high]
    let isCaught = drag.phase == .began && layout.frame(at: height.value).contains(drag.start)
    guard let origin = isCaught ? height.value.clamped(to: range) : hold?.origin else { return }
    let wanted = origin - drag.translation.y
    let band = RubberBand(extent: layout.size.height / 4)
    hold = drag.isOver ? nil : (origin, wanted)
    height.follow(band.limit(wanted, to: range), during: drag, in: context)
    guard drag.isOver else { return }
    let velocity = -drag.velocity.y * band.slope(at: wanted, beyond: range)
    if drag.phase == .ended, drag.axis != nil { stop = layout.stop(nearest: height.value.projected(by: velocity)) }
    height.spring(to: layout[stop], by: spring, velocity: velocity, in: context)
  }
}
