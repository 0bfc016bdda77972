import TwangKit

/// The look of the title bar that stands in where the compositor draws none.
struct TitleBar: Equatable {
  enum Control: Equatable {
    case handle, maximize, close
  }

  static let height: Double = 34
  private static let buttonWidth: Double = 38

  var width: Double
  var isActive: Bool
  var isMaximized: Bool
  var canMaximize: Bool
  var highlighted: Control?

  func part(at point: Point) -> Control {
    buttons.first { point.x >= frame(of: $0).x } ?? .handle
  }

  /// From right to left.
  private var buttons: [Control] { canMaximize ? [.close, .maximize] : [.close] }

  func draw(title: String, in canvas: inout Canvas) {
    let ink = Color.white.opacity(isActive ? 0.92 : 0.55)
    let bar = Rect(x: 0, y: 0, width: width, height: Self.height)
    if canvas.appearance.isDark {
      canvas.fill(bar, Color(isActive ? 0x0E1014 : 0x181A20))
      canvas.fill(Rect(x: 0, y: bar.maxY - 1, width: width, height: 1), Color(0x2A2D36))
    } else {
      canvas.fill(bar, Color(isActive ? 0x1F2430 : 0x2C313D))
    }
    let style = TextStyle(size: 12, color: ink, isBold: true, alignment: .center)
    canvas.text(title, at: Point(width / 2, Self.height / 2), style, maxWidth: width - 4 * Self.buttonWidth)
    for part in buttons {
      canvas.pixelAligned(at: frame(of: part).center) { canvas in
        let lit = part == .close ? Color(0xE0525C) : .white.opacity(0.24)
        canvas.fill(Path(circleAt: .zero, radius: 11), highlighted == part ? lit : .white.opacity(0.09))
        canvas.stroke(symbol(of: part), ink, width: part == .close ? 1.5 : 1)
      }
    }
  }

  private func frame(of part: Control) -> Rect {
    let x = width - Self.buttonWidth * (part == .close ? 1 : 2)
    return Rect(x: x, y: 0, width: Self.buttonWidth, height: Self.height)
  }

  private func symbol(of part: Control) -> Path {
    guard part == .close else {
      let side: Double = isMaximized ? 7 : 9
      return Path(Rect(center: .zero, size: Size(side, side)), cornerRadius: 1.5)
    }
    var cross = Path(through: [Point(-3.5, -3.5), Point(3.5, 3.5)])
    cross.move(to: Point(3.5, -3.5))
    cross.line(to: Point(-3.5, 3.5))
    return cross
  }
}
