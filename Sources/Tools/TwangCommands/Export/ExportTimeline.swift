import TwangKit
import TwangRenderer
import TwangRuntime
import TwangWorkbench

/// An animation, to be drawn at any of its moments.
struct ExportTimeline {
  private(set) var playback: Playback
  let images: ImageFiles
  let showsPoints: Bool
  let showsFinger: Bool
  /// The times that are exported.
  let span: ClosedRange<Double>

  /// The largest size that the effect host has at any time.
  var size: Size { playback.largestSize }

  /// Draws the frame at `time` in the top left corner.
  mutating func draw(at time: Double, in canvas: inout Canvas) {
    playback.seek(to: time)
    let effectHost = playback.resampledHost
    canvas.showsPoints = showsPoints
    // A window that is resized leaves some of the picture empty, which must not glare in the dark theme.
    if effectHost.options.size != size, effectHost.options.appearance.isDark { canvas.fill(Rect(size), .black) }
    canvas.pane(Rect(effectHost.options.size)) { canvas in
      canvas.fill(canvas.bounds, .white)
      effectHost.draw(in: &canvas)
      if showsFinger { Overlays.drawHand(effectHost.hand, in: &canvas) }
    }
  }
}
