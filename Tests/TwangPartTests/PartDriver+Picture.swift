import TwangKit
import TwangRuntime
import TwangTesting

extension PartDriver {
  var canvas: Canvas {
    var canvas = Canvas(size: partHost.size)
    partHost.draw(in: &canvas)
    return canvas
  }

  /// Each line of text with its anchor, in drawing order.
  var texts: [(string: String, place: Point)] {
    canvas.commands.compactMap {
      if case .text(let line) = $0.operation { (line.string, $0.transform.offset) } else { nil }
    }
  }

  func y(of text: String) -> Double? { texts.first { $0.string == text }?.place.y }
}

/// A driver in a window whose size is easy to reckon with.
func drive<Root: Part>(_ part: Root, size: Size = Size(400, 600)) -> PartDriver<Root> { PartDriver(part, size: size) }

/// A list of numbers, each drawn as its digits at the top of its row.
func numbers(_ range: Range<Int>, height: Double = 50) -> List<Int> {
  List(Array(range), id: \.self, height: height) { number, _, canvas in
    canvas.text("\(number)", at: .zero, TextStyle())
  }
}
