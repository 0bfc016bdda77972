import TwangKit

/// A card over a page, which is thrown from corner to corner and pinched to another size.
public struct FloatingCard<Content: Part, Page: Part>: Part {
  /// What the content and the page report.
  public typealias Report = OverlayReport<Content.Report, Page.Report>

  /// The spring's undamped period, in seconds. Lower is faster.
  @Parameter(0.1...2, unit: "s", help: "The spring's response") public var response: Double = 0.4
  /// The spring's damping ratio; lower bounces more.
  @Parameter(0.3...1, help: "The spring's damping ratio; lower bounces more") public var damping: Double = 1

  /// What the card shows. Its frame grows with the card.
  public var content: Content
  /// What lies behind the card.
  public var page: Page
  /// The card's size before any pinch.
  public var cardSize: Size = .init(86, 130)
  /// The colour of the outlines that mark the card's four resting positions, its "homes", while it is held.
  public var homeColor: Color = .init(0x808080).opacity(0.4)
  /// The corner in which the card rests. Set it to send the card there.
  public var corner: (isRight: Bool, isBottom: Bool) = (true, true)

  private let cornerRadius: Double = 16
  /// The distance from a home to the sides, and to the top or bottom.
  private let margin = Point(23, 25)
  private let largestZoom: Double = 2.5
  /// A key or a click of the wheel scales the card by this factor.
  private let zoomStep: Double = 1.25

  private(set) var center = MotionOf<Point>(.zero)
  private var zoom = Motion(1)
  private var restingZoom: Double = 1
  private var lift = Motion()
  /// The card's centre and zoom when the current drag or pinch began.
  private var hold: (center: Point, zoom: Double)?
  private var area = Size.zero

  /// Creates a card in the bottom right corner.
  public init(content: Content, page: Page) {
    self.content = content
    self.page = page
  }

  /// Claims any drag that the parts inside do not claim.
  public var dragClaim: DragClaim? { .everything.yieldingToTaps() }
  /// A pinch anywhere resizes the card.
  public var wantedInputs: InputKinds { .pinch }

  /// Lists the motions, the page, the corner outlines and the card.
  public mutating func list(members: inout Members) {
    members.add(&center)
    members.add(&zoom)
    members.add(&lift)
    for news in members.add(&page) { report(.page(news), in: &members.context) }
    members.draw { drawHomes(in: &$0) }
    let card = Element(.group, "Card", actions: ["move-left", "move-right", "move-up", "move-down", "grow", "shrink"])
    members.group(in: frame, placed: Placement(isPixelAligned: true), describedAs: card) { members in
      members.draw { drawShadow(in: &$0) }
      for news in members.add(&content, placed: Placement(clip: .rounded(cornerRadius))) {
        report(.content(news), in: &members.context)
      }
    }
  }

