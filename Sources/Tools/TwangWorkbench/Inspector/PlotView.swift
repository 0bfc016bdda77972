import TwangKit
import TwangStrings

/// The traces against a value axis, over a slider that scrubs, and their legend with the values at the playhead.
struct PlotView: Part {
  typealias Report = ToolAction

  private static let colors: [Color] = [0x4EDDC8, 0xF5B04C, 0x8FA8FF, 0xF2849E, 0xB5E06A, 0xD7A6F5].map(Color.init)

  private var plot: Plot?
  private var playhead: Double?
  private var scrubber = Slider("Time", value: 0) { _, _ in }.configured { $0.inset = 0 }
  /// The legend's entries by trace name. They outlast a gesture, so that a hidden trace stays hidden.
  private var legend: [String: Disclosure] = [:]

  var height: Double { 120 + 22 * Double(plot?.capacity ?? 0) }
  private var traces: [Plot.Trace] { plot?.traces ?? [] }
  private var fraction: Double? { playhead?.progress(from: 0, to: plot?.duration ?? 0) }

  mutating func show(_ plot: Plot, playhead: Double?) {
    self.plot = plot
    self.playhead = playhead
    scrubber.value = fraction ?? 0
    for (index, trace) in plot.traces.enumerated() {
      // Without a playhead, the legend shows the final value.
      let value = trace.value(at: fraction ?? 1).fixed(trace.samples.allSatisfy { abs($0) < 10 } ? 3 : 1)
      let name = trace.name.split(separator: ".").suffix(3).joined(separator: ".")
      legend[trace.name, default: Disclosure(isOpen: true, button: .flat(name) { _, _ in })].button.drawing = {
        Self.drawLegend(of: $0, value: value, color: Self.colors[index], in: &$1)
      }
    }
  }

  mutating func list(members: inout Members) {
    var area = members.bounds
    let well = area.cut(.top, 116, gap: 4)
    let graph = Rect(x: 36, y: 0, width: well.width - 43, height: well.height)
    members.draw { $0.undescribed { drawPlot(in: well, over: graph, in: &$0) } }
    for case .changed(let fraction) in members.add(&scrubber, in: graph, hitArea: well) {
      report(.scrub(fraction), in: &members.context)
    }
    for trace in traces {
      guard var entry = legend[trace.name] else { continue }
      members.add(&entry, id: trace.name, in: area.cut(.top, 22))
      legend[trace.name] = entry
    }
  }

  /// The left and right arrow keys step by one frame, and Return pauses or resumes.
  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .key(let key) = event, scrubber.isFocused, [.left, .right, .enter].contains(key) else { return }
    report(key == .enter ? .togglePause : .step(frames: key == .left ? -1 : 1), in: &context)
    context.isHandled = true
  }

  private func drawPlot(in well: Rect, over graph: Rect, in canvas: inout Canvas) {
    let shown = traces.enumerated().filter { legend[$1.name]?.isOpen == true }
    let axis = Axis(covering: shown.flatMap(\.element.samples))
    func point(_ fraction: Double, _ value: Double) -> Point {
      let y = (graph.maxY - 12).mixed(with: graph.y + 28, by: value.progress(from: axis.low, to: axis.high))
      return Point(graph.x + graph.width * fraction, y)
    }
    canvas.fill(Path(well, cornerRadius: 7), Theme.well)
    for tick in axis.ticks {
      let start = point(0, tick)
      canvas.fill(Rect(x: start.x, y: start.y, width: graph.width, height: canvas.hairline), Theme.control)
      let style = TextStyle(size: 10, color: Theme.faintInk, alignment: .right)
      canvas.text(tick.fixed(axis.decimals), at: start - Point(5, 0), style, maxWidth: start.x - well.x - 6)
    }
    let duration = plot?.duration ?? 0
    let position = playhead.map { "\(min($0, duration).fixed(2)) / " } ?? ""
    canvas.text(
      "\(position)\(duration.fixed(2)) s", at: Point(well.maxX - 8, well.y + 12), Theme.small(Theme.faintInk, .right))
    for (index, trace) in shown.reversed() {
      let last = Double(trace.samples.count - 1)
      let line = Path(through: trace.samples.enumerated().map { point(Double($0) / last, $1) })
      canvas.stroke(line, Self.colors[index], width: 1.5)
    }
    guard let fraction else { return }
    let line = Rect(x: point(fraction, 0).x - 0.5, y: well.y + 22, width: 1, height: well.height - 28)
    canvas.fill(line, Theme.ink.opacity(0.4))
    for (index, trace) in shown.reversed() {
      canvas.fill(Path(circleAt: point(fraction, trace.value(at: fraction)), radius: 3.5), Self.colors[index])
    }
  }

  private static func drawLegend(of button: Button, value: String, color: Color, in canvas: inout Canvas) {
    let isHidden = button.state == .collapsed
    let middle = canvas.size.height / 2
    let dot = Path(circleAt: Point(7, middle), radius: 4)
    if isHidden { canvas.stroke(dot, Theme.faintInk) } else { canvas.fill(dot, color) }
    let ink = isHidden ? Theme.faintInk : Theme.ink
    canvas.text(button.label, at: Point(18, middle), Theme.small(ink), maxWidth: canvas.size.width - 90)
    canvas.text(value, at: Point(canvas.size.width - 4, middle), Theme.small(ink, .right), maxWidth: 66)
  }
}

/// A range of values, with a few ticks at round numbers.
private struct Axis {
  let low: Double
  let high: Double
  let ticks: [Double]
  let decimals: Int

  init(covering values: [Double]) {
    low = values.min() ?? 0
    let highest = values.max() ?? 0
    // Values that hardly change get a plain scale, whose labels are short enough to fit.
    let isFlat = highest - low < max(abs(low) * 1e-6, 0.005)
    high = isFlat ? low + max(abs(low) / 10, 1) : highest
    let exponent = (log((high - low) / 4) / log(10)).rounded(.down)
    let step =
      [1.0, 2, 5, 10].map { $0 * pow(10, exponent) }.first { [low, high] in (high - low) / $0 <= 4.5 } ?? high - low
    ticks = stride(from: (low / step).rounded(.up), through: (high / step + 1e-9).rounded(.down), by: 1).map {
      $0 * step
    }
    decimals = Int(max(-(log(step) / log(10) + 1e-9).rounded(.down), 0))
  }
}
