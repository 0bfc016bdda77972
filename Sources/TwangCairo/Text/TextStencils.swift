import TwangKit

/// Sets each line of text once and keeps it as a mask, to be stamped at whole device pixels in any colour.
final class TextStencils {
  private struct Key: Hashable {
    var line: TextLine
    var transform: Transform
  }

  private static let largestArea: Int = 1 << 24

  /// Made on first use, so that an effect without text never loads fonts.
  private lazy var typesetter: Typesetter = Typesetter()
  private var cache: Cache<Key, Stencil?> = Cache(budget: 0)

  var count: Int { cache.count }

  /// Sizes the cache to hold a window that is full of text.
  func fit(_ window: Box) {
    cache.budget = max(window.area, 256 << 10)
  }

  func stencil(for line: TextLine, _ transform: Transform) -> Stencil? {
    var key = Key(line: line, transform: transform)
    key.transform.offset = .zero
    let hasEmoji = Self.hasEmoji(line.string)
    if !hasEmoji { key.line.style.color = .white }
    return cache.value(for: key) {
      let entry = draw(key, inColor: hasEmoji)
      return (entry, 768 + line.string.utf8.count + (entry?.bounds.area ?? 0) * (hasEmoji ? 4 : 1))
    }
  }

  private func draw(_ key: Key, inColor: Bool) -> Stencil? {
    // Text is set at its size on the device, where hinting works; only a turn or a squeeze is left to the matrix.
    let scale = Point(key.transform.xy, key.transform.yy).length
    let rest = Transform(scaleX: 1 / scale, scaleY: 1 / scale).then(key.transform)
    let ink = typesetter.set(key.line, scale: scale)
    let box = Shape(path: Path(ink), transform: rest).bounds
    guard ink.width > 0, box.area <= Self.largestArea, max(box.width, box.height) < 32768 else { return nil }
    let bitmap = Bitmap(width: box.width, height: box.height, format: inColor ? .color : .alpha)
    bitmap.draw(left: box.left, top: box.top) { context in
      context.apply(rest)
      context.use(key.line.style.color)
      typesetter.show(in: context)
    }
    return Stencil(Layer(bitmap: bitmap, x: box.left, y: box.top), anchor: .nearestPixel)
  }

  private static func hasEmoji(_ string: String) -> Bool {
    string.utf8.contains { $0 >= 0xE2 }
      && string.unicodeScalars.contains { $0.value == 0xFE0F || $0.value > 0x2100 && $0.properties.isEmoji }
  }
}
