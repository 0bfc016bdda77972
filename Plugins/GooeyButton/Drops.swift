import TwangKit

/// The button and its items. It reports the index of the chosen item.
struct Drops: Part {
  typealias Report = Int

  private static let buttonRadius: Double = 28
  private static let itemRadius: Double = 21
  /// How much an item's radius grows while it is highlighted.
  private static let swell: Double = 4
  /// The distance from the button to the window's edges.
  private static let margin: Double = 16
  /// The distance from the button's centre to the first item's, and from there to each further item's.
  private static let firstSpacing: Double = 85
  private static let spacing: Double = 64
  /// Circles merge when they are about this many pixels apart.
  private static let blur: Double = 10
  private static let closingTime: Double = 0.2
  /// How far the open menu fades the content.
  private static let scrimOpacity: Double = 0.7

  var isOpen: Bool = false
  var look: (color: Color, spring: Spring, stagger: Double) = (.black, Spring(duration: 0.5, bounce: 0), 0)
  /// How far each item has emerged from the item before it, from 0 to 1.
  private(set) var rises: [Motion]
  private let items: [GooeyItem]
  private var swells: [Motion]
  private var turn = Motion()
  private var scrim = Motion()
  private var pointer: Point?
  private var highlight: Int?
  private var isSliding: Bool = false
  private var center: Point = .zero
  private var labelWidths: [Double]

  init(_ items: [GooeyItem]) {
    self.items = items
    rises = items.map { _ in Motion() }
    swells = rises
    labelWidths = items.map { _ in 0 }
  }

  static func center(in size: Size) -> Point { buttonFrame(in: size).center }

  static func buttonFrame(in size: Size) -> Rect {
    let side = 2 * buttonRadius
    return Rect(x: size.width - margin - side, y: size.height - margin - side, width: side, height: side)
  }

  /// The area that the button and its items cover now.
  var column: Rect {
    let height = rises.indices.reduce(0) { $0 + Self.spacing(before: $1) * rises[$1].value }
    let side = 2 * Self.buttonRadius
    return Rect(center: center - Point(0, height / 2), size: Size(side, side + height))
  }

  var dragClaim: DragClaim? { .everything.yieldingToTaps() }
  var wantedInputs: InputKinds { [.hover, .longPress] }
  var cursor: CursorShape? { pointer.map { item(at: $0) != nil || isOnButton($0) } == true ? .pointingHand : nil }

