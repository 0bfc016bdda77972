import CCairo
import TwangKit
import TwangMessages

/// Plays a display list into Cairo's SVG surface.
package final class VectorWriter {
  /// Emoji are pictures, so a line that has any is embedded with this many pixels to each of the page.
  private static let emojiResolution: Double = 4

  private let context: CairoContext
  private let device: Transform
  private let page: Box
  private let images: ImageFiles = ImageFiles()
  private lazy var typesetter: Typesetter = Typesetter()
  private lazy var emojiLines: TextStencils = TextStencils()
  private var commands: ArraySlice<Command>

  package static func svg(of list: DisplayList, size: Size, scale: Double) throws(Problem) -> [UInt8] {
    try CairoOutput.collect { write, output in
      let surface = cairo_svg_surface_create_for_stream(write, output, size.width * scale, size.height * scale)
      defer { cairo_surface_destroy(surface) }
      cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
      let writer = VectorWriter(list, size: size, scale: scale, context: CairoContext(surface: surface))
      // The canvas starts white.
      writer.context.use(Color.white)
      cairo_paint(writer.context.pointer)
      writer.playGroup()
      cairo_surface_finish(surface)
      let status = cairo_status(writer.context.pointer)
      return status == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : status
    }
  }

  private init(_ list: DisplayList, size: Size, scale: Double, context: CairoContext) {
    commands = list[...]
    device = Transform(scaleX: scale, scaleY: scale)
    page = Renderer.window(for: size, scale: scale)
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
    let transform = command.transform.then(device)
    let isDrawable = command.isFinite && transform.isFinite && transform.isInvertible
    switch command.operation {
    case .clipRect, .clip, .opacity, .mask:
      if isDrawable { return playGroup(command.operation, transform) }
      cairo_clip(cairo)
      playGroup()
    case _ where !isDrawable: break
    case .rect(let rect, let paint): draw(Shape(path: Path(rect), transform: transform), paint)
    case .fill(let path, let paint): draw(Shape(path: path, transform: transform), paint)
    case .stroke(let path, let pen, let paint): draw(Shape(path: path, pen: pen, transform: transform), paint)
    case .text(let line): if line.hasEmoji { drawEmoji(line, transform) } else { draw(line, transform) }
    case .end: break
    }
  }

  private func draw(_ shape: Shape, _ paint: Paint) {
    guard shape.bounds.overlaps(page) else { return }
    let prepared = shape.prepared(for: page)
    context.add(prepared.path, prepared.transform)
    context.apply(shape.transform)
    context.use(paint, images: images)
    if case .image = paint {
      // As a fill, an image would become a repeating pattern, whose opposite sides bleed into each other.
      cairo_pattern_set_extend(cairo_get_source(context.pointer), CAIRO_EXTEND_NONE)
      cairo_clip(context.pointer)
      return cairo_paint(context.pointer)
    }
    guard let pen = prepared.pen else { return cairo_fill(context.pointer) }
    context.use(pen)
    cairo_stroke(context.pointer)
  }

  private func draw(_ line: TextLine, _ transform: Transform) {
    guard line.style.size > 0 else { return }
    let set = typesetter.set(line, under: transform)
    guard set.bounds.overlaps(page) else { return }
    if set.needsOutline {
      return draw(Shape(path: typesetter.outline(), transform: set.transform), .color(line.style.color))
    }
    context.apply(set.transform)
    context.use(line.style.color)
    typesetter.show(in: context)
  }

  private func drawEmoji(_ line: TextLine, _ transform: Transform) {
    let zoom = max(min(Self.emojiResolution, (4096 / Double(max(page.width, page.height))).rounded(.down)), 1)
    let zoomed = transform.then(Transform(scaleX: zoom, scaleY: zoom))
    let window = Box(width: page.width * Int(zoom), height: page.height * Int(zoom))
    guard case .stencil(let stencil) = emojiLines.ink(of: line, zoomed, in: window) else { return }
    let placement = Placement(stencil, zoomed)
    guard let mask = stencil.mask(at: 0)?.moved(x: placement.x, y: placement.y), mask.box.overlaps(window) else {
      return
    }
    layer(opacity: line.style.color.alpha) {
      context.apply(Transform(scaleX: 1 / zoom, scaleY: 1 / zoom))
      mask.bitmap.paint(at: Point(Double(mask.x), Double(mask.y)), in: context)
    }
  }

  private func layer(opacity: Double, _ draw: () -> Void) {
    cairo_push_group(context.pointer)
    draw()
    cairo_pop_group_to_source(context.pointer)
    cairo_paint_with_alpha(context.pointer, opacity)
  }

  private func playGroup(_ opening: Command.Operation, _ transform: Transform) {
    switch opening {
    case .clipRect(let rect): clip(to: Shape(path: Path(rect), transform: transform))
    case .clip(let path, isInverted: false): clip(to: Shape(path: path, transform: transform))
    case .clip(let path, isInverted: true):
      let inside = Shape(path: path, transform: transform).prepared(for: page)
      clip(to: Shape(path: Complement.path(of: inside, in: Rect(page).inset(by: -1)), transform: Transform()))
    case .opacity(let opacity): layer(opacity: opacity, playGroup)
    default: playMaskedGroup()
    }
  }

  private func clip(to shape: Shape) {
    // Clipped one by one, the lower of two shapes would show as a fringe along the edge.
    cairo_push_group(context.pointer)
    playGroup()
    cairo_pop_group_to_source(context.pointer)
    let prepared = shape.prepared(for: page)
    context.add(prepared.path, prepared.transform)
    cairo_clip(context.pointer)
    cairo_paint(context.pointer)
  }

  /// Plays the open group through the alpha of its first member.
  private func playMaskedGroup() {
    let cairo = context.pointer
    cairo_push_group(cairo)
    if let shapes = commands.popFirst() { play(shapes) }
    let mask = cairo_pop_group(cairo)
    cairo_push_group(cairo)
    playGroup()
    cairo_pop_group_to_source(cairo)
    cairo_mask(cairo, mask)
    cairo_pattern_destroy(mask)
  }
}
