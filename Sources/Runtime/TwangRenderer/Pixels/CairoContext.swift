import CCairo
import TwangKit

/// Wraps a `cairo_t` in an interface that takes TwangKit's types.
final class CairoContext {
  let pointer: OpaquePointer?

  init(surface: OpaquePointer?) {
    pointer = cairo_create(surface)
  }

  deinit { cairo_destroy(pointer) }

  /// A rectangle around all that can still be drawn.
  var clipBounds: Rect {
    var low = Point.zero
    var high = Point.zero
    cairo_clip_extents(pointer, &low.x, &low.y, &high.x, &high.y)
    return Rect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  func apply(_ transform: Transform) {
    var matrix = cairo_matrix_t(
      xx: transform.xx, yx: transform.yx, xy: transform.xy, yy: transform.yy, x0: transform.offset.x,
      y0: transform.offset.y)
    cairo_transform(pointer, &matrix)
  }

  /// Adds `path`, moved by `transform`, to the current one.
  func add(_ path: Path, _ transform: Transform) {
    func curve(_ first: Point, _ second: Point, _ end: Point) {
      let first = transform.apply(to: first)
      let second = transform.apply(to: second)
      let end = transform.apply(to: end)
      cairo_curve_to(pointer, first.x, first.y, second.x, second.y, end.x, end.y)
    }
    cairo_set_fill_rule(pointer, path.isEvenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
    for element in path.elements {
      switch element {
      case .move(let point):
        let point = transform.apply(to: point)
        cairo_move_to(pointer, point.x, point.y)
      case .line(let point):
        let point = transform.apply(to: point)
        cairo_line_to(pointer, point.x, point.y)
      case .curve(let first, let second, let end): curve(first, second, end)
      case .arc(let arc): arc.forEachCubic { curve($0.control1, $0.control2, $0.end) }
      case .close: cairo_close_path(pointer)
      }
    }
  }

  /// Removes the current path, and returns it.
  func takePath() -> Path {
    var path = Path()
    guard let copy = cairo_copy_path(pointer) else { return path }
    defer { cairo_path_destroy(copy) }
    cairo_new_path(pointer)
    var index = 0
    while index < copy.pointee.num_data {
      let data = copy.pointee.data + index
      func point(_ number: Int) -> Point { Point(data[number].point.x, data[number].point.y) }
      switch data[0].header.type {
      case CAIRO_PATH_MOVE_TO: path.move(to: point(1))
      case CAIRO_PATH_LINE_TO: path.line(to: point(1))
      case CAIRO_PATH_CURVE_TO: path.curve(to: point(3), point(1), point(2))
      default: path.close()
      }
      index += Int(data[0].header.length)
    }
    return path
  }

  func use(_ pen: Pen) {
    cairo_set_line_width(pointer, abs(pen.width))
    cairo_set_line_join(pointer, CAIRO_LINE_JOIN_ROUND)
    switch pen.cap {
    case .butt: cairo_set_line_cap(pointer, CAIRO_LINE_CAP_BUTT)
    case .round: cairo_set_line_cap(pointer, CAIRO_LINE_CAP_ROUND)
    case .square: cairo_set_line_cap(pointer, CAIRO_LINE_CAP_SQUARE)
    }
  }

  func use(_ color: Color) {
    cairo_set_source_rgba(pointer, color.red, color.green, color.blue, color.alpha)
  }

  func use(_ paint: Paint, images: ImageFiles) {
    switch paint {
    case .color(let color): use(color)
    case .gradient(let gradient): use(gradient)
    case .image(let image, let rect, let scaling): use(image, in: rect, scaling, images: images)
    }
  }

  private func use(_ gradient: Gradient) {
    // Counted from its own start, a gradient far from the origin loses no precision in pixman's fixed point.
    let origin: Point
    let pattern: OpaquePointer?
    switch gradient.course {
    case .linear(let start, let end):
      origin = start
      pattern = cairo_pattern_create_linear(0, 0, end.x - start.x, end.y - start.y)
    case .radial(let center, let radius):
      origin = center
      pattern = cairo_pattern_create_radial(0, 0, 0, 0, 0, radius)
    }
    var matrix = cairo_matrix_t(xx: 1, yx: 0, xy: 0, yy: 1, x0: -origin.x, y0: -origin.y)
    cairo_pattern_set_matrix(pattern, &matrix)
    for (index, color) in gradient.colors.enumerated() {
      let offset = Double(index) / Double(max(gradient.colors.count - 1, 1))
      cairo_pattern_add_color_stop_rgba(pattern, offset, color.red, color.green, color.blue, color.alpha)
    }
    cairo_set_source(pointer, pattern)
    cairo_pattern_destroy(pattern)
  }
}
