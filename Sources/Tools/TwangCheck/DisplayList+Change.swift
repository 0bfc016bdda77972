import TwangKit

extension DisplayList {
  /// The most pixels that a single difference counts for. Without a limit, a cut from one picture to another would be
  /// given all the frames.
  private static let largestStep: Double = 12

  /// How much this picture differs from `earlier`, roughly as the number of pixels that its points have moved.
  ///
  /// Each point of an outline that bends counts. A move or a fade counts once, however many things share it.
  package func change(from earlier: DisplayList) -> Double {
    guard self != earlier else { return 0 }
    var partners = Dictionary(grouping: earlier.reversed(), by: \.form)
    var bending = 0.0
    var moving = 0.0
    for command in self {
      guard let old = partners[command.form]?.popLast(), command.isFinite, old.isFinite else {
        moving = Self.largestStep
        continue
      }
      guard old != command else { continue }
      let steps = zip(command.numbers, old.numbers).map { Swift.min(abs($0 - $1), Self.largestStep) }
      if command.path == old.path {
        moving = Swift.max(moving, steps.max() ?? 0, command.fading(from: old))
      } else if command.path?.elements.count == old.path?.elements.count {
        bending += steps.reduce(0, +)
      } else {
        bending += Self.largestStep
      }
    }
    return bending + 3 * moving
  }
}

extension Command {
  /// A whole fade counts as a move of 60 pixels.
  fileprivate func fading(from old: Command) -> Double { Swift.min(60 * abs(opacity - old.opacity), 12) }

  private var opacity: Double {
    switch operation {
    case .rect(_, .color(let color)), .fill(_, .color(let color)), .stroke(_, _, .color(let color)): color.alpha
    case .opacity(let opacity): opacity
    default: 1
    }
  }
}
