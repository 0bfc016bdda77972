import CSampler
import TwangKit

/// A texture as it is seen through glass.
final class Lens {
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

  /// Replaces the pixels of `area`. Within a cell, a row is sampled at equal steps.
  func shade(_ area: PixelRect, into layer: Layer) {
    let (size, cells) = (RefractionField.cellSize, field.cells)
    let (source, kernels) = (texture.source, twang_best_kernels())
    layer.forEachRow(of: area) { y, pixels in
      let row = min(max(y / size, cells.top), cells.bottom - 1)
      let down = (Double(y - row * size) + 0.5) / Double(size)
      func place(atColumn column: Int) -> Point {
        let within = min(max(column, cells.left), cells.right)
        return toTexture.apply(
          to: field.source(column: within, row: row).mixed(with: field.source(column: within, row: row + 1), by: down))
      }
      var left = place(atColumn: area.left / size)
      for column in area.left / size...(area.right - 1) / size {
        let right = place(atColumn: column + 1)
        let pace = (right - left) / Double(size)
        let (start, step) = (Self.spot(left + pace / 2 - Point(0.5, 0.5)), Self.spot(pace))
        let first = max(column * size, area.left)
        let skipped = Int64(first - column * size)
        kernels.sample(
          pixels + (first - area.left), Int32(min((column + 1) * size, area.right) - first), source,
          twang_spot(x: start.x + skipped * step.x, y: start.y + skipped * step.y), step)
        left = right
      }
    }
  }

  private static func spot(_ point: Point) -> twang_spot {
    func whole(_ value: Double) -> Int64 { value.isNaN ? 0 : Int64((value * 65536).clamped(to: -0x1p50...0x1p50)) }
    return twang_spot(x: whole(point.x), y: whole(point.y))
  }
}
