/// A control for choosing a number in a range. Its knob can be dragged, thrown and caught.
public struct Slider: Focusable {
  /// A closure that draws a slider from its ``Slider/track`` and ``Slider/knob``. The canvas has the slider's size.
  public typealias Drawing = (_ slider: Slider, _ canvas: inout Canvas) -> Void

  /// What a slider reports to its parent.
  @nonexhaustive
  public enum Report {
    /// The user has changed the value. A throw reports where the knob will land. A cancelled drag reports the value
    /// from before the drag.
    case changed(Double)
  }

  /// The slider's name for screen readers. It is not drawn.
  public var label: String
  /// The current value. When you set it, the knob springs to the new position.
  public var value: Double
  /// The values at its left and right ends.
  public var range: ClosedRange<Double>
  /// The interval between the values that the user can choose, counted from the lower bound, such as 0.1. With `nil`
  /// the value is continuous, and an arrow key moves it by a twentieth of the range.
  public var step: Double?
  /// The distance in pixels from each side of the frame to the end of the track.
  package var inset: Double = 12
  /// Custom drawing that replaces the default round knob on a thin track.
  public var drawing: Drawing?
  /// The press and hover animations and the focus ring. Read them in a custom ``drawing``.
  public var feel: ControlFeel = .init(ringRadius: 12)

  private var thumb: Knob
  private var size: Size = .zero
  /// The value to restore if the drag is cancelled. It is `nil` until the drag changes the value.
  private var valueBeforeDrag: Double?

  /// Creates a slider that runs across the middle of its frame.
  public init(
    _ label: String, value: Double, in range: ClosedRange<Double> = 0...1, step: Double? = nil, drawing: Drawing? = nil
  ) {
    self.label = label
    self.value = value
    self.range = range
    self.step = step
    self.drawing = drawing
    thumb = Knob(at: Self.place(of: value, in: range))
  }

  /// Whether the slider has the keyboard focus, so that the left and right arrows, Home and End move it. A tap or a
  /// drag also gives it the focus.
  public var isFocused: Bool {
    get { feel.isFocused }
    set { feel.setFocused(newValue) }
  }

  /// The line, of no height, along which the knob's middle travels.
  public var track: Rect { Rect(x: inset, y: size.height / 2, width: thumb.length, height: 0) }
  /// Where the knob's middle is now. That is a little beyond the track while the rubber band is stretched.
  public var knob: Point { track.origin + Point(thumb.position * thumb.length, 0) }

  /// Claims only horizontal drags, so that a surrounding list still scrolls.
  public var dragClaim: DragClaim? { DragClaim(.horizontal) }
  /// Hover, so that the knob can grow under the pointer.
  public var wantedInputs: InputKinds { .hover }
  /// The pointing hand, which shows that the slider can be clicked.
  public var cursor: CursorShape? { .pointingHand }

  /// Lists the knob's motion, and the press and hover animations.
  public mutating func list(members: inout Members) {
    feel.list(members: &members)
    thumb.list(members: &members)
  }

  /// Follows drags, taps on the track, keys and a screen reader.
  public mutating func handle(_ event: Event, in context: inout Context) {
    guard feel.handle(event, in: &context) else { return }
    switch event {
    case .drag(let drag):
      follow(drag, in: &context)
      return
    case .tap(let point):
      feel.setFocused(true, byHand: true)
      if !isOnKnob(point) { choose(value(at: place(of: point)), in: &context) }
    case .key(.right) where isFocused, .action("increase", _): choose(neighbour(direction: 1), in: &context)
    case .key(.left) where isFocused, .action("decrease", _): choose(neighbour(direction: -1), in: &context)
    case .key("Home") where isFocused: choose(range.lowerBound, in: &context)
    case .key("End") where isFocused: choose(range.upperBound, in: &context)
    case .action(let name, _) where name.hasPrefix("set-value "):
      if let number = Double(name.dropFirst("set-value ".count)) { choose(number, in: &context) }
    default: return
    }
    context.isHandled = true
  }

  /// Fits the track to the frame, and sends the knob to the value.
  public mutating func updateLayout(in context: inout Context) {
    size = context.size
    thumb.length = size.width - 2 * inset
    thumb.aim(at: Self.place(of: value, in: range), in: context)
  }