  /// Follows drags and pinches. Keys, and the wheel over the card, move or resize the card unless a part inside handles
  /// them.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event {
      follow(drag, in: context)
      return
    }
    if case .pinch(let pinch) = event {
      follow(pinch, in: context)
      return
    }
    forwardToMembers(event, in: &context)
    guard !context.isHandled, hold == nil else { return }
    switch event {
    case .key(.left), .action("move-left", _): corner.isRight = false
    case .key(.right), .action("move-right", _): corner.isRight = true
    case .key(.up), .action("move-up", _): corner.isBottom = false
    case .key(.down), .action("move-down", _): corner.isBottom = true
    case .key("plus"), .key("equal"), .action("grow", _): restingZoom *= zoomStep
    case .key("minus"), .action("shrink", _): restingZoom /= zoomStep
    case .wheel(let turn) where frame.contains(context.pointer): restingZoom *= pow(zoomStep, -turn.y / 64)
    default: return
    }
    context.isHandled = true
  }

  /// Animates the card to its corner and its resting size, except during a drag or a pinch.
  public mutating func updateLayout(in context: inout Context) {
    let isResized = area != context.size
    area = context.size
    restingZoom = restingZoom.clamped(to: zooms)
    lift.aim(at: hold == nil ? 0 : 1, by: Spring(duration: 0.25, bounce: 0), in: context)
    guard hold == nil else { return }
    if isResized {
      center.jump(to: home)
      zoom.jump(to: restingZoom)
    }
    center.aim(at: home, by: spring, in: context)
    zoom.aim(at: restingZoom, by: spring, in: context)
  }

  private func drawHomes(in canvas: inout Canvas) {
    guard lift.value > 0 else { return }
    let color = homeColor.opacity(lift.value)
    let homeZoom = zoom.value.clamped(to: zooms)
    let outline = Path(Rect(center: .zero, size: size(at: homeZoom)).inset(by: 1), cornerRadius: cornerRadius - 1)
    for corner in [(false, false), (true, false), (false, true), (true, true)] {
      canvas.translated(by: home(corner, zoom: homeZoom)) { canvas in
        canvas.fill(outline, color.opacity(0.25))
        canvas.stroke(outline, color, width: 2)
      }
    }
  }

  private func drawShadow(in canvas: inout Canvas) {
    let depth = lift.value
    canvas.shadow(
      of: Path(canvas.bounds, cornerRadius: cornerRadius), .black.opacity(0.22 + 0.12 * depth), radius: 6 + 10 * depth,
      offset: Point(0, 4 + 10 * depth))
  }

  private var spring: Spring { Spring(response: response, dampingRatio: damping) }
  private var frame: Rect { Rect(center: center.value, size: size(at: zoom.value)) }
  private var home: Point { home(corner, zoom: restingZoom) }
  private var zooms: ClosedRange<Double> {
    1...max(
      1, min(largestZoom, (area.width - 2 * margin.x) / cardSize.width, (area.height - 2 * margin.y) / cardSize.height))
  }

  private func size(at zoom: Double) -> Size { Size(cardSize.width * zoom, cardSize.height * zoom) }

  private func home(_ corner: (isRight: Bool, isBottom: Bool), zoom: Double) -> Point {
    let inset = margin + size(at: zoom).center
    return Point(corner.isRight ? area.width - inset.x : inset.x, corner.isBottom ? area.height - inset.y : inset.y)
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    if drag.phase == .began, frame.contains(drag.start) { hold = (center.value, zoom.value) }
    guard hold != nil else { return }
    center.follow(by: drag.translation, during: drag)
    if drag.isOver {
      release(velocity: drag.velocity, choosesHome: drag.phase == .ended && drag.axis != nil, in: context)
    }
  }

  private mutating func follow(_ pinch: Pinch, in context: Context) {
    if pinch.phase == .began {
      hold = (center.value, zoom.value.clamped(to: zooms))
      zoom.grab(at: zoom.value.clamped(to: zooms), in: context)
    }
    guard let hold else { return }
    let wanted = hold.zoom * pinch.scale
    let band = RubberBand(extent: 1)
    zoom.follow(band.limit(wanted, to: zooms))
    // The point of the card that was between the fingers stays there.
    center.jump(to: pinch.location + (hold.center - pinch.start) * (zoom.target / hold.zoom))
    guard pinch.isOver else { return }
    if pinch.phase == .ended { restingZoom = wanted.clamped(to: zooms) }
    let growth = hold.zoom * pinch.scaleVelocity * band.slope(at: wanted, beyond: zooms)
    zoom.spring(to: restingZoom, by: spring, velocity: growth.clamped(to: -1 / response...1 / response), in: context)
    release(velocity: pinch.velocity, choosesHome: pinch.phase == .ended, in: context)
  }

  private mutating func release(velocity: Point, choosesHome: Bool, in context: Context) {
    hold = nil
    let landing = center.value.projected(by: velocity)
    if choosesHome { corner = (landing.x > area.width / 2, landing.y > area.height / 2) }
    center.spring(to: home, by: spring, velocity: velocity, in: context)
  }
}
