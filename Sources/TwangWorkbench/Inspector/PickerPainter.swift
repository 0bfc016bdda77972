import TwangKit

/// Draws a colour's bar, and the parts of its picker.
struct PickerPainter {
  let shade: Shade

  func draw(_ control: Control, in canvas: inout Canvas) {
    let frame = control.frame
    var solid = shade
    solid.opacity = 1
    let pure = Shade(hue: shade.hue, saturation: 1, brightness: 1).color
    switch control.kind {
    case .pad:
      let shape = Path(frame, cornerRadius: 7)
      canvas.fill(shape, Gradient([.white, pure], from: frame.origin, to: Point(frame.maxX, frame.y)))
      canvas.fill(shape, Gradient([.black.opacity(0), .black], from: frame.origin, to: Point(frame.x, frame.maxY)))
      let place = Point(frame.x + frame.width * shade.saturation, frame.maxY - frame.height * shade.brightness)
      drawKnob(at: place, solid.color, in: &canvas)
    case .hue:
      let rainbow = (0...6).map { Shade(hue: Double($0) / 6, saturation: 1, brightness: 1).color }
      drawSlider(control, colors: rainbow, at: shade.hue, knob: pure, in: &canvas)
    case .opacity:
      drawSlider(
        control, colors: [solid.color.opacity(0), solid.color], at: shade.opacity, knob: solid.color, in: &canvas)
    default:
      let bar = Rect(x: frame.x, y: frame.y + 3, width: frame.width, height: frame.height - 6)
      drawChecks(in: bar, cornerRadius: 5, in: &canvas)
      canvas.fill(Path(bar, cornerRadius: 5), shade.color)
      canvas.stroke(Path(bar, cornerRadius: 5), Theme.faintInk.opacity(0.5))
    }
  }

  private func drawSlider(
    _ control: Control, colors: [Color], at fraction: Double, knob: Color, in canvas: inout Canvas
  ) {
    let start = Point(control.track.lowerBound, control.frame.midY)
    let end = Point(control.track.upperBound, control.frame.midY)
    let track = Rect(center: control.frame.center, size: Size(control.frame.width, 10))
    drawChecks(in: track, cornerRadius: 5, in: &canvas)
    canvas.fill(Path(track, cornerRadius: 5), Gradient(colors, from: start, to: end))
    drawKnob(at: start.mixed(with: end, by: fraction), knob, in: &canvas)
  }

  private func drawKnob(at center: Point, _ color: Color, in canvas: inout Canvas) {
    canvas.fill(Path(circleAt: center, radius: 8), Theme.well.opacity(0.5))
    canvas.fill(Path(circleAt: center, radius: 7), .white)
    canvas.fill(Path(circleAt: center, radius: 5), color)
  }

  /// What shows through a translucent colour.
  private func drawChecks(in frame: Rect, cornerRadius: Double, in canvas: inout Canvas) {
    let side = frame.height / 2
    canvas.clipped(to: Path(frame.inset(by: 0.5), cornerRadius: cornerRadius)) { canvas in
      for (column, x) in stride(from: frame.x, to: frame.maxX, by: side).enumerated() {
        canvas.fill(Rect(x: x, y: frame.y + side * Double(column % 2), width: side, height: side), Theme.faintInk)
      }
    }
  }
}
