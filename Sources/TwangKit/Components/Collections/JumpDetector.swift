/// Tells a spot that moves along with a drag from one that the drag makes jump, as when a gap opens under a card.
///
/// Both change at the drag's steps. A spot's gain is how many pixels it moves for each pixel of the hand. A low gain is
/// movement. A high gain is a jump, unless the next step has the same gain, as the cards of a fan do.
struct JumpDetector {
  /// A step that was taken for a jump, with the animator from before it.
  private struct Doubt {
    let gain: Double
    let animator: ItemAnimator
  }

  /// Gains that differ by at most this factor count as the same.
  private static let tolerance: Double = 1.5

  private var trustedGain: Double = 1
  /// An array, so that the usual empty case takes little room.
  private var doubts: [Doubt] = []
  private var stepTime: Double = -.infinity
  private var index: Int?

  /// Moves `animator` rigidly to a spot that has moved along with the hand. It leaves a jump for the caller to spring.
  mutating func followHand(
    _ animator: inout ItemAnimator, to frame: Rect, placed placement: Placement, index: Int, in context: Context
  ) {
    let hasKeptIndex = self.index == index
    self.index = index
    let distance = animator.distance(to: frame, placed: placement)
    let step = context.environment.handStep
    guard step > 0, hasKeptIndex else {
      if distance > 0 { doubts = [] }
      return
    }
    // One step may take several layouts, of which only one moves the spot.
    guard distance > 0 || context.time != stepTime else { return }
    stepTime = context.time
    let gain = distance / step
    let doubt = doubts.popLast()
    if gain > Self.tolerance * trustedGain {
      guard let doubt, max(gain / doubt.gain, doubt.gain / gain) <= Self.tolerance else {
        doubts = [Doubt(gain: gain, animator: animator)]
        return
      }
      trustedGain = gain
      animator = doubt.animator
      animator.advance(to: context.time)
    }
    animator.follow(frame, placed: placement)
  }
}
