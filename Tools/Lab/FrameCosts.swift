import Twang
import TwangCairo
import TwangSession
import TwangStage
import TwangSystem
import TwangText

/// What a frame costs with no compositor: the effect, the comparison and the painting, into two buffers by turns.
enum FrameCosts {
  static func print() throws {
    let table = Table("Demo gesture, ms", "Median", "95th percentile", "`memcpy`", "95th ÷ `memcpy`")
    for (size, scale) in [(Size(420, 760), 1.0), (Size(1920, 1080), 2), (Size(3840, 2160), 1)] {
      for effect in Registry.builtInEffects {
        let launch = Launch(
          registry: try Registry([effect]), effect: effect, options: Stage.Options(size: size),
          measurer: CairoMeasurer()
        )
        let (costs, copy) = measure(launch.play(Recording(demoOf: effect, size: size)), scale: scale)
        let name =
          "\(effect.description.name), \(Size(size.width * scale, size.height * scale).text) at scale \(scale.exact)"
        table.row(name, [costs.percentile(50), costs.percentile(95), copy, costs.percentile(95) / copy], decimals: 2)
      }
    }
    let lists = Table("A fling at 1920x1080, ms", "Median", "95th percentile")
    for count in [100, 100_000] {
      let options = Stage.Options(size: Size(1920, 1080), hasOutsideSource: true)
      let launch = Launch(registry: try Registry([ElasticRefresh.self]), effect: ElasticRefresh.self, options: options)
      let rows = (0..<count).map { Row("Row \($0)", preview: "A sample line of text, number \($0)") }
      let fling = (1...10).map { Step(Double($0) * 0.008, .move(Point(500, 900 - Double($0) * 50))) }
      let steps = [Step(0, .rows(rows)), Step(0, .down(Point(500, 900)))] + fling + [Step(0.08, .up)]
      let costs = measure(launch.play(Recording(steps: steps)), scale: 1).costs
      lists.row("\(count) rows", [costs.percentile(50), costs.percentile(95)], decimals: 2)
    }
  }

  /// Every frame's cost at 60 Hz with cold caches, and the median cost of copying a frame, in milliseconds.
  static func measure(_ playback: Playback, scale: Double) -> (costs: [Double], copy: Double) {
    var playback = playback
    let size = playback.stage.options.size
    let window = Renderer.window(for: size, scale: scale)
    let bitmaps = (0..<2).map { _ in Bitmap(width: window.width, height: window.height) }
    var stale = bitmaps.map { _ in Staleness(window: window) }
    let loop = EventLoop()
    let images = ImageFiles()
    images.decodeInBackground(of: loop)
    let renderer = Renderer(images: images)
    let costs = (0...Int(playback.endTime * 60)).map { frame in
      // Photos are decoded between the frames, as in a window, where that takes another processor.
      while images.isDecoding { loop.turn() }
      return time {
        playback.seek(to: Double(frame) / 60)
        renderer.take(size: size, scale: scale) { playback.stage.draw(in: &$0) }
        for index in stale.indices { stale[index].add(renderer.damage, scroll: renderer.scroll) }
        renderer.paint(&stale[frame % 2], in: bitmaps[frame % 2])
      }
    }
    return (costs, (0..<21).map { round in time { bitmaps[round % 2].copy(bitmaps[1 - round % 2]) } }.percentile(50))
  }

  private static func time(_ work: () -> Void) -> Double {
    let began = Clock.processorTime
    work()
    return (Clock.processorTime - began) * 1000
  }
}
