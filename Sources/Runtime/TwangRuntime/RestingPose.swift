import TwangKit

/// The scales and rotations with which a part drew when it was last at rest. Any other scale or rotation comes from
/// motion since then.
///
/// The pose depends only on events, so a frame is the same whichever frames were drawn before it.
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

  /// Whether the part drew with `distortion` at rest. The part is drawn lazily, on the first call, because most motions
  /// never ask.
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
