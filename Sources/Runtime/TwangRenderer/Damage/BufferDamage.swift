/// How a buffer differs from the current frame.
package struct BufferDamage {
  /// The pixels that are out of date.
  private var region: Region
  /// If the buffer's pixels were moved down by `distance` rows, only `unmatched` would be out of date. Zero means that
  /// there is no scroll to apply.
  private var distance: Int = 0
  private var unmatched: Region
  private var movable: Region
  private var boxes: [PixelRect] = []

  /// Creates the damage of a new buffer, in which every pixel is out of date.
  package init(window: PixelRect) {
    region = Region(window: window)
    unmatched = region
    movable = region
    region.add(window)
  }

  /// Accumulates the damage of a frame that was not painted into this buffer.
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
