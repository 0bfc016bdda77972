import CCairo
import CPixman
import Glibc
import TwangKit
import TwangStrings

/// A block of pixels that Cairo draws into and pixman composites.
package final class Bitmap {
  enum Format {
    case color, alpha
  }

  package let width: Int
  package let height: Int
  let format: Format
  let image: OpaquePointer
  private let stride: Int
  private let pixels: UnsafeMutableRawPointer
  /// It is `nil` if the pixels are borrowed.
  private let memory: PixelMemory?

  /// Wraps ARGB memory that the caller keeps alive, such as a shared buffer.
  package convenience init(width: Int, height: Int, pixels: UnsafeMutableRawPointer) {
    self.init(width: width, height: height, format: .color, borrowing: pixels)
  }

  /// Creates a transparent bitmap.
  package convenience init(width: Int, height: Int) {
    self.init(width: width, height: height, format: .color)
  }

  init(
    width: Int, height: Int, format: Format, borrowing: UnsafeMutableRawPointer? = nil, prefersHugePages: Bool = false
  ) {
    self.width = width
    self.height = height
    self.format = format
    stride = format == .color ? width * 4 : (width + 3) & ~3
    let code = format == .color ? PIXMAN_a8r8g8b8 : PIXMAN_a8
    memory = borrowing == nil ? PixelMemory(byteCount: height * stride, prefersHugePages: prefersHugePages) : nil
    guard let pixels = borrowing ?? memory?.start,
      let image = pixman_image_create_bits(
        code, Int32(width), Int32(height), pixels.assumingMemoryBound(to: UInt32.self), Int32(stride))
    else { fatalError("out of memory for \(width)x\(height) pixels") }
    self.pixels = pixels
    self.image = image
    // pixman finishes setting up an image at its first use, which must not happen on two threads at once.
    pixman_image_composite32(PIXMAN_OP_DST, image, nil, image, 0, 0, 0, 0, 0, 0, 0, 0)
  }

  deinit {
    pixman_image_unref(image)
  }

  /// One repeating pixel: a solid colour that changes without allocating.
  static func solid() -> Bitmap {
    let bitmap = Bitmap(width: 1, height: 1)
    pixman_image_set_repeat(bitmap.image, PIXMAN_REPEAT_NORMAL)
    return bitmap
  }

  var byteCount: Int { stride * height }

  /// The pixels row by row, each as blue, green, red and alpha.
  package var bytes: [UInt8] { Array(UnsafeRawBufferPointer(start: pixels, count: byteCount)) }

  /// The mean red, green and blue of each whole square of `side` pixels, row by row.
  package func meanColors(ofSquares side: Int) -> [SIMD3<Int32>] {
    precondition(side <= 16, "the sum of a channel must fit in 16 bits")
    var means: [SIMD3<Int32>] = []
    for top in Swift.stride(from: 0, through: height - side, by: side) {
      for left in Swift.stride(from: 0, through: width - side, by: side) {
        var redAndBlue: UInt32 = 0
        var green: UInt32 = 0
        for y in top..<top + side {
          let pixels = row(y) + left
          for x in 0..<side {
            redAndBlue &+= pixels[x] & 0xFF_00FF
            green &+= pixels[x] & 0xFF00
          }
        }
        let sums = SIMD3(Int32(redAndBlue >> 16), Int32(green >> 8), Int32(redAndBlue & 0xFFFF))
        means.append(sums / Int32(side * side))
      }
    }
    return means
  }

  func setFirstPixel(_ pixel: Pixel) {
    pixels.storeBytes(of: pixel.bits, as: UInt32.self)
  }

  /// Copies all of `other`, which has the same size.
  package func copy(_ other: Bitmap) {
    pixels.copyMemory(from: other.pixels, byteCount: min(byteCount, other.byteCount))
  }

  /// Copies into `box` the pixels that lie `distance` rows above it. Both lie inside.
  func copy(_ box: PixelRect, fromAbove distance: Int) {
    for row in 0..<box.height {
      let y = distance > 0 ? box.bottom - 1 - row : box.top + row
      let target = pixels + y * stride + box.left * 4
      target.copyMemory(from: target - distance * stride, byteCount: box.width * 4)
    }
  }

  /// Sets the pixels of `box`, which lies inside.
  func fill(_ box: PixelRect, with pixel: Pixel) {
    let words = pixels.assumingMemoryBound(to: UInt32.self)
    let row = stride / 4
    let filled = pixman_fill(
      words, Int32(row), 32, Int32(box.left), Int32(box.top), Int32(box.width), Int32(box.height), pixel.bits)
    guard filled == 0 else { return }
    for y in box.top..<box.bottom { (words + y * row + box.left).update(repeating: pixel.bits, count: box.width) }
  }

  /// Keeps each pixel of a mask within that of `limit`, a mask of the same size, and moves it a share of the way there.
  @inline(__always)
  func raise(toward limit: Bitmap, by share: (_ x: Int, _ y: Int) -> Double) {
    let own = pixels.assumingMemoryBound(to: UInt8.self)
    let theirs = limit.pixels.assumingMemoryBound(to: UInt8.self)
    for y in 0..<height {
      for x in 0..<width {
        let index = y * stride + x
        let high = theirs[index]
        let low = min(own[index], theirs[index])
        own[index] = high == 0 ? 0 : low + UInt8(Double(high - low) * share(x, y) + 0.5)
      }
    }
  }

  /// Gives `body` each row of a mask in turn.
  @inline(__always)
  func forEachRow(_ body: (_ y: Int, UnsafeMutablePointer<UInt8>) -> Void) {
    for y in 0..<height { body(y, pixels.assumingMemoryBound(to: UInt8.self) + y * stride) }
  }

  /// The first pixel of a row of colours. The rows have no gaps.
  func row(_ y: Int) -> UnsafeMutablePointer<UInt32> { (pixels + y * stride).assumingMemoryBound(to: UInt32.self) }

  /// Lets Cairo draw here, with the top left pixel at (`left`, `top`) of its coordinates.
  func draw(left: Int = 0, top: Int = 0, _ body: (CairoContext) -> Void) {
    withSurface { surface in
      let context = CairoContext(surface: surface)
      cairo_translate(context.pointer, -Double(left), -Double(top))
      body(context)
    }
  }

  /// Paints the bitmap with Cairo, its top left corner at `origin`.
  func paint(at origin: Point, in context: CairoContext) {
    withSurface { surface in
      cairo_set_source_surface(context.pointer, surface, origin.x, origin.y)
      cairo_paint(context.pointer)
    }
  }

  /// The bitmap, taken as opaque, as the bytes of a PNG file.
  package func png() throws(Problem) -> [UInt8] {
    try CairoOutput.collect { write, output in
      withSurface(opaque: true) { cairo_surface_write_to_png_stream($0, write, output) }
    }
  }

  private func withSurface<Result>(opaque: Bool = false, _ body: (OpaquePointer?) -> Result) -> Result {
    let colorCode = opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32
    let code = format == .alpha ? CAIRO_FORMAT_A8 : colorCode
    let surface = cairo_image_surface_create_for_data(
      pixels.assumingMemoryBound(to: UInt8.self), code, Int32(width), Int32(height), Int32(stride))
    defer {
      cairo_surface_finish(surface)
      cairo_surface_destroy(surface)
    }
    return body(surface)
  }
}
