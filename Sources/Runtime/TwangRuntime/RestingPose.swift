import TwangKit

/// The scales and turns with which a part drew when it last rested. Any other belongs to the motion since then.
///
/// It follows from the events alone, so a frame is still the same whichever frames were drawn before it.
final class RestingPose {
  private var part: (any Part)?
  private var context: Context
  private var distortions: Set<Transform> = []

  init(of part: any Part, in context: Context) {
    self.part = part
    self.context = context
    // The outbox may hold a report of what was typed.
    self.context.outbox = Outbox()
  }

  /// The part is drawn only when this is first asked, and most motions never ask.
  func has(_ distortion: Transform) -> Bool {
    if let part = part.take() {
      var canvas = Canvas(size: context.size)
      canvas.beginWindow(in: context)
      canvas.isChanging = { [unowned self] in
        distortions.insert($0)
        return false
      }
      part.draw(in: &canvas)
    }
    return distortions.contains(distortion)
  }
}
