/// Says that a frame is the last one moved `distance` pixels down, except in `unmatched`.
package struct Scroll {
  let distance: Int
  let unmatched: Region
}

/// Finds what has only scrolled, by moving the last scene and comparing once more.
///
/// Wherever the two scenes then agree, the same items paint the same pixels. A badly chosen distance therefore costs
/// time, but never gives a wrong picture.
struct ScrollFinder {
  private var comparer: SceneComparer

  init(window: PixelRect) {
    comparer = SceneComparer(window: window)
  }

  mutating func scroll(from old: consuming [Item], to new: [Item], distance: Int) -> Scroll {
    for index in old.indices { old[index].move(down: distance) }
    comparer.compare(old, new, from: 0)
    for index in new.indices where new[index].isAnchored { comparer.addDamage(new[index].box) }
    comparer.addDamage(comparer.damage.window.uncovered(byMovingDown: distance))
    return Scroll(distance: distance, unmatched: comparer.damage)
  }
}

extension Item {
  /// Whether the item's colours stay fixed in the window when its footprint moves.
  fileprivate var isAnchored: Bool {
    switch role {
    case .pattern, .picture: true
    case .color, .clip, .opacity, .mask, .matte: false
    }
  }

  fileprivate mutating func move(down distance: Int) {
    box = box.moved(x: 0, y: distance)
    if coverageMask != nil { y += distance }
  }
}
