/// How a buffer differs from the current frame.
package struct BufferDamage {
  /// Where it is wrong.
  private var region: Region
  /// Moved this far down, it would be wrong only in `unmatched`. At zero that has no meaning.
  private var distance: Int = 0
  private var unmatched: Region
  private var movable: Region
  private var boxes: [PixelRect] = []

  /// For a new buffer, of which nothing is right.
  package init(window: PixelRect) {
    region = Region(window: window)
    unmatched = region
    movable = region
    region.add(window)
  }

  /// Takes in a frame that the buffer has not been given.
  package mutating func add(_ damage: Region, scroll: Scroll?) {
    if let scroll {
      if distance == 0 {
        unmatched.removeAll()
        unmatched.add(region)
      }
      distance += scroll.distance
      unmatched.move(down: scroll.distance)
    }
    if distance != 0 { unmatched.add(scroll?.unmatched ?? damage) }
    region.add(damage)
  }

  /// Moves the pixels that have only scrolled, and has `paint` do the rest.
  mutating func repair(_ layer: Layer, paint: (Region) -> Void) {
    if distance != 0 { moveScrolledPixels(in: layer) }
    paint(region)
    region.removeAll()
    distance = 0
  }

  private mutating func moveScrolledPixels(in layer: Layer) {
    unmatched.add(layer.box.intersection(region.window).uncovered(byMovingDown: distance))
    region.keep(onlyIn: unmatched, puttingRestIn: &movable)
    boxes.removeAll(keepingCapacity: true)
    movable.forEachBox { boxes.append($0.intersection(layer.box).moved(x: -layer.x, y: -layer.y)) }
    // Each row must be read before it is overwritten.
    if distance > 0 { boxes.reverse() }
    for box in boxes where !box.isEmpty { layer.bitmap.copy(box, fromAbove: distance) }
  }
}
