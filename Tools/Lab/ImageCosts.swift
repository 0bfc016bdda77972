import Rig
import Synchronization
import Twang
import TwangRuntime

/// What twenty moving thumbnails cost, if their files are large photos and if they are small already.
enum ImageCosts {
  /// An effect is made with no arguments, so its files wait here.
  fileprivate static let files: Mutex<[Image]> = Mutex([])

  static func print() throws {
    let table = Table("Twenty moving thumbnails at 1920x1080, ms", "Median", "95th percentile", "First frame")
    let scratch = try Scratch()
    for (name, size, ending) in [("PNG of 200x150", "200x150", "png"), ("JPEG of 4000x3000", "4000x3000", "jpg")] {
      let source = ["-f", "lavfi", "-i", "testsrc2=size=\(size)", "-frames:v", "20", "-q:v", "3"]
      try scratch.require(["ffmpeg", "-v", "error"] + source + ["%d.\(ending)"])
      files.withLock { $0 = (1...20).map { Image(file: scratch["\($0).\(ending)"]) } }
      let options = EffectHost.Options(size: Size(1920, 1080))
      let configuration = EffectConfiguration(
        registry: try Registry([Thumbnails.self]), effect: Thumbnails.self, options: options)
      let costs = FrameCosts.measure(configuration.play(Recording(steps: [Step(0, .key(.down))])), scale: 1).costs
      table.row(name, [costs.percentile(50), costs.percentile(95), costs[0]], decimals: 2)
    }
  }
}

private struct Thumbnails: Effect {
  static let description = EffectDescription(name: "thumbnails", summary: "Sample images that slide")

  private let images: [Image] = ImageCosts.files.withLock { $0 }
  private var slide = Motion()

  mutating func list(members: inout Members) {
    members.add(&slide)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key = event { slide.ease(to: 400, duration: 3, in: context) }
  }

  func draw(in canvas: inout Canvas) {
    for (index, image) in images.enumerated() {
      let corner = Point(Double(index % 5) * 220 + slide.value, Double(index / 5) * 170 + slide.value * 0.7)
      canvas.image(image, in: Rect(Size(200, 150)).moved(by: corner), .fill)
    }
  }
}
