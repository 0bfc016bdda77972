import TwangKit
import TwangText

/// Draws the traces against a value axis, and their legend with the values at the playhead.
struct PlotPainter {
  private static let colors: [Color] = [0x4EDDC8, 0xF5B04C, 0x8FA8FF, 0xF2849E, 0xB5E06A, 0xD7A6F5].map(Color.init)

  let plot: Plot
  let playhead: Double?
  let hiddenTraces: Set<String>

  private var fraction: Double? { playhead?.progress(from: 0, to: plot.duration) }

  func drawPlot(_ control: Control, in canvas: inout Canvas) {
    let frame = control.frame
    let shown = plot.traces.enumerated().filter { !hiddenTraces.contains($1.name) }
    let axis = Axis(covering: shown.flatMap(\.element.samples))
    func point(_ fraction: Double, _ value: Double) -> Point {
      Point(
        control.track.lowerBound.mixed(with: control.track.upperBound, by: fraction),
        (frame.maxY - 12).mixed(with: frame.y + 28, by: value.progress(from: axis.low, to: axis.high)))
    }
    canvas.fill(Path(frame, cornerRadius: 7), Theme.well)
    for tick in axis.ticks {
      let start = point(0, tick)
      canvas.fill(
        Rect(x: start.x, y: start.y, width: point(1, tick).x - start.x, height: canvas.hairline), Theme.control)
      let style = TextStyle(size: 10, color: Theme.faintInk, alignment: .right)
      canvas.text(tick.fixed(axis.decimals), at: start - Point(5, 0), style, maxWidth: start.x - frame.x - 6)
    }
    let position = playhead.map { "\(min($0, plot.duration).fixed(2)) / " } ?? ""
    canvas.text(
      "\(position)\(plot.duration.fixed(2)) s", at: Point(frame.maxX - 8, frame.y + 12),
      Theme.small(Theme.faintInk, .right))
    for (index, trace) in shown.reversed() {
      let last = Double(trace.samples.count - 1)
      canvas.stroke(
        Path(through: trace.samples.enumerated().map { point(Double($0) / last, $1) }), Self.colors[index], width: 1.5)
    }
    guard let fraction else { return }
    canvas.fill(
      Rect(x: point(fraction, 0).x - 0.5, y: frame.y + 22, width: 1, height: frame.height - 28), Theme.ink.opacity(0.4))
    for (index, trace) in shown.reversed() {
      canvas.fill(Path(circleAt: point(fraction, trace.value(at: fraction)), radius: 3.5), Self.colors[index])
    }
  }

  /// Without a playhead, it has the value at the end.
  func drawLegend(_ index: Int, in frame: Rect, in canvas: inout Canvas) {
    let trace = plot.traces[index]
    let isHidden = hiddenTraces.contains(trace.name)
    let dot = Path(circleAt: Point(frame.x + 7, frame.midY), radius: 4)
    if isHidden { canvas.stroke(dot, Theme.faintInk) } else { canvas.fill(dot, Self.colors[index]) }
    let ink = isHidden ? Theme.faintInk : Theme.ink
    let name = trace.name.split(separator: ".").suffix(3).joined(separator: ".")
    canvas.text(name, at: Point(frame.x + 18, frame.midY), Theme.small(ink), maxWidth: frame.width - 90)
    let value = trace.value(at: fraction ?? 1)
    let isSmall = trace.samples.allSatisfy { abs($0) < 10 }
    canvas.text(
      value.fixed(isSmall ? 3 : 1), at: Point(frame.maxX - 4, frame.midY), Theme.small(ink, .right), maxWidth: 66)
  }
}

/// A range of values with a few round ones in it.
private struct Axis {
  let low: Double
  let high: Double
  let ticks: [Double]
  let decimals: Int

  init(covering values: [Double]) {
    low = values.min() ?? 0
    high = max(values.max() ?? 0, low + max(abs(low) * 1e-6, 0.001))
    let exponent = (log((high - low) / 4) / log(10)).rounded(.down)
    let step =
      [1.0, 2, 5, 10].map { $0 * pow(10, exponent) }.first { [low, high] in (high - low) / $0 <= 4.5 } ?? high - low
    ticks = stride(from: (low / step).rounded(.up), through: (high / step + 1e-9).rounded(.down), by: 1).map {
      $0 * step
    }
    decimals = Int(max(-(log(step) / log(10) + 1e-9).rounded(.down), 0))
  }
}
