import TwangKit
import TwangRuntime
import TwangStrings

extension Workbench {
  /// Draws the frame for `time`, with a drag or a pinch where it is at `handTime`.
  package func draw(in canvas: inout Canvas, at time: Double, handTime: Double) {
    advance(to: time)
    let effectHandTime = timeScale.effectTime(handTime)
    isDirty = live.isHandMoving(at: effectHandTime) || inspector?.partHost.isHandMoving(at: handTime) == true
    // Fast path for the usual case, in which only the live effect is shown.
    guard replay != nil || inspector != nil || hasOverlay else {
      canvas.showsPoints = showsPoints
      live.draw(in: &canvas, handTime: effectHandTime)
      return
    }
    let effectHost = replay?.playback.resampledHost ?? live.resampled(at: effectHandTime)
    let layout = layout
    canvas.measurer = live.measurer
    // A file is replayed at its own size, whatever the window's.
    let isFitted = effectHost.options.size == layout.effectArea.size
    if !isFitted { canvas.fill(layout.effectArea, Theme.well) }
    let spare = Point(
      layout.effectArea.width - effectHost.options.size.width, layout.effectArea.height - effectHost.options.size.height
    )
    let origin = Point(max(spare.x / 2, 0).rounded(), max(spare.y / 2, 0).rounded())
    canvas.pane(
      Rect(x: origin.x, y: origin.y, width: effectHost.options.size.width, height: effectHost.options.size.height)
    ) {
      if !isFitted { $0.fill($0.bounds, .white) }
      $0.showsPoints = showsPoints
      effectHost.draw(in: &$0)
      if replay != nil, replay?.purpose != .file { Overlays.drawHand(effectHost.hand, in: &$0) }
    }
    // The frame time runs ahead of input that has yet to arrive. The inspector is updated 0.1 s in the past, so that
    // this input keeps its own timestamps.
    updateInspector(at: time - 0.1)
    inspector?.advance(to: time)
    inspector?.partHost.draw(in: &canvas, handTime: handTime)
    if hasOverlay { drawOverlays(in: &canvas) }
  }

  private var hasOverlay: Bool {
    complaint != nil || activity != nil || notice != nil || showsKeys || replay?.isPaused == true
  }

  private func drawOverlays(in canvas: inout Canvas) {
    canvas.pane(layout.uncovered) { canvas in
      if let complaint { Overlays.drawComplaint(complaint, in: &canvas) }
      if let activity { Overlays.drawActivity(activity, in: &canvas) }
      if let text = notice?.text {
        Overlays.drawNotice(text, in: &canvas)
      } else if let replay, replay.isPaused, inspector == nil {
        Overlays.drawNotice("Paused at \(replay.playhead.fixed(2)) s", in: &canvas)
      }
    }
    if showsKeys { Overlays.drawKeys(of: live, hasTools: hasTools, in: &canvas) }
  }
}
