/// How the ends of a stroke look. Its corners are always round.
public enum LineCap: Sendable {
  /// Cut off at the end, rounded, or squared off half a width beyond it.
  case butt, round, square
}

package struct Pen: Hashable, Sendable {
  package var width: Double
  package var cap: LineCap

  package init(width: Double, cap: LineCap) {
    self.width = width
    self.cap = cap
  }
}

package enum Paint: Hashable, Sendable {
  case color(Color)
  case gradient(Gradient)
  case image(Image, Rect)
}

package struct TextLine: Hashable, Sendable {
  package var string: String
  package var style: TextStyle
  package var maxWidth: Double?
}

/// One recorded step of a drawing, with the transform that was in force.
package struct Command: Hashable, Sendable {
  package enum Operation: Hashable, Sendable {
    case rect(Rect, Paint)
    case fill(Path, Paint)
    case stroke(Path, Pen, Paint)
    /// Anchored at the transform's origin.
    case text(TextLine)
    /// Each of the next four opens a group that the matching `end` closes.
    case clipRect(Rect)
    case clip(Path, isInverted: Bool)
    case opacity(Double)
    /// The group's first member is a group too, whose alpha masks the others.
    case mask
    case end
  }

  package var operation: Operation
  package var transform: Transform

  /// Visits every number that places or colours the command.
  package func forEachNumber(_ visit: (Double) -> Void) {
    func point(_ point: Point) {
      visit(point.x)
      visit(point.y)
    }
    func rect(_ rect: Rect) {
      point(rect.origin)
      point(Point(rect.width, rect.height))
    }
    func outline(_ path: Path) {
      for element in path.elements {
        switch element {
        case .move(let end), .line(let end): point(end)
        case .curve(let first, let second, let end):
          point(first)
          point(second)
          point(end)
        case .arc(let arc):
          point(arc.center)
          visit(2 * .pi * arc.radius * arc.sweep)
        case .close: break
        }
      }
    }
    func color(_ color: Color) {
      point(Point(color.red, color.green))
      point(Point(color.blue, color.alpha))
    }
    func paint(_ paint: Paint) {
      switch paint {
      case .color(let solid): color(solid)
      case .image(_, let box): rect(box)
      case .gradient(let gradient):
        gradient.colors.forEach(color)
        switch gradient.course {
        case .linear(let start, let end): rect(Rect(x: start.x, y: start.y, width: end.x, height: end.y))
        case .radial(let center, let radius): rect(Rect(x: center.x, y: center.y, width: radius, height: 0))
        }
      }
    }
    rect(Rect(x: transform.xx, y: transform.yx, width: transform.xy, height: transform.yy))
    point(transform.offset)
    switch operation {
    case .rect(let box, let ink):
      rect(box)
      paint(ink)
    case .fill(let path, let ink):
      outline(path)
      paint(ink)
    case .stroke(let path, let pen, let ink):
      outline(path)
      visit(pen.width)
      paint(ink)
    case .text(let line):
      point(Point(line.style.size, line.maxWidth ?? 0))
      color(line.style.color)
    case .clipRect(let box): rect(box)
    case .clip(let path, _): outline(path)
    case .opacity(let opacity): visit(opacity)
    case .mask, .end: break
    }
  }

  package var isFinite: Bool {
    var sum = 0.0
    forEachNumber { sum += $0 * 0 }
    return sum == 0
  }
}

/// A whole picture, back to front.
package typealias DisplayList = [Command]
