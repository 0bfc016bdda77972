import TwangSystem
import Wayland

/// Paces drawing by `wl_surface.frame`, with at most one callback outstanding. No timer is involved.
final class DisplayLink {
  /// Presentation feedback costs a wake-up, and the display's timing changes slowly, so only some frames request it.
  private static let framesBetweenSamples: Int = 30

  private let surface: WlSurface
  private unowned let globals: Globals
  private var callback: WlCallback?
  private var feedback: WpPresentationFeedback?
  private var vsyncPredictor = VsyncPredictor()
  private var framesUntilSample: Int = 0
  /// The time at which the last frame was drawn, if it was part of a running animation.
  private var previousFrame: Double?

  init(surface: WlSurface, globals: Globals) {
    self.surface = surface
    self.globals = globals
  }

  var isWaiting: Bool { callback != nil }

  /// How long from `now` until a frame that is begun now will be seen.
  func lead(at now: Double) -> Double { vsyncPredictor.presentationTime(ofFrameBegunAt: now) - now }

  func missedFrames(at now: Double) -> Int {
    defer { previousFrame = nil }
    return previousFrame.map { vsyncPredictor.missedFrames(in: now - $0) } ?? 0
  }

  /// Requests a frame callback for the frame that is about to be committed.
  func request(at began: Double, isAnimating: Bool) {
    previousFrame = isAnimating ? began : nil
    if callback == nil {
      callback = surface.frame()
      callback?.onEvent = { [unowned self] _ in callback = nil }
    }
    framesUntilSample -= 1
    guard framesUntilSample <= 0, feedback == nil else { return }
    framesUntilSample = Self.framesBetweenSamples
    feedback = globals.presentation?.feedback(surface: surface)
    feedback?.onEvent = { [unowned self] in handle($0, began: began) }
  }

  private func handle(_ event: WpPresentationFeedback.Event, began: Double) {
    if case .syncOutput = event { return }
    feedback = nil
    guard case .presented(let high, let low, let nanoseconds, let refresh, _, _, _) = event,
      let theirNow = globals.presentationClock.flatMap(Clock.read)
    else { return }
    let shown = Double(UInt64(high) << 32 | UInt64(low)) + Double(nanoseconds) / 1e9 - theirNow + Clock.now
    vsyncPredictor.observe(begun: began, shown: shown, period: Double(refresh) / 1e9)
  }
}
