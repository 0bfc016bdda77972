import BuiltInEffects
import Twang
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem

/// What a frame costs with no compositor: the effect, the comparison and the painting, into two buffers by turns.
enum FrameCosts {
  static func print() throws {
    let table = Table("Demo gesture, ms", "Median", "95th percentile", "`memcpy`", "95th ÷ `memcpy`")
    for (size, scale) in [(Size(420, 760), 1.0), (Size(420, 760), 2), (Size(1920, 1080), 2), (Size(3840, 2160), 1)] {
      for effect in Registry.builtInEffects {
        let configuration = EffectConfiguration(
          registry: try Registry([effect]), effect: effect, options: EffectHost.Options(size: size),
          measurer: CairoMeasurer()
        )
        let (costs, copy) = measure(configuration.play(Recording(demoOf: effect, size: size)), scale: scale)
        let name =
          "\(effect.description.name), \(Size(size.width * scale, size.height * scale).text) at scale \(scale.exact)"
        table.row(name, [costs.percentile(50), costs.percentile(95), copy, costs.percentile(95) / copy], decimals: 2)
      }
    }
  }

  /// Every frame's cost at 60 Hz with cold caches, and the median cost of copying a frame, in milliseconds.
  static func measure(_ playback: Playback, scale: Double) -> (costs: [Double], copy: Double) {
    var playback = playback
    return measure(size: playback.effectHost.options.size, scale: scale, seconds: playback.endTime) { time, canvas in
      playback.seek(to: time)
      playback.resampledHost.draw(in: &canvas)
    }
  }

  /// The same for whatever `draw` draws at each time.
  static func measure(size: Size, scale: Double, seconds: Double, draw: (Double, inout Canvas) -> Void) -> (
    costs: [Double], copy: Double
  ) {
    let window = Renderer.window(for: size, scale: scale)
    let bitmaps = (0..<2).map { _ in Bitmap(width: window.width, height: window.height) }
    var stale = bitmaps.map { _ in BufferDamage(window: window) }
    let loop = EventLoop()
    let images = ImageFiles()
    images.decodeInBackground(of: loop)
    let renderer = Renderer(images: images)
    let costs = (0...Int(seconds * 60)).map { frame in
      // Photos are decoded between the frames, as in a window, where that takes another processor.
      while images.isDecoding { loop.runOnce() }
      return time {
        renderer.take(size: size, scale: scale) { draw(Double(frame) / 60, &$0) }
        for index in stale.indices { stale[index].add(renderer.damage, scroll: renderer.scroll) }
        renderer.paint(&stale[frame % 2], in: bitmaps[frame % 2])
      }
    }
    return (costs, (0..<21).map { round in time { bitmaps[round % 2].copy(bitmaps[1 - round % 2]) } }.percentile(50))
  }

  /// In milliseconds of wall time, since a large frame is painted on several threads.
  static func time(_ work: () -> Void) -> Double {
    let began = Clock.now
    work()
    return (Clock.now - began) * 1000
  }
}
