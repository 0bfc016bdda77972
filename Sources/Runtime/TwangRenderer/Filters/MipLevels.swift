import CSampler
import TwangKit

/// The reduced copies of a texture that a mesh samples where it shrinks the content. Each side is halved separately, so
/// content that is seen at a slant stays sharp along the other side.
struct MipLevels {
  /// Between these shrinkings, a level fades into the next. They are powers of two: a factor of 1.41 and of 1.87.
  private static let fade: ClosedRange<Double> = 0.5...0.9

  private(set) var levels: [twang_level] = []
  /// The texture keeps its reductions, and so the levels' pixels, alive.
  private let texture: Texture
  private var indices: [SIMD2<Int>: Int32] = [:]
  /// For each level, the part of the full texture for which it has been computed.
  private var areas: [PixelRect] = []

  init(of texture: Texture) {
    self.texture = texture
    _ = index(across: 0, down: 0, covering: texture.box)
  }

  /// The levels for a place where a device pixel covers so many of the texture's columns and rows. They can be
  /// sampled within `area`.
  mutating func filter(columns: Double, rows: Double, area: @autoclosure () -> PixelRect) -> twang_filter {
    var filter = twang_filter(count: 1, indices: (0, 0, 0), shares: (0, 0, 0))
    guard max(columns, rows) > 2.0.squareRoot() else { return filter }
    let area = area()
    let across = Self.halvings(for: columns, of: texture.bitmap.width)
    let down = Self.halvings(for: rows, of: texture.bitmap.height)
    filter.indices.0 = index(across: across.whole, down: down.whole, covering: area)
    // Of the four levels around the wanted one, three are enough: the finest, the coarsest, and one between.
    let (more, less) = (max(across.fraction, down.fraction), min(across.fraction, down.fraction))
    func add(across: Int, down: Int, share: Double) {
      let whole = UInt32(min(share * 256, 255).rounded())
      guard whole > 1 else { return }
      let index = index(across: across, down: down, covering: area)
      if filter.count == 1 {
        (filter.indices.1, filter.shares.1) = (index, whole)
      } else {
        (filter.indices.2, filter.shares.2) = (index, whole)
      }
      filter.count += 1
    }
    let isAcross = across.fraction > down.fraction
    add(
      across: across.whole + (isAcross ? 1 : 0), down: down.whole + (isAcross ? 0 : 1),
      share: (more - less) / (1 - less))
    add(across: across.whole + 1, down: down.whole + 1, share: less)
    return filter
  }

  /// How often to halve a side of `length` pixels, and how far to fade toward halving it once more. Two pixels remain.
  private static func halvings(for shrinking: Double, of length: Int) -> (whole: Int, fraction: Double) {
    let most = Int.bitWidth - 1 - (length - 1).leadingZeroBitCount
    guard shrinking > 1 else { return (0, 0) }
    let exact = log(min(shrinking, 0x1p16)) / log(2)
    let fraction = (exact - exact.rounded(.down)).progress(from: fade.lowerBound, to: fade.upperBound)
    let whole = Int(exact) + (fraction == 1 ? 1 : 0)
    return whole >= most ? (most, 0) : (whole, fraction == 1 ? 0 : fraction)
  }

  private mutating func index(across: Int, down: Int, covering area: PixelRect) -> Int32 {
    if let known = indices[[across, down]] {
      if !areas[Int(known)].contains(area) {
        areas[Int(known)] = areas[Int(known)].union(area)
        _ = texture.reduced(across: across, down: down, covering: areas[Int(known)])
      }
      return known
    }
    let source = texture.reduced(across: across, down: down, covering: area).source
    levels.append(twang_level(texture: source, scale_x: 1 / Float(1 << across), scale_y: 1 / Float(1 << down)))
    areas.append(area)
    indices[[across, down]] = Int32(levels.count - 1)
    return Int32(levels.count - 1)
  }
}
