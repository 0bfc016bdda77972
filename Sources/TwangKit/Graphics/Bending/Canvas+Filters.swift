extension Canvas {
  /// Draws `content` bent by a warp. A tilt or a squash applies to the canvas's ``bounds``, or to `frame`.
  public mutating func warped(_ frame: Rect? = nil, by warp: Warp, _ content: (inout Canvas) -> Void) {
    let resolved = ResolvedWarp(warp, frame: (frame ?? bounds).usable)
    pixelAligned(at: .zero) { canvas in
      canvas.distorted(by: resolved.flatTransform) { $0.bent(by: resolved, content) }
    }
  }

  /// Draws `content` blurred. `radius` is the standard deviation, as for a shadow, and can animate.
  public mutating func blurred(by radius: Double, _ content: (inout Canvas) -> Void) {
    guard !(radius <= 0) else {
      content(&self)
      return
    }
    let drawing = drawApart(content)
    record(drawing, through: .blur(radius: radius * drawing.zoom, limit: drawing.visibleArea))
  }

  /// Draws `content`, and then a piece of glass over it. Behind translucent content, the glass shows ``background``.
  public mutating func underGlass(_ glass: Glass, _ content: (inout Canvas) -> Void) {
    let backdrop = background
    let drawing = drawApart(content)
    for command in drawing.commands { writer.record(command.operation, command.transform.then(drawing.toWindow)) }
    let limit = drawing.visibleArea.intersection(Rect(Size(size.width * drawing.zoom, size.height * drawing.zoom)))
    record(drawing, through: .glass(glass.scaled(by: drawing.zoom), backdrop: backdrop, limit: limit))
  }

  /// Draws `content` through the part of a warp that is not its flat transform.
  mutating func bent(by warp: ResolvedWarp, _ content: (inout Canvas) -> Void) {
    if let flaw = warp.flaw, warp.mesh == nil || warp.isHidden { noteFlaw(flaw) }
    guard !warp.isHidden else { return }
    guard let mesh = warp.mesh else {
      if let clip = warp.flatClip { clipped(to: clip, content) } else { content(&self) }
      return
    }
    let drawing = drawApart(showing: mesh, content)
    record(drawing, through: .warp(mesh.scaled(by: drawing.zoom)))
  }

  /// A drawing in coordinates of its own, which do not change when it is moved or turned.
  private struct SeparateDrawing {
    let commands: DisplayList
    /// The canvas's constant scale, such as the text size. It is part of the commands, so that they are sharp at it.
    let zoom: Double
    let toWindow: Transform
    let visibleArea: Rect
  }

  private mutating func record(_ drawing: SeparateDrawing, through filter: FilteredGroup.Filter) {
    writer.record(.filtered(FilteredGroup(filter: filter, content: drawing.commands)), drawing.toWindow)
  }

  private mutating func drawApart(showing mesh: Mesh? = nil, _ content: (inout Canvas) -> Void) -> SeparateDrawing {
    let outer = (transform: transform, turning: turning, widening: widening, openArea: openArea, pointer: pointer)
    let upright = uprightTransform
    let zoom =
      upright.isUpright && upright.xx > 0 && abs(upright.xx - upright.yy) < 1e-9
      ? (upright.xx * 1e6).rounded() / 1e6 : 1
    let own = Transform(scaleX: zoom, scaleY: zoom)
    // On whole pixels, a faint filter gives the same pixels as none.
    alignToPixels()
    let toLocal = transform.inverse ?? Transform()
    let placed = transform
    let visible = own.bounds(of: mesh?.area ?? toLocal.bounds(of: openArea))
    pointer = toLocal.apply(to: pointer)
    pointer = own.apply(to: mesh?.toContent(around: pointer).apply(to: pointer) ?? pointer)
    (transform, turning, widening, openArea) = (own, nil, 1, visible)

    let places = AnnotatedPlaces(takingFrom: &self)
    let commands = setAside(content)
    places.restore(in: &self) { rect in
      let local = Transform(scaleX: 1 / zoom, scaleY: 1 / zoom).bounds(of: rect)
      guard let mesh else { return placed.bounds(of: local) }
      // A point or a line has no area for the mesh to find.
      return mesh.bounds(ofContent: local.inset(by: -1e-3)).map(placed.bounds)
    }
    (transform, turning, widening, openArea, pointer) = outer
    return SeparateDrawing(
      commands: commands, zoom: zoom, toWindow: Transform(scaleX: 1 / zoom, scaleY: 1 / zoom).then(placed),
      visibleArea: visible)
  }
}

/// The positions that a canvas had noted before a filtered group. The group's own must be converted to the window's.
private struct AnnotatedPlaces {
  private let elementCount: Int
  private let markCount: Int
  private let caret: Caret?
  private let inputArea: Rect?

  init(takingFrom canvas: inout Canvas) {
    elementCount = canvas.annotations.elements.count
    markCount = canvas.marks.count
    caret = canvas.annotations.caret.take()
    inputArea = canvas.annotations.inputArea.take()
  }

  /// `toWindow` returns `nil` for a place that does not show.
  func restore(in canvas: inout Canvas, toWindow: (Rect) -> Rect?) {
    for index in elementCount..<canvas.annotations.elements.count {
      canvas.annotations.elements[index].element.frame = canvas.annotations.elements[index].element.frame.map {
        toWindow($0) ?? .zero
      }
    }
    let newMarks = canvas.marks[markCount...].compactMap { mark in
      toWindow(Rect(center: mark.point, size: .zero)).map { (point: $0.center, label: mark.label) }
    }
    canvas.marks.replaceSubrange(markCount..., with: newMarks)
    if let frame = canvas.annotations.caret?.frame { canvas.annotations.caret?.frame = toWindow(frame) ?? .zero }
    canvas.annotations.caret = canvas.annotations.caret ?? caret
    let newArea = canvas.annotations.inputArea.flatMap(toWindow)
    canvas.annotations.inputArea = newArea.map { inputArea?.union($0) ?? $0 } ?? inputArea
  }
}
