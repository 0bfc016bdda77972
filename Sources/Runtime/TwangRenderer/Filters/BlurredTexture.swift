import CSampler
import TwangKit

/// A Gaussian blur of a texture whose edges go on for ever.
///
/// A wide blur is done on a reduced copy, which is enlarged again when it is sampled. So the cost falls as the blur widens.
struct BlurredTexture {
  /// The picture is halved until the deviation is below twice this many of its pixels.
  private static let leastDeviation: Double = 1.4

  let texture: Texture
  /// In the original's pixels.
  let deviation: Double
  let toOriginal: Transform

  init(_ original: Texture, deviation: Double) {
    self.deviation = deviation
    var halvings = 0
    while deviation >= 2 * Self.leastDeviation * Double(1 << halvings) { halvings += 1 }
    let cell = Double(1 << halvings)
    toOriginal = Transform(scaleX: cell, scaleY: cell)
    let reduced = original.reduced(across: halvings, down: halvings)
    // Averaging over a cell, and later mixing between cells, already blur by 1/12 and 1/6.
    let weights = Self.weights(variance: deviation * deviation / (cell * cell) - (halvings > 0 ? 0.25 : 0))
    let reach = weights.count - 1
    guard reach > 0 else {
      texture = reduced
      return
    }
    let inner = reduced.opaque
    let opaque = PixelRect(
      left: inner.left == 0 ? 0 : inner.left + reach, top: inner.top == 0 ? 0 : inner.top + reach,
      right: inner.right == reduced.box.right ? inner.right : inner.right - reach,
      bottom: inner.bottom == reduced.box.bottom ? inner.bottom : inner.bottom - reach)
    texture = Texture(
      Self.convolve(reduced.bitmap, by: weights), isPadded: true, opaque: opaque.isEmpty ? .empty : opaque)
  }

  /// Half of a kernel that adds up to 65,536, from its centre outward.
  private static func weights(variance: Double) -> [UInt32] {
    // A sampled Gaussian would be too narrow below this variance. Three taps can have any such variance exactly.
    var outer = [variance / 2]
    if variance > 0.36 {
      let reach = Int((Blur.extent * variance.squareRoot()).rounded(.up))
      let bell = (1...reach).map { exp(-Double($0 * $0) / (2 * variance)) }
      let sum = 1 + 2 * bell.reduce(0, +)
      outer = bell.map { $0 / sum }
    }
    let whole = outer.map { UInt32(($0 * 65536).rounded()) }.filter { $0 > 0 }
    return [65536 - 2 * whole.reduce(0, +)] + whole
  }

  private static func convolve(_ source: Bitmap, by weights: [UInt32]) -> Bitmap {
    let kernels = twang_best_kernels()
    let (width, height, reach) = (source.width, source.height, weights.count - 1)
    let line = Bitmap(width: width + 2 * reach, height: 1)
    // The rows after the first pass, with the first and the last repeated.
    let across = Bitmap(width: width, height: height + 2 * reach)
    for y in 0..<across.height {
      let row = source.row(min(max(y - reach, 0), height - 1))
      line.row(0).update(repeating: row[0], count: reach)
      (line.row(0) + reach).update(from: row, count: width)
      (line.row(0) + reach + width).update(repeating: row[width - 1], count: reach)
      kernels.convolve(across.row(y), line.row(0) + reach, Int32(width), 1, weights, Int32(reach))
    }
    let result = Bitmap(width: width, height: height)
    for y in 0..<height {
      kernels.convolve(result.row(y), across.row(y + reach), Int32(width), Int32(width), weights, Int32(reach))
    }
    withExtendedLifetime((line, across, source)) {}
    return result
  }
}
