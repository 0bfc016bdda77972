import TwangKit

/// A sample picture: one large word beside a bold pattern, whose edges show how the glass bends them.
struct Poster: Part {
  enum Pattern: CaseIterable { case rings, stripes, waves, dots }

  let word: String
  let pattern: Pattern
  /// The background, and then the pattern's colours.
  let colors: [Color]

  func draw(in canvas: inout Canvas) {
    let unit = canvas.size.height
    canvas.describe(Element(.image, word)) { canvas in
      canvas.clipped(to: Path(canvas.bounds, cornerRadius: 24)) { canvas in
        canvas.fill(canvas.bounds, colors[0])
        for (index, shape) in shapes(in: canvas.size).enumerated() {
          canvas.fill(shape, colors[1 + index % (colors.count - 1)])
        }
      }
      let style = TextStyle(size: 0.19 * unit, color: colors[0].contrasting, isBold: true)
      canvas.text(word, at: Point(0.09 * unit, 0.19 * unit), style)
    }
  }

  /// The shapes leave the top left corner free for the word.
  private func shapes(in size: Size) -> [Path] {
    let unit = size.height
    switch pattern {
    case .rings:
      return (0..<7).map {
        Path(circleAt: Point(0.8 * size.width, 0.92 * unit), radius: (0.77 - 0.11 * Double($0)) * unit)
      }
    case .stripes:
      return (0..<10).map { index in
        let left = (0.25 + 0.14 * Double(index)) * unit
        let corners = [
          Point(left, unit), Point(left + 0.7 * unit, 0), Point(left + 0.86 * unit, 0), Point(left + 0.16 * unit, unit),
        ]
        return Path(through: corners)
      }
    case .waves:
      return (0..<5).map { index in
        var wave = Path(through: [Point(0, unit)])
        let level = 0.45 + 0.12 * Double(index)
        wave.plot(from: 0, to: 1) { Point($0 * size.width, (level + 0.06 * sin(11 * $0 + 0.7 * Double(index))) * unit) }
        wave.line(to: Point(size.width, unit))
        return wave
      }
    case .dots:
      return (0..<14).map { index in
        let (row, column) = index.quotientAndRemainder(dividingBy: 7)
        let step = size.width / 6
        return Path(
          circleAt: Point((Double(column) + 0.5 * Double(row)) * step, 0.54 * unit + Double(row) * step),
          radius: 0.44 * step)
      }
    }
  }
}
