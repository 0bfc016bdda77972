import CSampler
import TwangKit

/// A texture as it is seen through glass.
final class Lens {
  /// For each pixel of a row, the place in the texture that it shows, in 256ths of a pixel.
  private struct Places {
    var xs: [Float]
    var ys: [Float]

    init(count: Int) {
      xs = Array(repeating: 0, count: count)
      ys = xs
    }
  }

  private let field: RefractionField
  private let texture: Texture
  /// From device pixels to the texture's.
  private let toTexture: Transform

  init(_ field: RefractionField, over texture: Texture, toTexture: Transform) {
    self.field = field
    self.texture = texture
    self.toTexture = toTexture
  }

  var isOpaque: Bool { texture.opaque == texture.box }

  /// Replaces the pixels of `area`. Within a cell, the places that they show are interpolated.
  func shade(_ area: PixelRect, into layer: Layer) {
    let size = RefractionField.cellSize
    let columns = area.left / size...(area.right - 1) / size
    let kernels = twang_best_kernels()
    var level = twang_level(texture: texture.source, scale_x: 1, scale_y: 1)
    var band: (row: Int, upper: Places, lower: Places)?
    var shown = Places(count: columns.count * size)
    layer.forEachRow(of: area) { y, pixels in
      let row = min(max(y / size, field.cells.top), field.cells.bottom - 1)
      if band?.row != row {
        let upper = band?.row == row - 1 ? band?.lower : nil
        band = (row, upper ?? places(inRow: row, columns: columns), places(inRow: row + 1, columns: columns))
      }
      guard let band else { return }
      let down = (Float(y - row * size) + 0.5) / Float(size)
      Self.mix(band.upper.xs, with: band.lower.xs, by: down, into: &shown.xs)
      Self.mix(band.upper.ys, with: band.lower.ys, by: down, into: &shown.ys)
      let skipped = area.left - columns.lowerBound * size
      shown.xs[skipped...].withUnsafeBufferPointer { xs in
        shown.ys[skipped...].withUnsafeBufferPointer { ys in
          kernels.gather(pixels, Int32(area.width), &level, xs.baseAddress, ys.baseAddress)
        }
      }
    }
  }

  /// The places for each pixel along the top of a row of cells.
  private func places(inRow row: Int, columns: ClosedRange<Int>) -> Places {
    let size = RefractionField.cellSize
    func corner(_ column: Int) -> Point {
      toTexture.apply(to: field.source(column: min(max(column, field.cells.left), field.cells.right), row: row)) * 256
    }
    var places = Places(count: columns.count * size)
    var left = corner(columns.lowerBound)
    for (index, column) in columns.enumerated() {
      let right = corner(column + 1)
      for pixel in 0..<size {
        let across = (Double(pixel) + 0.5) / Double(size)
        places.xs[index * size + pixel] = Float(left.x + (right.x - left.x) * across)
        places.ys[index * size + pixel] = Float(left.y + (right.y - left.y) * across)
      }
      left = right
    }
    return places
  }

  private static func mix(_ first: [Float], with second: [Float], by share: Float, into result: inout [Float]) {
    result.withUnsafeMutableBufferPointer { result in
      first.withUnsafeBufferPointer { first in
        second.withUnsafeBufferPointer { second in
          for index in result.indices { result[index] = first[index] + (second[index] - first[index]) * share }
        }
      }
    }
  }
}
