import CCairo
import TwangKit
import TwangStrings

/// Plays a display list into Cairo's SVG surface.
package final class VectorWriter {
  /// Emoji, goo and filtered groups are embedded as bitmaps, at this multiple of the page's resolution.
  private static let sharpResolution: Int = 4

  private let context: CairoContext
  private let device: Transform
  private let page: PixelRect
  private let images: ImageFiles
  private let typesetter = Typesetter()
  private let emojiText = TextMasks()
  private let blurs = BlurMasks(fastPaths: .all)
  private var flaws = FlawReporter()
  private var commands: ArraySlice<Command>

  package static func svg(of list: DisplayList, size: Size, scale: Double, images: ImageFiles = ImageFiles())
    throws(Problem) -> [UInt8]
  {
    try CairoOutput.collect { write, output in
      let surface = cairo_svg_surface_create_for_stream(write, output, size.width * scale, size.height * scale)
      defer { cairo_surface_destroy(surface) }
      cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX)
      let writer = VectorWriter(list, size: size, scale: scale, images: images, context: CairoContext(surface: surface))
      // The canvas starts white.
      writer.context.use(Color.white)
      cairo_paint(writer.context.pointer)
      writer.playGroup()
      cairo_surface_finish(surface)
      let status = cairo_status(writer.context.pointer)
      return status == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : status
    }
  }

  private init(_ list: DisplayList, size: Size, scale: Double, images: ImageFiles, context: CairoContext) {
    self.images = images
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
    flaws.inspect(command)
    let transform = command.transform.then(device)
    let isDrawable = command.isDrawable(under: transform)
    switch command.operation {
    case .turning: playGroup()
    case .clipRect, .clip, .opacity, .mask, .matte:
      if isDrawable { return playGroup(command.operation, transform) }
      cairo_clip(cairo)
      playGroup()
    case _ where !isDrawable: break
    case .rect(let rect, let paint): draw(Shape(path: Path(rect), transform: transform), paint)
    case .fill(let path, let paint): draw(Shape(path: path, transform: transform), paint)
    case .stroke(let path, let pen, let paint): draw(Shape(path: path, pen: pen, transform: transform), paint)
    case .shadow(let path, let radius, let color):
      draw(Shape(path: path, transform: transform), blur: .shadow, radius: radius, .color(color))
    case .goo(let path, let radius, let paint):
      draw(Shape(path: path, transform: transform), blur: .goo, radius: radius, paint)
    case .text(let line): draw(.line(line), transform)
    case .paragraph(let paragraph): draw(.paragraph(paragraph), transform)
    case .filtered: drawAsPicture(command)
    case .end, .flaw: break
    }
  }

  private func draw(_ shape: Shape, _ paint: Paint) {
    guard shape.bounds.overlaps(page) else { return }
    let prepared = shape.prepared(for: page)
    context.add(prepared.path, prepared.transform)
    context.apply(shape.transform)
    if case .image = paint {
      // As a fill, an image would become a repeating pattern, whose opposite sides bleed into each other.
      cairo_clip(context.pointer)
      context.use(paint, images: images)
      cairo_pattern_set_extend(cairo_get_source(context.pointer), CAIRO_EXTEND_NONE)
      return cairo_paint(context.pointer)
    }
    context.use(paint, images: images)
    guard let pen = prepared.pen else { return cairo_fill(context.pointer) }
    stroke(with: pen, under: prepared.transform)
  }

  /// Cairo 1.18 writes a stroke in its pen's coordinates, which overflow or lose digits unless they are near the
  /// page's.
  private func stroke(with pen: Pen, under transform: Transform) {
    let stretch = transform.stretch
    let nib = transform.linear.then(Transform(scaleX: 1 / stretch, scaleY: 1 / stretch))
    cairo_identity_matrix(context.pointer)
    context.apply(nib)
    context.use(Pen(width: pen.width * stretch, cap: pen.cap))
    cairo_stroke(context.pointer)
  }

  private func draw(_ shape: Shape, blur kind: Blur.Kind, radius: Double, _ paint: Paint) {
    let zoom = kind == .goo ? sharpZoom : EnlargedPage(factor: 1, page: page)
    let zoomed = Shape(path: shape.path, transform: shape.transform.then(zoom.transform))
    guard let blur = Blur(kind, radius: radius, under: zoomed.transform) else {
      draw(shape, paint)
      return
    }
    guard let placement = blurs.placement(of: zoomed, blur, in: zoom.window),
      let picture = placement.picture(in: zoom.window)
    else { return }
    picture.bitmap.draw(left: picture.x, top: picture.y) { context in
      context.apply(zoomed.transform)
      context.use(paint, images: images)
      cairo_set_operator(context.pointer, CAIRO_OPERATOR_IN)
      cairo_paint(context.pointer)
    }
    embed(picture, zoom)
  }

  private func draw(_ lettering: TextContent, _ transform: Transform) {
    let color = lettering.style.color
    guard lettering.style.size > 0 else { return }
    let zoom = sharpZoom
    if lettering.hasEmoji,
      case .picture(let picture) = emojiText.ink(of: lettering, transform.then(zoom.transform), in: zoom.window)
    {
      guard picture.box.overlaps(zoom.window) else { return }
      return layer(opacity: color.alpha) { embed(picture, zoom) }
    }
    let setting = typesetter.set(lettering, under: transform)
    guard setting.bounds.overlaps(page), setting.transform.isInvertible else { return }
    if setting.needsOutline {
      return draw(Shape(path: setting.glyphs.outline(), transform: setting.transform), .color(color))
    }
    context.apply(setting.transform)
    context.use(color)
    setting.glyphs.show(in: context)
  }

  private func drawAsPicture(_ command: Command) {
    let zoom = sharpZoom
    let renderer = Renderer(
      forSpriteWith: RenderResources(images: images, fastPaths: .all), magnification: Double(zoom.factor))
    renderer.take([command], in: zoom.window, scale: device.xx * Double(zoom.factor))
    let box = renderer.extent
    guard !box.isEmpty else { return }
    let picture = Layer(bitmap: Bitmap(width: box.width, height: box.height), x: box.left, y: box.top)
    var everything = BufferDamage(window: zoom.window)
    renderer.paint(&everything, in: picture.bitmap, left: box.left, top: box.top)
    embed(picture, zoom)
  }

  private var sharpZoom: EnlargedPage {
    EnlargedPage(factor: max(min(Self.sharpResolution, 4096 / max(page.width, page.height)), 1), page: page)
  }

  private func embed(_ picture: Layer, _ zoom: EnlargedPage) {
    context.apply(Transform(scaleX: 1 / Double(zoom.factor), scaleY: 1 / Double(zoom.factor)))
    picture.bitmap.paint(at: Point(Double(picture.x), Double(picture.y)), in: context)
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
    case .clip(let path, isInverted: false) where !path.isEvenOdd: clip(to: Shape(path: path, transform: transform))
    case .clip(let path, let isInverted):
      let shape = Shape(path: path, transform: transform, isInverted: isInverted).prepared(for: page)
      clip(to: Shape(path: Trapezoids.path(of: shape, in: Rect(page).inset(by: -1)), transform: Transform()))
    case .opacity(let opacity): layer(opacity: opacity, playGroup)
    case .mask: playMaskedGroup()
    default: playGroup()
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

  /// Plays the open group through the alpha of its matte.
  private func playMaskedGroup() {
    let cairo = context.pointer
    cairo_push_group(cairo)
    if let matte = commands.popFirst() { play(matte) }
    let mask = cairo_pop_group(cairo)
    cairo_push_group(cairo)
    playGroup()
    cairo_pop_group_to_source(cairo)
    cairo_mask(cairo, mask)
    cairo_pattern_destroy(mask)
  }
}

/// The page with more pixels, for what must be embedded as a picture.
private struct EnlargedPage {
  let factor: Int
  let page: PixelRect

  var transform: Transform { Transform(scaleX: Double(factor), scaleY: Double(factor)) }
  var window: PixelRect { PixelRect(width: page.width * factor, height: page.height * factor) }
}

extension PlacedMask {
  /// What shows of the mask in `window`, in white.
  fileprivate func picture(in window: PixelRect) -> Layer? {
    let box = coverageMask.bounds.moved(x: x, y: y).intersection(window)
    guard !box.isEmpty else { return nil }
    let picture = Layer(bitmap: Bitmap(width: box.width, height: box.height), x: box.left, y: box.top)
    let white = Layer(bitmap: .solid())
    white.bitmap.setFirstPixel(.white)
    Item(role: .color(.white), box: box, coverageMask: coverageMask, x: x, y: y).forEachPatch(in: box) { part, patch in
      picture.blend(part, from: white, through: patch.flatMap(coverageMask.mask)?.moved(x: x, y: y))
    }
    return picture
  }
}