  /// Draws the custom ``drawing`` or the default look, and then the focus ring.
  public func draw(in canvas: inout Canvas) {
    // A parent may change the frame between two events.
    var fitted = self
    fitted.size = canvas.size
    fitted.thumb.length = canvas.size.width - 2 * inset
    var element = Element(.slider, label, state: feel.state, actions: ["increase", "decrease", "focus"])
    element.value = value
    element.range = range
    canvas.describe(element) { canvas in
      if let drawing { drawing(fitted, &canvas) } else { canvas.drawUsual(fitted.drawUsualLook) }
    }
    feel.drawRing(in: &canvas)
  }

  private static func place(of value: Double, in range: ClosedRange<Double>) -> Double {
    value.usableLength.progress(from: range.lowerBound.usableLength, to: range.upperBound.usableLength)
  }

  private func place(of point: Point) -> Double { (point.x - inset) / thumb.length }
  private func value(at place: Double) -> Double { range.lowerBound.mixed(with: range.upperBound, by: place) }
  private func isOnKnob(_ point: Point) -> Bool { abs(point.x - knob.x) <= inset }

  private mutating func follow(_ drag: Drag, in context: inout Context) {
    let isCatching = drag.isByTouchpad || isOnKnob(drag.start)
    var wanted = thumb.follow(drag, in: context)
    if wanted != nil { feel.setFocused(true, byHand: true) }
    if drag.phase == .began {
      if isCatching, !drag.isByTouchpad, !thumb.isAtRest { wanted = thumb.position }
      thumb.hold(pressed: isCatching ? nil : place(of: drag.start))
    }
    feel.setPressed(!drag.isOver && !drag.isByTouchpad, in: context)
    if let wanted {
      valueBeforeDrag = valueBeforeDrag ?? value
      choose(value(at: wanted), in: &context)
    }
    if drag.isOver, let before = valueBeforeDrag.take(), drag.phase == .cancelled, value != before {
      value = before
      report(.changed(value), in: &context)
    }
    if drag.isOver { thumb.release(to: Self.place(of: value, in: range), after: drag, in: context) }
  }

  /// The next allowed value above (1) or below (−1) the current value, which need not be on a step itself.
  private func neighbour(direction: Double) -> Double {
    let current = value.usableLength.clamped(to: range)
    guard let step, step > 0 else { return current + direction * (range.upperBound - range.lowerBound) / 20 }
    // The small bias keeps a rounding error from counting as a place between two steps.
    let steps = ((current - range.lowerBound) / step + direction * 1e-6).rounded(direction > 0 ? .up : .down)
    return range.lowerBound + steps * step
  }

  /// Rounds `wanted` to the nearest step or end of the range. Sets and reports the result if it differs from `value`.
  private mutating func choose(_ wanted: Double, in context: inout Context) {
    var number = wanted
    if let step, step > 0, wanted < range.upperBound {
      number = range.lowerBound + ((wanted - range.lowerBound) / step).rounded() * step
      // Three steps of 0.1 should be 0.3.
      let precision = pow(10, 6 - (log(step) / log(10)).rounded(.down))
      number = (number * precision).rounded() / precision
      if range.upperBound - wanted < abs(number - wanted) { number = range.upperBound }
    }
    guard number.isFinite, number.clamped(to: range) != value else { return }
    value = number.clamped(to: range)
    report(.changed(value), in: &context)
  }

  private func drawUsualLook(in canvas: inout Canvas) {
    let palette = canvas.palette
    // The track stretches after a knob that is pulled past its end, and grows thinner.
    let whole = track.union(Rect(center: knob, size: .zero))
    let thickness = 2.5 - (whole.width - track.width) / 16
    var bar = whole.inset(x: -inset, y: -thickness)
    canvas.fill(Path(bar, cornerRadius: thickness), palette.ink.opacity(0.16))
    bar.width = knob.x - bar.x
    canvas.fill(Path(bar, cornerRadius: thickness), palette.accent)
    let radius = inset * (0.8 + 0.06 * feel.hover + 0.14 * feel.press)
    canvas.drawKnob(Rect(center: knob, size: Size(2 * radius, 2 * radius)))
  }
}

extension Canvas {
  /// Draws the usual knob of a slider or a toggle.
  mutating func drawKnob(_ frame: Rect) {
    let shape = Path(Rect(center: .zero, size: frame.size), cornerRadius: frame.height / 2)
    translated(by: frame.center) { canvas in
      canvas.shadow(of: shape, .black.opacity(0.3), radius: 1.5, offset: Point(0, 0.75))
      canvas.fill(shape, .white)
    }
  }
}

extension Slider: Control {
  var focus: FocusState {
    get { feel.focus }
    set { feel.focus = newValue }
  }
}
