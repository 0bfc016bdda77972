import TwangKit
import TwangSystem

/// Sets each text once and keeps it as a mask, to be stamped at whole device pixels in any colour.
final class TextMasks {
  enum Ink {
    case coverageMask(CoverageMask)
    /// Letters too large for a mask of their own.
    case outline(Shape)
    /// Text with emoji, in its colours and at its place, but not yet faded.
    case picture(Layer)
  }

  private struct Key: Hashable {
    let lettering: TextContent
    var transform: Transform
    let magnification: Double
  }

  private enum CachedText {
    case blank
    /// Around an anchor at the origin.
    case ink(Ink)
    /// It is drawn anew for each place, and only as far as the window reaches.
    case tooLarge
  }

  /// The most bytes of one mask or picture.
  private static let mostBytes: Int = 1 << 24
  private static let leastBudget: Int = 256 << 10
  private static let longestSide: Int = 32767
  /// Cairo 1.16 aborts if one thread drops a font just as another takes it up, as tests that run in parallel do.
  private static let fontLock = Locked(())

  private let typesetter: Typesetter
  private var cache = Cache<Key, CachedText>(budget: leastBudget)

  init(fastPaths: FastPaths = .all) {
    typesetter = Typesetter(fastPaths: fastPaths)
  }

  var cachedBytes: Int { cache.cost }

  /// Sizes the cache to hold a window that is full of text.
  func fit(_ window: PixelRect) {
    cache.budget = max(window.area, Self.leastBudget)
  }

  func ink(of lettering: TextContent, _ transform: Transform, magnification: Double = 1, in window: PixelRect) -> Ink? {
    var key = Self.key(for: lettering, transform, magnification: magnification)
    switch cache.value(for: key, make: { makeEntry(key) }) {
    case .blank: return nil
    case .ink(.coverageMask(let coverageMask)): return .coverageMask(coverageMask)
    case .ink(.picture(let layer)):
      return .picture(layer.moved(x: PixelRect.nearest(transform.offset.x), y: PixelRect.nearest(transform.offset.y)))
    case .ink(.outline(var shape)):
      shape.transform.offset = transform.offset
      return .outline(shape)
    case .tooLarge:
      key.transform.offset = Point(transform.offset.x.rounded(), transform.offset.y.rounded())
      let setting = typesetter.set(key.lettering, under: key.transform, magnification: key.magnification)
      let box = setting.bounds.intersection(window)
      return box.isEmpty ? nil : draw(key.lettering, setting, in: box, anchor: .window).ink
    }
  }

  /// A box around its ink, or `nil` if that is too large for a mask.
  func bounds(of lettering: TextContent, _ transform: Transform, magnification: Double) -> PixelRect? {
    let key = Self.key(for: lettering, transform, magnification: magnification)
    let x = PixelRect.nearest(transform.offset.x)
    let y = PixelRect.nearest(transform.offset.y)
    return switch cache.value(for: key, make: { makeEntry(key) }) {
    case .blank: .empty
    case .ink(.coverageMask(let coverageMask)): coverageMask.bounds.moved(x: x, y: y)
    case .ink(.picture(let layer)): layer.box.moved(x: x, y: y)
    case .ink(.outline), .tooLarge: nil
    }
  }

  private static func key(for lettering: TextContent, _ transform: Transform, magnification: Double) -> Key {
    var color = lettering.hasEmoji ? lettering.style.color : .white
    color.alpha = 1
    return Key(lettering: lettering.colored(color), transform: transform.linear, magnification: magnification)
  }

  private func makeEntry(_ key: Key) -> (value: CachedText, cost: Int) {
    let cost = 768 + key.lettering.string.utf8.count
    guard key.lettering.style.size > 0 else { return (.blank, cost) }
    let setting = typesetter.set(key.lettering, under: key.transform, magnification: key.magnification)
    guard setting.ink.width > 0, setting.transform.isInvertible, setting.transform.isFinite else {
      return (.blank, cost)
    }
    if setting.needsOutline {
      let path = setting.glyphs.outline()
      return (.ink(.outline(Shape(path: path, transform: setting.transform))), cost + 64 * path.elements.count)
    }
    let box = setting.bounds
    guard !box.isEmpty else { return (.blank, cost) }
    let bytes = box.area * (key.lettering.hasEmoji ? 4 : 1)
    guard bytes <= Self.mostBytes, max(box.width, box.height) <= Self.longestSide else { return (.tooLarge, cost) }
    let drawn = draw(key.lettering, setting, in: box, anchor: .nearestPixel)
    return (.ink(drawn.ink), cost + drawn.bytes)
  }

  private func draw(_ lettering: TextContent, _ setting: TextSetting, in box: PixelRect, anchor: CoverageMask.Anchor)
    -> (
      ink: Ink, bytes: Int
    )
  {
    let hasEmoji = lettering.hasEmoji
    let bitmap = Bitmap(width: box.width, height: box.height, format: hasEmoji ? .color : .alpha)
    Self.fontLock.withLock { _ in
      bitmap.draw(left: box.left, top: box.top) { context in
        context.apply(setting.transform)
        context.use(lettering.style.color)
        setting.glyphs.show(in: context)
      }
    }
    let layer = Layer(bitmap: bitmap, x: box.left, y: box.top)
    return (hasEmoji ? .picture(layer) : .coverageMask(CoverageMask(layer, anchor: anchor)), bitmap.byteCount)
  }
}
