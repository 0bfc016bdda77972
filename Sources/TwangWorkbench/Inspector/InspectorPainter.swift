import TwangKit
import TwangMessages
import TwangStage

/// The inspector's look.
struct InspectorPainter {
  let model: InspectorModel
  let layout: InspectorLayout
  let focus: Control.Kind?

  func draw(in canvas: inout Canvas) {
    let left = InspectorLayout.margin
    let right = layout.width - InspectorLayout.margin
    let heading = layout.width < Layout.panelWidth ? Theme.small(isBold: true) : Theme.heading
    canvas.text(model.effect, at: Point(left, 26), heading, maxWidth: right - left - 110)
    for y in layout.ruleYs {
      canvas.fill(Rect(x: 0, y: y, width: layout.width, height: canvas.hairline), Theme.control)
    }
    for index in model.declarations.indices { drawCaption(index, in: &canvas) }
    for control in layout.controls {
      if control.kind == focus {
        let isSlider = control.isContinuous && control.kind != .plot
        let size = Size(control.frame.width + 5, isSlider ? 19 : control.frame.height + 5)
        canvas.stroke(
          Path(Rect(center: control.frame.center, size: size), cornerRadius: 9.5), Theme.accent.opacity(0.55))
      }
      draw(control, in: &canvas)
    }
    let cost = "\((model.meter.cost * 1000).fixed(2)) ms a frame"
    canvas.text(cost, at: Point(left, layout.meterY), Theme.small(Theme.faintInk))
    let dropped = Theme.small(model.meter.dropped > 0 ? Theme.warning : Theme.faintInk, .right)
    canvas.text("\(model.meter.dropped) dropped", at: Point(right, layout.meterY), dropped)
  }

  private func isChanged(_ index: Int) -> Bool { model.values[index] != model.declarations[index].initial }

  private func drawCaption(_ index: Int, in canvas: inout Canvas) {
    let declaration = model.declarations[index]
    let frame = layout.captions[index]
    let value = model.values[index]
    // Of a nested name, the part that has the parameter says enough.
    let words = declaration.name.split(separator: ".").suffix(2).joined(separator: " · ").substituting(" ", for: "-")
    let name = words.prefix(1).uppercased() + words.dropFirst()
    canvas.text(name, at: Point(frame.x, frame.center.y), Theme.small(), maxWidth: frame.width - 104)
    var end = Point(frame.maxX - (isChanged(index) ? 24 : 0), frame.center.y)
    let style = Theme.small(isChanged(index) ? Theme.accent : Theme.faintInk, .right)
    switch (declaration.kind, value) {
    case (.number(_, let unit, _), _): canvas.text("\(value.text) \(unit)".trimmed, at: end, style, maxWidth: 80)
    case (.color, .color(let color)):
      let swatch = Path(Rect(center: end - Point(7, 0), size: Size(14, 14)), cornerRadius: 4)
      canvas.stroke(swatch, Theme.faintInk.opacity(0.7), width: 2)
      canvas.fill(swatch, color)
      end.x -= 21
      canvas.text(value.text, at: end, style)
    default: break
    }
  }

  private func draw(_ control: Control, in canvas: inout Canvas) {
    let frame = control.frame
    switch control.kind {
    case .save: drawButton("Save", frame, in: &canvas)
    case .resetAll: drawButton("Reset", frame, in: &canvas)
    case .speed: drawButton(model.slowdown == 1 ? "1×" : "1/\(model.slowdown.exact)×", frame, in: &canvas)
    case .stepBack, .playPause, .stepForward: drawTransport(control, in: &canvas)
    case .plot: drawPlot(control, in: &canvas)
    case .points: drawSwitch("Control points", isOn: model.showsPoints, frame, in: &canvas)
    case .damage: drawSwitch("Damage", isOn: model.showsDamage, frame, in: &canvas)
    case .toggle(let index): drawSwitch("", isOn: model.values[index] == .toggle(true), frame, in: &canvas)
    case .choice(let index): drawChoice(index, frame, in: &canvas)
    case .reset(let index): if isChanged(index) { drawResetArrow(at: frame.center + Point(-1, 2), in: &canvas) }
    case .slider(let index):
      guard case .number(let range, _, _) = model.declarations[index].kind, let value = model.values[index].number
      else { return }
      drawSlider(control, at: value.progress(from: range.lowerBound, to: range.upperBound), Theme.accent, in: &canvas)
    case .channel(let index, let channel):
      guard case .color(let color) = model.values[index] else { return }
      let tint = Color(channel == \.red ? 0xF2707B : channel == \.green ? 0x6FD08C : 0x6FA3F7)
      drawSlider(control, at: color[keyPath: channel], tint, in: &canvas)
    }
  }

  private func drawButton(_ title: String, _ frame: Rect, in canvas: inout Canvas) {
    canvas.fill(Path(frame, cornerRadius: 7), Theme.control)
    canvas.text(title, at: frame.center, Theme.small(Theme.ink, .center), maxWidth: frame.width)
  }

