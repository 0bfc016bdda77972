import TwangKit
import TwangStage
import TwangWorkbench

/// An animation, to be drawn at any of its moments.
struct ExportTimeline {
  private(set) var playback: Playback
  let showsPoints: Bool
  let showsFinger: Bool
  /// The times that are exported.
  let span: ClosedRange<Double>

  /// The largest size that the stage has at any time.
  var size: Size { playback.largestSize }

  /// Draws the frame at `time` in the top left corner.
  mutating func draw(at time: Double, in canvas: inout Canvas) {
    playback.seek(to: time)
    let stage = playback.stage
    canvas.showsPoints = showsPoints
    canvas.pane(Rect(stage.options.size)) { canvas in
      stage.draw(in: &canvas)
      if showsFinger { Overlays.drawHand(stage.hand, in: &canvas) }
    }
  }
}
