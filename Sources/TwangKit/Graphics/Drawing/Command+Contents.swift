extension Command {
  package var path: Path? {
    switch operation {
    case .fill(let path, _), .stroke(let path, _, _), .shadow(let path, _, _), .goo(let path, _, _), .clip(let path, _):
      path
    case .filtered(let group): if case .glass(let glass, _, _) = group.filter { glass.shape } else { nil }
    case .rect, .text, .paragraph, .clipRect, .opacity, .mask, .matte, .turning, .end, .flaw: nil
    }
  }

  package var paint: Paint? {
    switch operation {
    case .rect(_, let paint), .fill(_, let paint), .stroke(_, _, let paint), .goo(_, _, let paint): paint
    default: nil
    }
  }

  /// The message of a `flaw` command, or the mistake in the command's path data or in its warp.
  package var flaw: String? {
    if case .flaw(let message) = operation { return message }
    if case .warp(let mesh) = group?.filter { return mesh.flaw }
    return path?.flaw?.description
  }

  /// Visits every number that places or colours the command. A filtered group's content is left out.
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
      case .image(_, let box, _): rect(box)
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
    case .shadow(let path, let radius, let shade):
      outline(path)
      visit(radius)
      color(shade)
    case .goo(let path, let radius, let ink):
      outline(path)
      visit(radius)
      paint(ink)
    case .paragraph(let paragraph):
      point(Point(paragraph.style.size, paragraph.width ?? 0))
      visit(paragraph.lineHeight)
      color(paragraph.style.color)
    case .text(let line):
      point(Point(line.style.size, line.maxWidth ?? 0))
      color(line.style.color)
    case .filtered(let group):
      switch group.filter {
      case .warp(let mesh):
        rect(mesh.area)
        for vertex in mesh.vertices {
          point(vertex.place)
          point(Point(vertex.depth, vertex.shade))
        }
      case .blur(let radius, let limit):
        visit(radius)
        rect(limit)
      case .glass(let glass, let backdrop, let limit):
        outline(glass.shape)
        rect(Rect(x: glass.blur, y: glass.rim, width: glass.refraction, height: glass.magnification))
        color(backdrop)
        rect(limit)
      }
    case .clipRect(let box): rect(box)
    case .clip(let path, _): outline(path)
    case .opacity(let opacity): visit(opacity)
    case .mask, .matte, .turning, .end, .flaw: break
    }
  }

  /// Whether the command can be drawn under `transform`, which maps it to device pixels.
  package func isDrawable(under transform: Transform) -> Bool {
    transform.isInvertible && transform.isFinite && isFinite
  }

  package var isFinite: Bool {
    var sum = 0.0
    forEachNumber { sum += $0 * 0 }
    return sum == 0
  }
}
