import ElasticWave
import TwangKit

/// The README's picture of a catch: the wave is let go, caught on its way back, and pulled again.
struct Catch: Effect {
  static let description = EffectDescription(name: "catch", summary: "A wave that is caught in mid-flight")

  var screen = WaveHeader(title: "Catch", hint: "Press while it moves", content: List<Row>()).configured {
    $0.duration = 2
  }

  static var sampleFeed: SampleFeed { ElasticWave.sampleFeed }

  static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(150, 80)), .glide(to: Point(90, 400), seconds: 0.7), .release, .wait(seconds: 0.2),
      .press(Point(210, 200)), .glide(to: Point(210, 380), seconds: 0.5), .wait(seconds: 0.3), .release,
    ]
  }

  mutating func list(members: inout Members) { members.add(&screen) }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .feed(let feed) = event { screen.content.show(feed) }
  }
}
