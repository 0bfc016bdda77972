import TwangKit

/// A gradient's colours in a table, fine enough that no step in it shows.
struct Ramp: Equatable {
  private static let mostSteps: Int = 8192

  let gradient: Gradient
  let isOpaque: Bool
  private let table: [UInt32]

  init(_ gradient: Gradient) {
    self.gradient = gradient
    var colors = gradient.colors.map { Color(components: $0.components.map { $0.clamped(to: 0...1) }) }
    switch gradient.course {
    // With no length, there is only the mean of its two ends, and with no radius nothing.
    case .linear(let start, let end) where start == end && colors.count > 1:
      colors = [colors[0].mixed(with: colors[colors.count - 1], by: 0.5)]
    case .radial(_, 0): colors = []
    default: break
    }
    isOpaque = !colors.isEmpty && colors.allSatisfy { $0.alpha == 1 }
    let spans = colors.count - 1
    guard spans > 0 else {
      table = [colors.first.map(Pixel.init)?.bits ?? 0]
      return
    }
    let steps = min(256 * spans, Self.mostSteps)
    table = (0...steps).map { step in
      let place = Double(step * spans) / Double(steps)
      let index = min(Int(place), spans - 1)
      return Pixel(colors[index].mixed(with: colors[index + 1], by: place - Double(index))).bits
    }
  }

  static func == (left: Ramp, right: Ramp) -> Bool { left.gradient == right.gradient }

  /// Writes the pixels of `area`, whose points `toSource` takes to the gradient's.
  func shade(_ area: PixelRect, by toSource: Transform, into layer: Layer) {
    let last = table.count - 1
    let across = toSource.carry(Point(1, 0))
    table.withUnsafeBufferPointer { table in
      layer.forEachRow(of: area) { y, row in
        let first = toSource.apply(to: Point(0.5, Double(y) + 0.5))
        switch gradient.course {
        case .linear(let start, let end):
          // Counting in whole numbers from the device's left side, a pixel is the same however the area is cut.
          let way = (end - start) * (Double(last) * 65536 / (end - start).dot(end - start))
          let step = Self.whole(across.dot(way), limit: 0x1p40)
          var place = Self.whole((first - start).dot(way), limit: 0x1p60) + step * area.left + 32768
          guard step != 0 else {
            return row.update(repeating: table[min(max(place >> 16, 0), last)], count: area.width)
          }
          for x in 0..<area.width {
            row[x] = table[min(max(place >> 16, 0), last)]
            place &+= step
          }
        case .radial(let center, let radius):
          let zoom = Double(last) / abs(radius)
          let origin = (first - center) * zoom
          let step = across * zoom
          for x in 0..<area.width {
            let column = Double(area.left &+ x)
            let dx = origin.x + step.x * column
            let dy = origin.y + step.y * column
            let place = Float(dx * dx + dy * dy).squareRoot() + 0.5
            row[x] = table[place < Float(last) ? Int(place) : last]
          }
        }
      }
    }
  }

  private static func whole(_ value: Double, limit: Double) -> Int {
    value.isNaN ? 0 : Int(value.clamped(to: -limit...limit).rounded())
  }
}
