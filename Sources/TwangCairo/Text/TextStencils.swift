import TwangKit

/// Sets each line of text once and keeps it as a mask, to be stamped at whole device pixels in any colour.
final class TextStencils {
  enum Ink {
    case stencil(Stencil)
    /// Letters too large for a mask of their own.
    case outline(Shape)
  }

  private struct Key: Hashable {
    var line: TextLine
    var transform: Transform
  }

  private enum Entry {
    case blank
    case stencil(Stencil)
    case outline(Path, Transform)
    /// It is drawn anew for each place, and only as far as the window reaches.
    case tooLarge
  }

  private static let largestArea: Int = 1 << 24
  private static let longestSide: Int = 32767

  /// Made on first use, so that an effect without text never loads fonts.
  private lazy var typesetter: Typesetter = Typesetter()
  private var cache: Cache<Key, Entry> = Cache(budget: 0)

  var cachedBytes: Int { cache.cost }

  func ink(of line: TextLine, _ transform: Transform, in window: Box) -> Ink? {
    // The cache holds a window that is full of text.
    cache.budget = max(window.area, 256 << 10)
    var key = Key(line: line, transform: transform)
    key.transform.offset = .zero
    key.line.style.color.alpha = 1
    if !line.hasEmoji { key.line.style.color = .white }
    switch cache.value(for: key, make: { makeEntry(key) }) {
    case .blank: return nil
    case .stencil(let stencil): return .stencil(stencil)
    case .outline(let path, var placing):
      placing.offset = transform.offset
      return .outline(Shape(path: path, transform: placing))
    case .tooLarge:
      key.transform.offset = Point(transform.offset.x.rounded(), transform.offset.y.rounded())
      let set = typesetter.set(key.line, under: key.transform)
      let box = set.bounds.intersection(window)
      return box.isEmpty ? nil : .stencil(Stencil(draw(key.line, set, in: box), anchor: .window))
    }
  }

  private func makeEntry(_ key: Key) -> (value: Entry, cost: Int) {
    let cost = 768 + key.line.string.utf8.count
    guard key.line.style.size > 0 else { return (.blank, cost) }
    let set = typesetter.set(key.line, under: key.transform)
    guard set.ink.width > 0 else { return (.blank, cost) }
    if set.needsOutline {
      let path = typesetter.outline()
      return (.outline(path, set.transform), cost + 64 * path.elements.count)
    }
    let box = set.bounds
    guard box.area <= Self.largestArea, max(box.width, box.height) <= Self.longestSide else { return (.tooLarge, cost) }
    let mask = draw(key.line, set, in: box)
    return (.stencil(Stencil(mask, anchor: .nearestPixel)), cost + mask.bitmap.byteCount)
  }

  private func draw(_ line: TextLine, _ set: Typesetter.Setting, in box: Box) -> Layer {
    let bitmap = Bitmap(width: box.width, height: box.height, format: line.hasEmoji ? .color : .alpha)
    bitmap.draw(left: box.left, top: box.top) { context in
      context.apply(set.transform)
      context.use(line.style.color)
      typesetter.show(in: context)
    }
    return Layer(bitmap: bitmap, x: box.left, y: box.top)
  }
}

extension TextLine {
  /// Whether it may have glyphs with colours of their own.
  var hasEmoji: Bool {
    string.utf8.contains { $0 >= 0xE2 } && string.contains(where: \.isEmoji)
  }
}

extension Character {
  var isEmoji: Bool {
    unicodeScalars.contains { $0.value == 0xFE0F || $0.value == 0x20E3 || $0.value > 0x2100 && $0.properties.isEmoji }
  }
}
