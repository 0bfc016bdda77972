import CCairo
import Foundation

/// A picture to examine: a screenshot, a composed surface or an exported file.
package struct Frame: Equatable, CustomStringConvertible {
  package let width: Int
  package let height: Int
  /// Blue, green, red and a fourth byte that is not looked at.
  package var bytes: [UInt8]

  package init(width: Int, height: Int, bytes: [UInt8]) {
    self.width = width
    self.height = height
    self.bytes = bytes
  }

  /// Reads a file, and averages each square of `factor` pixels a side.
  package init(png path: String, shrunkBy factor: Int = 1) throws {
    let file = cairo_image_surface_create_from_png(path)
    defer { cairo_surface_destroy(file) }
    width = Int(cairo_image_surface_get_width(file)) / factor
    height = Int(cairo_image_surface_get_height(file)) / factor
    let surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(width), Int32(height))
    defer { cairo_surface_destroy(surface) }
    let cairo = cairo_create(surface)
    cairo_scale(cairo, 1 / Double(factor), 1 / Double(factor))
    cairo_set_source_surface(cairo, file, 0, 0)
    cairo_paint(cairo)
    cairo_destroy(cairo)
    guard width > 0, let data = cairo_image_surface_get_data(surface) else { throw RigError("cannot read \(path)") }
    bytes = Array(UnsafeBufferPointer(start: data, count: width * height * 4))
  }

  package var description: String { "a \(width)x\(height) frame" }

  /// The colour of a pixel as 0xRRGGBB.
  package subscript(x: Int, y: Int) -> Int {
    let index = (y * width + x) * 4
    return Int(bytes[index + 2]) << 16 | Int(bytes[index + 1]) << 8 | Int(bytes[index])
  }

  /// The mean of each square of `factor` pixels a side.
  package func shrunk(by factor: Int) -> Frame {
    var small = Frame(width: width / factor, height: height / factor, bytes: [])
    var sums = [Int](repeating: 0, count: small.width * small.height * 4)
    for y in 0..<small.height * factor {
      for byte in 0..<small.width * factor * 4 {
        sums[(y / factor * small.width + byte / 4 / factor) * 4 + byte % 4] += Int(bytes[y * width * 4 + byte])
      }
    }
    small.bytes = sums.map { UInt8($0 / (factor * factor)) }
    return small
  }

  /// The y just below the lowest pixel of `color` in a column, which is where a header of that colour ends.
  package func edge(of color: Int = 0x394359, at x: Int) -> Int {
    (0..<height).last { self[x, $0] == color }.map { $0 + 1 } ?? 0
  }

  /// The x just right of the last pixel of `color` in a row.
  package func rightEdge(of color: Int, at y: Int) -> Int {
    (0..<width).last { self[$0, y] == color }.map { $0 + 1 } ?? 0
  }

  package func count(of color: Int, columns: Range<Int>, rows: Range<Int>) -> Int {
    rows.reduce(0) { total, y in total + columns.count { self[$0, y] == color } }
  }

  /// The share of the pixels in which a channel differs by more than `tolerance`; 1 for another size.
  package func difference(from other: Frame, tolerance: Int = 0) -> Double {
    guard width == other.width, height == other.height else { return 1 }
    var count = 0
    bytes.withUnsafeBufferPointer { own in
      other.bytes.withUnsafeBufferPointer { theirs in
        guard let a = own.baseAddress, let b = theirs.baseAddress else { return }
        for row in stride(from: 0, to: own.count, by: width * 4) where memcmp(a + row, b + row, width * 4) != 0 {
          var i = row
          while i < row + width * 4 {
            let blue = Int(a[i]) - Int(b[i])
            let green = Int(a[i + 1]) - Int(b[i + 1])
            let red = Int(a[i + 2]) - Int(b[i + 2])
            if abs(blue) > tolerance || abs(green) > tolerance || abs(red) > tolerance { count += 1 }
            i += 4
          }
        }
      }
    }
    return Double(count) / Double(width * height)
  }

  /// How many pixels of either picture have no likeness within one pixel in the other. Edges may differ, but no mark,
  /// however thin, can be missing.
  package func strayPixels(against other: Frame, tolerance: Int) -> Int {
    guard width == other.width, height == other.height else { return width * height }
    var count = 0
    for y in 0..<height {
      let row = y * width * 4..<(y + 1) * width * 4
      guard bytes[row] != other.bytes[row] else { continue }
      for x in 0..<width where self[x, y] != other[x, y] {
        if !explains(other, x, y, tolerance) || !other.explains(self, x, y, tolerance) { count += 1 }
      }
    }
    return count
  }

  private func explains(_ other: Frame, _ x: Int, _ y: Int, _ tolerance: Int) -> Bool {
    for channel in 0..<3 {
      let value = Int(other.bytes[(y * width + x) * 4 + channel])
      if abs(value - Int(bytes[(y * width + x) * 4 + channel])) <= tolerance { continue }
      let around = (max(y - 1, 0)...min(y + 1, height - 1)).flatMap { row in
        (max(x - 1, 0)...min(x + 1, width - 1)).map { Int(bytes[(row * width + $0) * 4 + channel]) }
      }
      if around.allSatisfy({ $0 < value - tolerance }) || around.allSatisfy({ $0 > value + tolerance }) { return false }
    }
    return true
  }
}
