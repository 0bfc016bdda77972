import BuiltInEffects
import Twang
import TwangRenderer
import TwangRuntime
import TwangWorkbench

/// An effect with one parameter of every kind.
struct Knobs: Effect {
  enum Shape: String, CaseIterable {
    case round, roundedSquare
  }

  static let description = EffectDescription(name: "knobs", summary: "")
  @Parameter(1...9, help: "") var count: Int = 3
  @Parameter(help: "") var isLit: Bool = false
  @Parameter(help: "") var shape: Shape = .round
  @Parameter(help: "") var tint: Color = .black
  func draw(in canvas: inout Canvas) {}
}

final class Bench {
  let workbench: Workbench
  var time: Double = 100

  init(_ effect: any Effect.Type = ElasticWave.self, _ configure: (inout Workbench.Options) -> Void = { _ in }) throws {
    var options = Workbench.Options()
    configure(&options)
    let configuration = EffectConfiguration(
      registry: try Registry(Registry.builtInEffects + [Knobs.self]), effect: effect, measurer: CairoMeasurer())
    workbench = Workbench(configuration, options: options, size: Size(700, 760), at: time)
  }

  var value: Double { workbench.effectHost.plottedValues.first?.value ?? 0 }
  var changes: [String] { workbench.live.changedSettings.map(\.text) }

  func send(_ inputs: Input...) {
    for input in inputs { workbench.handle(input, at: time) }
  }

  func send(_ command: HostCommand) {
    workbench.handle(command, at: time)
  }

  /// Draws the frame some seconds on, and returns its text.
  @discardableResult
  func show(after seconds: Double = 0) -> [String: Point] {
    time += seconds
    var canvas = Canvas(size: Size(700, 760))
    workbench.draw(in: &canvas, at: time, handTime: time + 1)
    let texts: [(String, Point)] = canvas.commands.compactMap {
      switch $0.operation {
      case .text(let line): (line.string, $0.transform.offset)
      case .paragraph(let text): (text.string, $0.transform.offset)
      default: nil
      }
    }
    return Dictionary(texts) { $1 }
  }

  /// What a screen reader finds.
  var elements: [Element] {
    var canvas = Canvas(size: Size(700, 760))
    canvas.annotations.isDescribing = true
    workbench.draw(in: &canvas, at: time, handTime: time + 1)
    return canvas.annotations.elements.map(\.element)
  }

  func tap(_ point: Point) { send(.down(point), .up) }

  func pull() {
    send(.down(Point(200, 100)), .move(Point(200, 400)))
    show(after: 0.1)
    send(.up)
  }
}
