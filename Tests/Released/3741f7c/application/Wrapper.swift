import Twang

/// An effect of the application's own, which drives a built-in one by hand.
struct Wrapper: Effect {
  static let description = EffectDescription(name: "wrapper", summary: "The four built-in effects in one")

  var wave = ElasticWave()
  var refresh = ElasticRefresh()
  var ball = BallRing()
  var menu = FlowingMenu()

  static func demo(in size: Size) -> [DemoStep] {
    ElasticWave.demo(in: size) + ElasticRefresh.demo(in: size) + BallRing.demo(in: size) + FlowingMenu.demo(in: size)
  }

  static var names: [String] {
    [ElasticWave.description, ElasticRefresh.description, BallRing.description, FlowingMenu.description].map(\.name)
  }

  var isAtRest: Bool { wave.isAtRest && refresh.isAtRest && ball.isAtRest && menu.isAtRest }
  var plottedValue: Double { wave.plottedValue + refresh.plottedValue + ball.plottedValue + menu.plottedValue }

  mutating func handle(_ event: Event, in context: inout Context) {
    wave.handle(event, in: &context)
    refresh.handle(event, in: &context)
    ball.handle(event, in: &context)
    menu.handle(event, in: &context)
  }

  mutating func advance(to time: Double) {
    wave.advance(to: time)
    refresh.advance(to: time)
    ball.advance(to: time)
    menu.advance(to: time)
  }

  func draw(in canvas: inout Canvas) {
    let size = canvas.size
    canvas.scaled(x: 0.5, y: 0.5, around: .zero) { canvas in
      canvas.clipped(to: canvas.bounds) { wave.draw(in: &$0) }
      canvas.translated(by: Point(size.width, 0)) { $0.clipped(to: $0.bounds) { refresh.draw(in: &$0) } }
      canvas.translated(by: Point(0, size.height)) { $0.clipped(to: $0.bounds) { ball.draw(in: &$0) } }
      canvas.translated(by: Point(size.width, size.height)) { $0.clipped(to: $0.bounds) { menu.draw(in: &$0) } }
    }
  }
}