  mutating func list(members: inout Members) {
    members.add(&rises)
    members.add(&swells)
    members.add(&turn)
    members.add(&scrim)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .hover(let point):
      pointer = point
      highlight = point.flatMap(item)
    case .longPress:
      isSliding = true
      isOpen = true
    case .drag(let drag) where isSliding:
      highlight = item(at: drag.location)
      isSliding = !drag.isOver
      // A long press that is released on the button leaves the menu open, so that an item can be tapped.
      if drag.phase == .cancelled { close(choosing: nil, in: &context) }
      if drag.phase == .ended, highlight != nil || !isOnButton(drag.location) {
        close(choosing: highlight, in: &context)
      }
    case .tap(let point) where isOpen: close(choosing: item(at: point), in: &context)
    case .key(.enter) where isOpen: close(choosing: highlight, in: &context)
    case .key(.escape) where isOpen: close(choosing: nil, in: &context)
    case .action("choose", let index) where isOpen:
      close(choosing: index.flatMap { items.indices.contains($0) ? $0 : nil }, in: &context)
    case .tap, .key(.enter), .action("choose", nil):
      isOpen = true
      context.isHandled = true
    case .key(let key) where isOpen && !items.isEmpty && (key == .up || key == .down):
      let next = key == .up ? (highlight ?? -1) + 1 : (highlight ?? items.count) - 1
      highlight = (next + items.count) % items.count
      context.isHandled = true
    default: break
    }
  }

  mutating func updateLayout(in context: inout Context) {
    center = Self.center(in: context.size)
    labelWidths = items.map { DropLabel.width(of: $0.label, in: context) }
    if isOpen, turn.target == 0 {
      scrim.ease(to: 1, duration: Self.closingTime, in: context)
      turn.spring(to: 1, by: look.spring, in: context)
      rises.spring(to: 1, by: look.spring, stagger: look.stagger, in: context)
    } else if !isOpen, turn.target == 1 {
      scrim.ease(to: 0, duration: Self.closingTime, in: context)
      turn.ease(to: 0, duration: Self.closingTime, in: context)
      rises.ease(to: 0, duration: Self.closingTime, stagger: 0, in: context)
    }
    for index in swells.indices {
      swells[index].aim(at: isOpen && index == highlight ? 1 : 0, by: Spring(duration: 0.22, bounce: 0.2), in: context)
    }
  }

  func draw(in canvas: inout Canvas) {
    let ink = look.color.contrasting
    if scrim.value > 0 { canvas.fill(canvas.bounds, canvas.appearance.page.opacity(Self.scrimOpacity * scrim.value)) }
    var places = [center]
    for index in items.indices {
      places.append(places[index] - Point(0, Self.spacing(before: index) * rises[index].value))
    }
    let radii = [Self.buttonRadius] + swells.map { Self.itemRadius + Self.swell * $0.value }
    var circles = Path()
    for (place, radius) in zip(places, radii) { circles.append(Path(circleAt: place, radius: radius - 1)) }
    canvas.shadow(of: circles, .black.opacity(0.3), radius: 5, offset: Point(0, 4))
    // The blur shrinks a circle by about blur² / (2 × radius). These larger radii compensate for that.
    let blur = canvas.reducedMotion ? 0 : Self.blur
    let larger: [Double] = radii.map { ($0 + hypot($0, blur * sqrt(2))) / 2 }
    canvas.goo(zip(places, larger).map(Path.init(circleAt:radius:)), look.color, radius: blur)
    for (index, place) in places.dropFirst().enumerated() {
      canvas.pixelAligned(at: place) { canvas in
        canvas.stroke(items[index].icon, ink.opacity(rises[index].value.progress(from: 0.35, to: 0.7)), width: 1.75)
        canvas.undescribed {
          let label = DropLabel(text: items[index].label, width: labelWidths[index], highlight: swells[index].value)
          label.draw(opacity: rises[index].value.progress(from: 0.6, to: 0.95), accent: look.color, in: &$0)
        }
      }
    }
    canvas.translated(by: center) { canvas in
      canvas.rotated(turns: turn.value / 8, around: .zero) { $0.stroke(Path(svg: "M-9 0H9M0-9V9"), ink, width: 2) }
    }
    describe(at: places, in: &canvas)
  }

  private func describe(at places: [Point], in canvas: inout Canvas) {
    func button(_ label: String, at place: Point, _ state: Element.State, item: Int?) -> Element {
      Element(
        .button, label, frame: Rect(center: place, size: Size(56, 56)), state: state, actions: ["choose"], item: item)
    }
    canvas.describe(button("Actions", at: center, [.focused, isOpen ? .expanded : .collapsed], item: nil))
    for index in items.indices where isOpen {
      canvas.describe(
        button(items[index].label, at: places[index + 1], index == highlight ? .focused : [], item: index))
    }
  }

  private static func spacing(before index: Int) -> Double { index == 0 ? firstSpacing : spacing }

  private func isOnButton(_ point: Point) -> Bool { (point - center).length <= Self.buttonRadius }

  /// The item whose circle or label is at `point`, once the menu has opened.
  private func item(at point: Point) -> Int? {
    guard isOpen else { return nil }
    return items.indices.first { index in
      let offset = point - center + Point(0, Self.firstSpacing + Self.spacing * Double(index))
      return offset.length <= Self.buttonRadius + 2 || DropLabel.frame(width: labelWidths[index]).contains(offset)
    }
  }

  private mutating func close(choosing index: Int?, in context: inout Context) {
    if let index { report(index, in: &context) }
    isOpen = false
    highlight = nil
    context.isHandled = true
  }
}
