extension Canvas {
  /// The area of this canvas that the window and the surrounding placements leave visible. It may be empty.
  public var visibleArea: Rect { viewpoint.visibleArea }

  var viewpoint: Viewpoint {
    Viewpoint(
      size: size, pointer: transform.inverse?.apply(to: pointer) ?? pointer, toWindow: transform, openArea: openArea)
  }

  /// Draws a part in `frame`, without clipping it. If the part takes input, list it instead, which also draws it.
  public mutating func draw(_ part: some Part, in frame: Rect) {
    draw(at: ResolvedPlacement(frame, nil)) { $0.draw(part) }
  }

  /// Draws a part on the whole canvas. This is far cheaper than a listing, which matters in each row of a list.
  mutating func draw(_ part: some Part) {
    let outer = background
    owned(by: MemberName(of: part, id: Never?.none, line: 0)) { part.draw(in: &$0) }
    background = outer
  }

  /// Runs `content` with the canvas's size, transform, opacity and clip set from `place`.
  mutating func draw(at place: ResolvedPlacement, _ content: (inout Canvas) -> Void) {
    if place.hasBadNumbers { noteBadGeometry() }
    let outer = (size: size, transform: transform, openArea: openArea)
    size = place.frame.size
    transform = Transform(offset: place.frame.origin).then(transform)
    if let placement = place.placement {
      if placement.isPixelAligned || place.warp != nil { alignToPixels() }
      distorted(by: place.distortion ?? Transform()) { canvas in
        canvas.faded(to: placement.opacity) { canvas in
          if placement.filters == nil {
            canvas.clipped(as: place, content)
          } else {
            canvas.filtered(as: place, content)
          }
        }
      }
    } else {
      content(&self)
    }
    size = outer.size
    transform = outer.transform
    openArea = outer.openArea
  }

  /// Records what `content` draws in a separate display list, so that the caller can put it in front of later drawing.
  mutating func setAside(_ content: (inout Canvas) -> Void) -> DisplayList {
    var other = DisplayListWriter()
    swap(&writer, &other)
    content(&self)
    swap(&writer, &other)
    return other.commands
  }

  private mutating func filtered(as place: ResolvedPlacement, _ content: (inout Canvas) -> Void) {
    func unbent(_ canvas: inout Canvas) {
      canvas.blurred(by: place.placement?.blur ?? 0) { canvas in
        guard let glass = place.placement?.glass else {
          canvas.clipped(as: place, content)
          return
        }
        canvas.underGlass(glass) { $0.clipped(as: place, content) }
      }
    }
    if let warp = place.warp { bent(by: warp, unbent) } else { unbent(&self) }
  }

  private mutating func clipped(as place: ResolvedPlacement, _ content: (inout Canvas) -> Void) {
    if let clip = place.clipBounds { openArea = openArea.intersection(transform.bounds(of: clip)) }
    switch place.placement?.clip {
    case .frame: clipped(to: bounds, content)
    case .rounded(let radius): clipped(to: Path(bounds, cornerRadius: radius), content)
    case .rect(let rect): clipped(to: rect, content)
    case .path(let path): clipped(to: path, content)
    case nil: content(&self)
    }
  }
}
