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
    return reduction([across, down], computing: area?.halved([across, down]))
  }

  /// Takes over the reductions of `former`, which showed the same bitmap before the pixels in `changed` were repainted.
  func inheritReductions(of former: Texture, changed: PixelRect) {
    // A reduction is made from a larger one, so the larger ones are brought up to date first.
    for (halvings, old) in former.reductions.sorted(by: { $0.key.wrappedSum() < $1.key.wrappedSum() }) {
      let step = Self.lastStep(of: halvings)
      let larger = reductions[halvings &- step] ?? self
      let result = larger.half(step, in: old.bitmap)
      result.computed = old.computed
      larger.reduce(changed.halved(halvings).intersection(old.computed), by: step, into: result)
      reductions[halvings] = result
    }
    former.reductions = [:]
  }

  /// Halving both sides first touches the fewest pixels.
  private static func lastStep(of halvings: SIMD2<Int>) -> SIMD2<Int> {
    SIMD2(halvings.x >= halvings.y ? 1 : 0, halvings.y >= halvings.x ? 1 : 0)
  }

  /// Computes `area` of a reduction. Each pixel is the mean of two or four.
  private func reduce(_ area: PixelRect, by step: SIMD2<Int>, into result: Texture) {
    guard !area.isEmpty else { return }
    sample(
      area, by: Transform(scaleX: Double(1 + step.x), scaleY: Double(1 + step.y)), into: Layer(bitmap: result.bitmap))
  }

  /// `needed` is in the reduction's own pixels, and `nil` means all of them.
  private func reduction(_ halvings: SIMD2<Int>, computing needed: PixelRect?) -> Texture {
    guard halvings != .zero else { return self }
    let step = Self.lastStep(of: halvings)
    let result = reductions[halvings] ?? reduction(halvings &- step, computing: .empty).half(step)
    reductions[halvings] = result
    let wanted = needed?.intersection(result.box) ?? result.box
    let done = result.computed
    guard !wanted.isEmpty, !done.contains(wanted) else { return result }
    let whole = done.union(wanted.rounded(outTo: 32)).intersection(result.box)
    let sources = PixelRect(
      left: whole.left << step.x, top: whole.top << step.y, right: whole.right << step.x, bottom: whole.bottom << step.y
    )
    let larger = reduction(halvings &- step, computing: sources.grown(by: 1))
    for part in whole.parts(outside: done) { larger.reduce(part, by: step, into: result) }
    result.computed = whole
    return result
  }

  /// Room for the same picture with half as many columns, rows or both.
  private func half(_ step: SIMD2<Int>, in reused: Bitmap? = nil) -> Texture {
    let (x, y) = (1 + step.x, 1 + step.y)
    // The kernels need two pixels each way.
    let half = reused ?? Bitmap(width: max((bitmap.width + x - 1) / x, 2), height: max((bitmap.height + y - 1) / y, 2))
    let inner = PixelRect(
      left: (opaque.left + x - 1) / x, top: (opaque.top + y - 1) / y, right: opaque.right / x, bottom: opaque.bottom / y
    )
    return Texture(half, isPadded: isPadded, opaque: isPadded && opaque == box ? Layer(bitmap: half).box : inner)
  }
}

extension PixelRect {
  /// The same area in a reduction, with the margin that sampling needs.
  fileprivate func halved(_ halvings: SIMD2<Int>) -> PixelRect {
    PixelRect(
      left: left >> halvings.x, top: top >> halvings.y, right: right >> halvings.x, bottom: bottom >> halvings.y
    )
    .grown(by: 2)
  }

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
