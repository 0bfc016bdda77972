import TwangKit

/// A colour swatch that opens a pad for saturation and brightness, and sliders for hue and opacity.
struct ColorPicker: Part {
  typealias Report = Color

  /// Reports the saturation as x, and the brightness as y, which grows upward.
  private struct Pad: Part {
    typealias Report = Point

    var dragClaim: DragClaim? { .everything }

    func handle(_ event: Event, in context: inout Context) {
      guard case .drag(let drag) = event, drag.phase != .cancelled else { return }
      let place = drag.location
      report(
        Point(place.x.progress(from: 0, to: context.size.width), place.y.progress(from: context.size.height, to: 0)),
        in: &context)
    }
  }

  var swatch: Disclosure
  private var pad = Pad()
  private var hue = Slider.small("Hue", value: 0, step: 1 / 72)
  private var opacity = Slider.small("Opacity", value: 1, step: 0.01)
  private var saturation: Double = 0
  private var brightness: Double = 0

  init(_ label: String) {
    swatch = Disclosure(isOpen: false, button: .flat(label) { _, _ in })
  }

  var height: Double { swatch.isOpen ? 190 : 24 }
  var isOnSlider: Bool { hue.isFocused || opacity.isFocused }
  private var solid: Color { Color(hue: hue.value, saturation: saturation, brightness: brightness) }
  private var color: Color { solid.opacity(opacity.value) }

  /// Sets the controls to `new`, unless they already give that colour to 8-bit precision. A grey has no hue of its own,
  /// so setting them again would lose the hue.
  mutating func show(_ new: Color) {
    guard zip(color.components, new.components).contains(where: { abs($0 - $1) > 0.51 / 255 }) else { return }
    brightness = max(new.red, new.green, new.blue)
    let range = brightness - min(new.red, new.green, new.blue)
    let sector =
      switch brightness {
      case new.red: (new.green - new.blue) / range + 6
      case new.green: (new.blue - new.red) / range + 2
      default: (new.red - new.green) / range + 4
      }
    hue.value = range > 0 ? (sector / 6).truncatingRemainder(dividingBy: 1) : 0
    saturation = brightness > 0 ? range / brightness : 0
    opacity.value = new.alpha
  }

  mutating func list(members: inout Members) {
    let before = color
    var area = members.bounds
    let bar = area.cut(.top, 24, gap: 4).inset(y: 3)
    members.draw { canvas in
      canvas.drawChecks(in: bar)
      canvas.fill(Path(bar, cornerRadius: 5), color)
      canvas.stroke(Path(bar, cornerRadius: 5), Theme.faintInk.opacity(0.5 + swatch.button.feel.hover / 2))
    }
    members.add(&swatch, in: bar, hitArea: bar.inset(y: -3))
    guard swatch.isOpen else { return }
    let square = area.cut(.top, 110, gap: 4)
    let bars = area.rows(2)
    members.draw { canvas in
      let pure = Color(hue: hue.value, saturation: 1, brightness: 1)
      let shape = Path(square, cornerRadius: 7)
      canvas.fill(shape, Gradient([.white, pure], from: square.origin, to: Point(square.maxX, square.y)))
      canvas.fill(shape, Gradient([.black.opacity(0), .black], from: square.origin, to: Point(square.x, square.maxY)))
      canvas.drawDot(at: Point(square.x + square.width * saturation, square.maxY - square.height * brightness), solid)
    }
    for place in members.add(&pad, in: square) {
      saturation = place.x
      brightness = place.y
    }
    members.add(&hue, in: bars[0])
    members.add(&opacity, in: bars[1])
    if color != before { report(color, in: &members.context) }
  }

  /// The left and right arrow keys change the brightness while the swatch has the focus.
  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .key(let key) = event, key == .left || key == .right, swatch.button.isFocused else { return }
    brightness = (brightness + (key == .left ? -0.02 : 0.02)).clamped(to: 0...1)
    report(color, in: &context)
    context.isHandled = true
  }

  mutating func updateLayout(in context: inout Context) {
    let rainbow = (0...6).map { Color(hue: Double($0) / 6, saturation: 1, brightness: 1) }
    hue.drawing = { $1.drawRamp(rainbow, of: $0, dot: Color(hue: $0.value, saturation: 1, brightness: 1)) }
    opacity.drawing = { [solid] in $1.drawRamp([solid.opacity(0), solid], of: $0, dot: solid) }
  }
}

extension Canvas {
  fileprivate mutating func drawRamp(_ colors: [Color], of slider: Slider, dot: Color) {
    let track = slider.track
    let bar = track.inset(x: -slider.inset, y: -5)
    drawChecks(in: bar)
    fill(Path(bar, cornerRadius: 5), Gradient(colors, from: track.origin, to: Point(track.maxX, track.y)))
    drawDot(at: slider.knob, dot)
  }

  fileprivate mutating func drawDot(at center: Point, _ color: Color) {
    fill(Path(circleAt: center, radius: 8), Theme.well.opacity(0.5))
    fill(Path(circleAt: center, radius: 7), .white)
    fill(Path(circleAt: center, radius: 5), color)
  }

  /// Draws the checkerboard that shows through a translucent colour.
  fileprivate mutating func drawChecks(in frame: Rect) {
    let side = frame.height / 2
    guard side > 0 else { return }
    clipped(to: Path(frame.inset(by: 0.5), cornerRadius: 5)) { canvas in
      for (column, x) in stride(from: frame.x, to: frame.maxX, by: side).enumerated() {
        canvas.fill(Rect(x: x, y: frame.y + side * Double(column % 2), width: side, height: side), Theme.faintInk)
      }
    }
  }
}
