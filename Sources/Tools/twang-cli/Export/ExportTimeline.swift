import TwangKit
import TwangRuntime
import TwangWorkbench

/// An animation, to be drawn at any of its moments.
struct ExportTimeline {
  private(set) var playback: Playback
  let showsPoints: Bool
  let showsFinger: Bool
  /// The times that are exported.
  let span: ClosedRange<Double>

  /// The largest size that the effect host has at any time.
  var size: Size { playback.largestSize }

  /// Draws the frame at `time` in the top left corner.
  mutating func draw(at time: Double, in canvas: inout Canvas) {
    playback.seek(to: time)
    let effectHost = playback.effectHost
    canvas.showsPoints = showsPoints
    canvas.pane(Rect(effectHost.options.size)) { canvas in
      effectHost.draw(in: &canvas)
      if showsFinger { Overlays.drawHand(effectHost.hand, in: &canvas) }
    }
  }
}
