import TwangKit
import TwangStage
import TwangText

/// The inspector's look.
struct InspectorPainter {
  let model: InspectorModel
  let layout: InspectorLayout
  let state: InspectorState

  func draw(in canvas: inout Canvas) {
    let left = InspectorLayout.margin
    let right = layout.width - InspectorLayout.margin
    let heading = layout.width < Layout.panelWidth ? Theme.small(isBold: true) : Theme.heading
    canvas.text(model.effect, at: Point(left, 26), heading, maxWidth: right - left - 110)
    for y in layout.ruleYs {
      canvas.fill(Rect(x: 0, y: y, width: layout.width, height: canvas.hairline), Theme.control)
    }
    for caption in layout.captions { draw(caption, in: &canvas) }
    for control in layout.controls {
      if control.kind == state.focus {
        let isSlider = control.isContinuous && control.kind != .plot
        let size = Size(control.frame.width + 5, isSlider ? 19 : control.frame.height + 5)
        canvas.stroke(
          Path(Rect(center: control.frame.center, size: size), cornerRadius: 9.5), Theme.accent.opacity(0.55))
      }
      draw(control, in: &canvas)
    }
    canvas.text(model.meter.text, at: Point(left, layout.meterY), Theme.small(Theme.faintInk))
    let dropped = Theme.small(model.meter.dropped > 0 ? Theme.warning : Theme.faintInk, .right)
    canvas.text("\(model.meter.dropped) dropped", at: Point(right, layout.meterY), dropped)
  }

  private func isChanged(_ index: Int) -> Bool { model.values[index] != model.declarations[index].initial }

  private var plotPainter: PlotPainter? {
    model.plot.map { PlotPainter(plot: $0, playhead: model.playhead, hiddenTraces: state.hiddenTraces) }
  }

  /// `wave-height` as "Wave height".
  private func title(of name: some StringProtocol) -> String {
    let words = name.substituting(" ", for: "-")
    return words.prefix(1).uppercased() + words.dropFirst()
  }

  private func draw(_ caption: InspectorLayout.Caption, in canvas: inout Canvas) {
    let name = title(of: model.declarations[caption.parameter].name.split(separator: ".").last ?? "")
    canvas.text(
      name, at: Point(caption.frame.x, caption.frame.midY), Theme.small(), maxWidth: caption.frame.width - 116)
    canvas.text(caption.note, at: Point(caption.frame.x, caption.noteTop))
  }

  private func drawValue(_ index: Int, _ frame: Rect, in canvas: inout Canvas) {
    let box = Path(Rect(x: frame.x, y: frame.y + 2, width: frame.width, height: frame.height - 4), cornerRadius: 5)
    canvas.fill(box, Theme.well)
    if let entry = state.entry, entry.parameter == index {
      canvas.stroke(box, entry.complaint == nil ? Theme.accent : Theme.warning)
      return canvas.draw(
        entry.field, in: Rect(x: frame.x + 6, y: frame.y, width: frame.width - 12, height: frame.height))
    }
    let unit = if case .number(_, let unit, _) = model.declarations[index].kind { unit } else { "" }
    let style = Theme.small(isChanged(index) ? Theme.accent : Theme.ink, .right)
    canvas.text(
      "\(model.values[index].text) \(unit)".trimmed, at: Point(frame.maxX - 6, frame.midY), style,
      maxWidth: frame.width - 10)
  }

  private func drawGroup(_ name: String, _ frame: Rect, in canvas: inout Canvas) {
    let words = name.split(separator: ".").map(title).joined(separator: " › ")
    canvas.text(words, at: Point(frame.x + 18, frame.midY), Theme.small(isBold: true), maxWidth: frame.width - 18)
    let arrow = state.closedGroups.contains(name) ? "M3-4l4 4-4 4" : "M1-2l4 4 4-4"
    canvas.pixelAligned(at: Point(frame.x, frame.midY)) { $0.stroke(Path(svg: arrow), Theme.faintInk, width: 1.5) }
  }

  private func draw(_ control: Control, in canvas: inout Canvas) {
    let frame = control.frame
    switch control.kind {
    case .save: drawButton("Save", frame, in: &canvas)
    case .resetAll: drawButton("Reset", frame, in: &canvas)
    case .speed: drawButton(model.slowdown == 1 ? "1×" : "1/\(model.slowdown.exact)×", frame, in: &canvas)
    case .stepBack, .playPause, .stepForward: drawTransport(control, in: &canvas)
    case .pin: drawButton("Pin", frame, isOn: model.isPinned, in: &canvas)
    case .plot: plotPainter?.drawPlot(control, in: &canvas)
    case .trace(let index): plotPainter?.drawLegend(index, in: frame, in: &canvas)
    case .group(let name): drawGroup(name, frame, in: &canvas)
    case .value(let index): drawValue(index, frame, in: &canvas)
    case .points: drawSwitch("Control points", isOn: model.showsPoints, frame, in: &canvas)
    case .damage: drawSwitch("Damage", isOn: model.showsDamage, frame, in: &canvas)
    case .toggle(let index): drawSwitch("", isOn: model.values[index] == .toggle(true), frame, in: &canvas)
    case .choice(let index): drawChoice(index, frame, in: &canvas)
    case .reset(let index): if isChanged(index) { drawResetArrow(at: frame.center + Point(-1, 2), in: &canvas) }
    case .slider(let index):
      guard case .number(let range, _, _) = model.declarations[index].kind, let value = model.values[index].number
      else { return }
      drawSlider(control, at: value.progress(from: range.lowerBound, to: range.upperBound), in: &canvas)
    case .swatch(let index), .pad(let index), .hue(let index), .opacity(let index):
      PickerPainter(shade: state.shade(of: index, model)).draw(control, in: &canvas)
    }
  }

  private func drawButton(_ title: String, _ frame: Rect, isOn: Bool = false, in canvas: inout Canvas) {
    canvas.fill(Path(frame, cornerRadius: 7), isOn ? Theme.accent : Theme.control)
    canvas.text(title, at: frame.center, Theme.small(isOn ? Theme.well : Theme.ink, .center), maxWidth: frame.width)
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

  private func drawSlider(_ control: Control, at fraction: Double, in canvas: inout Canvas) {
    let knob = Point(
      control.track.lowerBound.mixed(with: control.track.upperBound, by: fraction), control.frame.center.y)
    let track = Rect(x: control.frame.x, y: knob.y - 2, width: control.frame.width, height: 4)
    canvas.fill(Path(track, cornerRadius: 2), Theme.control)
    canvas.fill(Path(Rect(x: track.x, y: track.y, width: knob.x - track.x, height: 4), cornerRadius: 2), Theme.accent)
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
