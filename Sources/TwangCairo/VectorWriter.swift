import CCairo
import TwangKit
import TwangMessages

/// Plays a display list into Cairo's SVG surface.
package final class VectorWriter {
  private let context: CairoContext
  private let images: ImageFiles = ImageFiles()
  private lazy var typesetter: Typesetter = Typesetter()
  private var commands: ArraySlice<Command>

  package static func write(_ list: DisplayList, size: Size, scale: Double, to path: String) throws(Problem) {
    let surface = cairo_svg_surface_create(path, size.width * scale, size.height * scale)
    defer { cairo_surface_destroy(surface) }
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
    let writer = VectorWriter(list, context: CairoContext(surface: surface))
    writer.context.apply(Transform(scaleX: scale, scaleY: scale))
    writer.playGroup()
    try Problem.check(cairo_status(writer.context.pointer))
    cairo_surface_finish(surface)
    try Problem.check(cairo_surface_status(surface))
  }

  private init(_ list: DisplayList, context: CairoContext) {
    commands = list[...]
    self.context = context
  }

  /// Plays commands up to the end of the group that is open.
  private func playGroup() {
    while let command = commands.popFirst(), command.operation != .end { play(command) }
  }

  private func play(_ command: Command) {
    let cairo = context.pointer
    cairo_save(cairo)
    defer { cairo_restore(cairo) }
    let isDrawable = command.isFinite && command.transform.isInvertible
    switch command.operation {
    case .clipRect, .clip, .opacity, .mask:
      if isDrawable { return playGroup(command) }
      cairo_clip(cairo)
      playGroup()
    case _ where !isDrawable: break
    case .rect(let rect, let paint): draw(Path(rect), nil, paint, command.transform)
    case .fill(let path, let paint): draw(path, nil, paint, command.transform)
    case .stroke(let path, let pen, let paint): draw(path, pen, paint, command.transform)
    case .text(let line):
      _ = typesetter.set(line, scale: 1)
      context.apply(command.transform)
      context.use(line.style.color)
      typesetter.show(in: context)
    case .end: break
    }
  }

  private func draw(_ path: Path, _ pen: Pen?, _ paint: Paint, _ transform: Transform) {
    context.add(path, transform)
    context.apply(transform)
    context.use(paint, images: images)
    guard let pen else { return cairo_fill(context.pointer) }
    context.use(pen)
    cairo_stroke(context.pointer)
  }

  private func playGroup(_ opening: Command) {
    let cairo = context.pointer
    switch opening.operation {
    case .clipRect(let rect): clip(Path(rect), opening.transform)
    case .clip(let path, isInverted: false): clip(path, opening.transform)
    case .clip(let path, isInverted: true):
      playThrough {
        cairo_paint(cairo)
        cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_OUT)
        draw(path, nil, .color(.black), opening.transform)
      }
    case .opacity(let opacity):
      cairo_push_group(cairo)
      playGroup()
      cairo_pop_group_to_source(cairo)
      cairo_paint_with_alpha(cairo, opacity)
    default: playThrough { if let shapes = commands.popFirst() { play(shapes) } }
    }
  }

  private func clip(_ path: Path, _ transform: Transform) {
    context.add(path, transform)
    cairo_clip(context.pointer)
    playGroup()
  }

  /// Plays the open group through the alpha of what `drawMask` draws.
  private func playThrough(_ drawMask: () -> Void) {
    let cairo = context.pointer
    cairo_push_group(cairo)
    drawMask()
    let mask = cairo_pop_group(cairo)
    cairo_push_group(cairo)
    playGroup()
    cairo_pop_group_to_source(cairo)
    cairo_mask(cairo, mask)
    cairo_pattern_destroy(mask)
  }
}
