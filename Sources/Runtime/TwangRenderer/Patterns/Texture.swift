import CSampler
import TwangKit

/// Pixels that can be laid on the device under any transform. Another object means other pixels.
class Texture {
  static let longestSide: Int = 16384

  let bitmap: Bitmap
  /// Whether its edges go on for ever, as an image's do within its frame. If not, it is transparent all around.
  let isPadded: Bool
  /// A part of the texture that is known to be opaque.
  let opaque: PixelRect
  /// The smaller versions that have been asked for, by how often each side was halved.
  private var reductions: [SIMD2<Int>: Texture] = [:]
  /// In a reduction, the pixels that have been computed so far.
  private var computed: PixelRect = .empty

  init(_ bitmap: Bitmap, isPadded: Bool, opaque: PixelRect) {
    self.bitmap = bitmap
    self.isPadded = isPadded
    self.opaque = opaque
  }

  var box: PixelRect { PixelRect(width: bitmap.width, height: bitmap.height) }
  var bytesOfReductions: Int { reductions.values.reduce(0) { $0 + $1.bitmap.byteCount } }

  /// The texture as the kernels take it. It is valid for as long as this object lives.
  var source: twang_texture {
    twang_texture(pixels: bitmap.row(0), width: Int32(bitmap.width), height: Int32(bitmap.height), is_padded: isPadded)
  }

  /// Writes the pixels of `area`, whose points `toSource` takes to the texture's.
  ///
  /// It counts in whole numbers from the device's corner, so a pixel is the same however the area is cut.
  func sample(_ area: PixelRect, by toSource: Transform, into layer: Layer) {
    func fixed(_ point: Point, limit: Double) -> twang_spot {
      func whole(_ value: Double) -> Int64 {
        value.isNaN ? 0 : Int64((value * 65536).clamped(to: -limit...limit).rounded())
      }
      return twang_spot(x: whole(point.x), y: whole(point.y))
    }
    let (source, kernels) = (source, twang_best_kernels())
    let step = fixed(Point(toSource.xx, toSource.yx), limit: 0x1p40)
    let down = fixed(Point(toSource.xy, toSource.yy), limit: 0x1p40)
    // Half of a 256th makes the kernel's shares round to the nearest.
    let origin = fixed(toSource.apply(to: Point(0.5, 0.5)) - Point(1, 1) * (0.5 - 1 / 512), limit: 0x1p60)
    let left = twang_spot(x: origin.x + step.x * Int64(area.left), y: origin.y + step.y * Int64(area.left))
    layer.forEachRow(of: area) { y, row in
      let start = twang_spot(x: left.x + down.x * Int64(y), y: left.y + down.y * Int64(y))
      kernels.sample(row, Int32(area.width), source, start, step)
    }
  }

  /// The columns of `area` that come wholly from its opaque part, from the top of the area to its bottom.
  func opaqueColumns(of area: PixelRect, by toSource: Transform) -> PixelRect {
    guard !opaque.isEmpty, !(isPadded && opaque == box) else { return opaque.isEmpty ? .empty : area }
    // A sample reaches half a pixel each way, and the rest is room for the kernel's rounding.
    let inner = Rect(opaque).inset(by: 0.75)
    var left = Double(area.left)
    var right = Double(area.right)
    func narrow(from start: Double, by slope: Double, to low: Double, _ high: Double) {
      if slope == 0, start >= low, start <= high { return }
      let ends = ((low - start) / slope, (high - start) / slope)
      left = max(left, slope == 0 || low > high ? .infinity : min(ends.0, ends.1))
      right = min(right, max(ends.0, ends.1))
    }
    for y in [area.top, area.bottom] {
      let start = toSource.apply(to: Point(0, Double(y)))
      narrow(from: start.x, by: toSource.xx, to: inner.x, inner.maxX)
      narrow(from: start.y, by: toSource.yx, to: inner.y, inner.maxY)
    }
    guard left < right else { return .empty }
    return PixelRect(
      left: PixelRect.whole(left.rounded(.up)), top: area.top, right: PixelRect.whole(right), bottom: area.bottom)
  }

  /// The same picture with its width and its height halved so many times.
  ///
  /// With `area`, only the pixels that are needed to sample that part of this texture are sure to be there. A warp often
  /// shrinks just a strip of a large picture.
  func reduced(across: Int, down: Int, covering area: PixelRect? = nil) -> Texture {
    guard across + down > 0 else { return self }
    let needed = area.map { area in
      PixelRect(
        left: area.left >> across, top: area.top >> down, right: area.right >> across, bottom: area.bottom >> down
      )
      .grown(by: 2)
    }
    return reduction([across, down], computing: needed)
  }

  /// `needed` is in the reduction's own pixels, and `nil` means all of them.
  private func reduction(_ halvings: SIMD2<Int>, computing needed: PixelRect?) -> Texture {
    guard halvings != .zero else { return self }
    // Halving both sides first touches the fewest pixels.
    let step = SIMD2(halvings.x >= halvings.y ? 1 : 0, halvings.y >= halvings.x ? 1 : 0)
    let result = reductions[halvings] ?? reduction(halvings &- step, computing: .empty).blankHalf(step)
    reductions[halvings] = result
    let wanted = needed?.intersection(result.box) ?? result.box
    let done = result.computed
    guard !wanted.isEmpty, !done.contains(wanted) else { return result }
    let whole = done.union(wanted.rounded(outTo: 32)).intersection(result.box)
    let sources = PixelRect(
      left: whole.left << step.x, top: whole.top << step.y, right: whole.right << step.x, bottom: whole.bottom << step.y
    )
    let larger = reduction(halvings &- step, computing: sources.grown(by: 1))
    // Each pixel is the mean of two or four.
    let toLarger = Transform(scaleX: Double(1 + step.x), scaleY: Double(1 + step.y))
    for part in whole.parts(outside: done) { larger.sample(part, by: toLarger, into: Layer(bitmap: result.bitmap)) }
    result.computed = whole
    return result
  }

  /// Room for the same picture with half as many columns, rows or both.
  private func blankHalf(_ step: SIMD2<Int>) -> Texture {
    let (x, y) = (1 + step.x, 1 + step.y)
    // The kernels need two pixels each way.
    let half = Bitmap(width: max((bitmap.width + x - 1) / x, 2), height: max((bitmap.height + y - 1) / y, 2))
    let inner = PixelRect(
      left: (opaque.left + x - 1) / x, top: (opaque.top + y - 1) / y, right: opaque.right / x, bottom: opaque.bottom / y
    )
    return Texture(half, isPadded: isPadded, opaque: isPadded && opaque == box ? Layer(bitmap: half).box : inner)
  }
}

extension PixelRect {
  /// Boxes that cover this one, except for `inner`, which is empty or lies within it.
  fileprivate func parts(outside inner: PixelRect) -> [PixelRect] {
    guard !inner.isEmpty else { return [self] }
    return [
      PixelRect(left: left, top: top, right: right, bottom: inner.top),
      PixelRect(left: left, top: inner.top, right: inner.left, bottom: inner.bottom),
      PixelRect(left: inner.right, top: inner.top, right: right, bottom: inner.bottom),
      PixelRect(left: left, top: inner.bottom, right: right, bottom: bottom),
    ].filter { !$0.isEmpty }
  }
}
