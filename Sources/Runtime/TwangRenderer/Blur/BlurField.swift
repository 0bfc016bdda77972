import CSampler
import TwangKit

/// A blurred shape on a coarse grid, as far as one box of pixels needs it.
///
/// Its loops count by hand, because an unoptimized build would spend most of its time in a range's iterator.
struct BlurField {
  /// The cell before a pixel's centre, and the fraction of the way from that cell to the next.
  private typealias Place = (index: Int, share: Float)

  private let blur: Blur
  private let box: PixelRect
  /// The range of grid cells in `values`. Cell `i` is centred at (`i` + ½) × the cell size.
  private let cells: PixelRect
  private let values: [Float]

  init(of shape: Shape, _ blur: Blur, for box: PixelRect) {
    self.blur = blur
    self.box = box
    let cell = blur.cell
    cells = PixelRect(
      covering: Point(Double(box.left - 1), Double(box.top - 1)) / cell,
      Point(Double(box.right), Double(box.bottom)) / cell, margin: 1)
    let kernel = blur.kernel
    let source = cells.grown(by: kernel.count / 2)
    var shrunk = shape
    shrunk.transform = shape.transform.then(Transform(scaleX: 1 / cell, scaleY: 1 / cell))
    let coverage = shrunk.prepared(for: source).mask(of: source, tolerance: 0.005)
    var sharp = [Float](repeating: 0, count: source.area)
    sharp.withUnsafeMutableBufferPointer { sharp in
      coverage.bitmap.forEachRow { y, row in
        var x = 0
        while x < source.width {
          sharp[y &* source.width &+ x] = Float(row[x]) / 255
          x &+= 1
        }
      }
    }
    let across = Self.convolve(sharp, kernel, rowLength: source.width, step: 1, into: (cells.width, source.height))
    values = Self.convolve(across, kernel, rowLength: cells.width, step: cells.width, into: (cells.width, cells.height))
  }

  /// The mask of its box, when the shape lies `phase` further right and down.
  func mask(phase: Point) -> Layer {
    let mask = Bitmap(width: box.width, height: box.height, format: .alpha)
    let columns = (box.left..<box.right).map { place(of: Double($0) - phase.x, firstCell: cells.left) }
    switch blur.kind {
    case .shadow: fillSoftly(mask, columns: columns, phase: phase.y)
    case .goo: fillToThreshold(mask, columns: columns, phase: phase.y)
    }
    return Layer(bitmap: mask, x: box.left, y: box.top)
  }

  /// Enlarges the grid. Each of its rows is widened once, so that the loop over a row of pixels becomes vector code.
  private func fillSoftly(_ mask: Bitmap, columns: [Place], phase: Double) {
    let width = mask.width
    let firstLine = place(of: Double(box.top) - phase, firstCell: cells.top).index
    let lastLine = place(of: Double(box.bottom - 1) - phase, firstCell: cells.top).index + 1
    withUnsafeTemporaryAllocation(of: Float.self, capacity: width * (lastLine - firstLine + 1)) { lines in
      guard let lines = lines.baseAddress else { return }
      for line in firstLine...lastLine {
        let (source, wide) = (line * cells.width, lines + (line - firstLine) * width)
        var x = 0
        while x < width {
          let (left, right) = (values[source + columns[x].index], values[source + columns[x].index + 1])
          wide[x] = 255 * (left + (right - left) * columns[x].share) + 0.5
          x &+= 1
        }
      }
      mask.forEachRow { y, row in
        let (line, down) = place(of: Double(box.top + y) - phase, firstCell: cells.top)
        let upper = lines + (line - firstLine) * width
        twang_mix_levels(row, upper, upper + width, Int32(width), down)
      }
    }
  }

  /// Cuts the grid at half strength, with an edge one pixel wide.
  private func fillToThreshold(_ mask: Bitmap, columns: [Place], phase: Double) {
    let cell = Float(blur.cell)
    // No pixel further from the cut than this is on its edge.
    let edge = Float(0.5 / blur.deviation)
    values.withUnsafeBufferPointer { values in
      columns.withUnsafeBufferPointer { columns in
        guard let values = values.baseAddress, let columns = columns.baseAddress else { return }
        mask.forEachRow { y, row in
          let (line, down) = place(of: Double(box.top + y) - phase, firstCell: cells.top)
          let upper = values + line * cells.width
          let lower = upper + cells.width
          var x = 0
          while x < mask.width {
            let (index, across) = columns[x]
            let left = upper[index] + (lower[index] - upper[index]) * down
            let right = upper[index &+ 1] + (lower[index &+ 1] - upper[index &+ 1]) * down
            var value = left + (right - left) * across
            if abs(value - 0.5) < edge {
              let fall = (lower[index] - upper[index]) * (1 - across) + (lower[index + 1] - upper[index + 1]) * across
              let slope = ((right - left) * (right - left) + fall * fall).squareRoot() / cell
              value = min(max(0.5 + (value - 0.5) / max(slope, 1e-6), 0), 1)
            } else {
              value = value > 0.5 ? 1 : 0
            }
            row[x] = UInt8(truncatingIfNeeded: Int32(value * 255 + 0.5))
            x &+= 1
          }
        }
      }
    }
  }

  private func place(of pixel: Double, firstCell: Int) -> Place {
    let position = (pixel + 0.5) / blur.cell - 0.5
    return (Int(position.rounded(.down)) - firstCell, Float(position - position.rounded(.down)))
  }

  /// Sums each run of values that lie `step` apart, by the kernel's weights.
  private static func convolve(
    _ source: [Float], _ kernel: [Float], rowLength: Int, step: Int, into size: (width: Int, height: Int)
  ) -> [Float] {
    let width = size.width
    var result = [Float](repeating: 0, count: width * size.height)
    source.withUnsafeBufferPointer { source in
      result.withUnsafeMutableBufferPointer { result in
        guard let source = source.baseAddress, let result = result.baseAddress else { return }
        for y in 0..<size.height {
          let sums = result + y * width
          for tap in kernel.indices {
            let weight = kernel[tap]
            let terms = source + y * rowLength + tap * step
            var x = 0
            while x < width {
              sums[x] += weight * terms[x]
              x &+= 1
            }
          }
        }
      }
    }
    return result
  }
}
