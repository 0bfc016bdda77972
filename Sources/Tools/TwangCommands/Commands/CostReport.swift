import TwangCheck
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem

/// What `twang check` says of the cost of an effect's frames.
struct CostReport {
  /// The advice needs its frames kept in memory, so their number is limited.
  private static let mostAdvisedFrames: Int = 600

  let summary: String
  let advice: String?

  init(of playback: Playback, pulse: () -> Void) {
    var playback = playback
    let offscreen = OffscreenImage()
    var sharp: [FrameAdvice.Frame] = []
    let costs = (0...Int(min(playback.endTime, 60) * 60)).map { frame in
      pulse()
      var list: DisplayList = []
      let own = Self.milliseconds {
        playback.seek(to: Double(frame) / 60)
        list = playback.effectHost.displayList()
      }
      if frame < Self.mostAdvisedFrames { sharp.append((playback.effectHost.displayList(scale: 2), own)) }
      return own + Self.milliseconds { offscreen.show(list, size: playback.effectHost.options.size, scale: 1) }
    }.sorted()
    let size = playback.effectHost.options.size
    func render(_ lists: [DisplayList]) -> [Double] {
      let offscreen = OffscreenImage()
      return lists.map { list in
        pulse()
        return Self.milliseconds { offscreen.show(list, size: size, scale: 2) }
      }
    }
    // No display is large enough to show a larger window at scale 2.
    advice = max(size.width, size.height) <= 2560 ? FrameAdvice.advice(on: sharp, render: render) : nil
    summary =
      "a frame at \(size.text) costs \(costs[costs.count / 2].fixed(2)) ms, "
      + "or \(costs[costs.count * 95 / 100].fixed(2)) ms at the 95th percentile"
  }

  private static func milliseconds(_ work: () -> Void) -> Double {
    let began = Clock.processorTime
    work()
    return (Clock.processorTime - began) * 1000
  }
}