  private func drawTransport(_ control: Control, in canvas: inout Canvas) {
    let isMain = control.kind == .playPause
    let ink = isMain ? Theme.well : Theme.ink
    canvas.fill(Path(control.frame, cornerRadius: 7), isMain ? Theme.accent : Theme.control)
    canvas.pixelAligned(at: control.frame.center) { canvas in
      if isMain, model.isPlaying {
        for x in [-4.0, 1] { canvas.fill(Rect(x: x, y: -5, width: 3, height: 10), ink) }
      } else if isMain {
        canvas.fill(Path(through: [Point(-4, -6), Point(6, 0), Point(-4, 6)]), ink)
      } else {
        let way: Double = control.kind == .stepBack ? -1 : 1
        canvas.fill(Path(through: [Point(-5 * way, -5), Point(3 * way, 0), Point(-5 * way, 5)]), ink)
        canvas.fill(Rect(center: Point(4 * way, 0), size: Size(2, 10)), ink)
      }
    }
  }

  private func drawPlot(_ control: Control, in canvas: inout Canvas) {
    let frame = control.frame
    canvas.fill(Path(frame, cornerRadius: 7), Theme.well)
    guard let plot = model.plot, let low = plot.samples.min(), let high = plot.samples.max() else { return }
    func point(_ fraction: Double, _ value: Double) -> Point {
      let level = high > low ? value.progress(from: low, to: high) : 0
      return Point(
        control.track.lowerBound.mixed(with: control.track.upperBound, by: fraction),
        frame.maxY - 10 - level * (frame.height - 32))
    }
    let last = Double(plot.samples.count - 1)
    let line = Path(through: plot.samples.enumerated().map { point(Double($0) / last, $1) })
    var area = line
    area.line(to: point(1, plot.samples[0]))
    canvas.fill(area, Theme.accent.opacity(0.12))
    canvas.stroke(line, Theme.accent, width: 1.5)
    canvas.text(high.fixed(high < 10 ? 2 : 0), at: frame.origin + Point(8, 12), Theme.small(Theme.faintInk))
    let position = model.playhead.map { "\(min($0, plot.duration).fixed(2)) / " } ?? ""
    canvas.text(
      "\(position)\(plot.duration.fixed(2)) s", at: Point(frame.maxX - 8, frame.y + 12),
      Theme.small(Theme.faintInk, .right))
    guard let fraction = model.playhead?.progress(from: 0, to: plot.duration) else { return }
    let head = point(fraction, plot.samples[Int((fraction * last).rounded())])
    canvas.fill(Rect(x: head.x - 0.5, y: frame.y + 22, width: 1, height: frame.height - 26), Theme.ink.opacity(0.4))
    canvas.fill(Path(circleAt: head, radius: 3.5), Theme.ink)
  }

  private func drawSlider(_ control: Control, at fraction: Double, _ tint: Color, in canvas: inout Canvas) {
    let knob = Point(
      control.track.lowerBound.mixed(with: control.track.upperBound, by: fraction), control.frame.center.y)
    let track = Rect(x: control.frame.x, y: knob.y - 2, width: control.frame.width, height: 4)
    canvas.fill(Path(track, cornerRadius: 2), Theme.control)
    canvas.fill(Path(Rect(x: track.x, y: track.y, width: knob.x - track.x, height: 4), cornerRadius: 2), tint)
    canvas.fill(Path(circleAt: knob, radius: 7), Theme.ink)
  }

  private func drawSwitch(_ title: String, isOn: Bool, _ frame: Rect, in canvas: inout Canvas) {
    canvas.text(title, at: Point(frame.x, frame.center.y), Theme.small())
    let body = Rect(center: Point(frame.maxX - 17, frame.center.y), size: Size(34, 20))
    canvas.fill(Path(body, cornerRadius: 10), isOn ? Theme.accent : Theme.control)
    canvas.fill(Path(circleAt: body.center + Point(isOn ? 7 : -7, 0), radius: 7), isOn ? Theme.well : Theme.faintInk)
  }

  private func drawChoice(_ index: Int, _ frame: Rect, in canvas: inout Canvas) {
    guard case .choice(let names) = model.declarations[index].kind else { return }
    canvas.fill(Path(frame, cornerRadius: 7), Theme.well)
    let width = frame.width / Double(names.count)
    for (place, name) in names.enumerated() {
      let segment = Rect(x: frame.x + Double(place) * width, y: frame.y, width: width, height: frame.height)
      let isChosen = model.values[index] == .choice(name)
      if isChosen { canvas.fill(Path(segment.inset(by: 2), cornerRadius: 5), Theme.control) }
      canvas.text(
        name, at: segment.center, Theme.small(isChosen ? Theme.ink : Theme.faintInk, .center), maxWidth: width - 6)
    }
  }

  private func drawResetArrow(at center: Point, in canvas: inout Canvas) {
    var arrow = Path(arcAround: center, radius: 5, from: -0.18, to: 0.66)
    arrow.move(to: center + Point(-5.5, -6))
    arrow.line(to: center + Point(-5, -2))
    arrow.line(to: center + Point(-1, -2.5))
    canvas.stroke(arrow, Theme.faintInk, width: 1.5)
  }
}
