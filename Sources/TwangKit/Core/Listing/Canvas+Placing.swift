extension Canvas {
  /// What the window and the placements around the part leave visible of this canvas. It may be empty.
  public var visibleArea: Rect { viewpoint.visibleArea }

  var viewpoint: Viewpoint {
    Viewpoint(
      size: size, pointer: transform.inverse?.apply(to: pointer) ?? pointer, toParent: transform, openArea: openArea)
  }

  /// Draws a part in `frame`, without clipping it. One that takes input is better listed, which draws it too.
  public mutating func draw(_ part: some Part, in frame: Rect) {
    draw(at: ResolvedPlacement(frame, nil)) { $0.draw(part) }
  }

  /// Draws a part on the whole canvas. That is far cheaper than a listing, which counts in each row of a list.
  mutating func draw(_ part: some Part) {
    let outer = background
    owned(by: MemberName(of: part, id: Never?.none, line: 0)) { part.draw(in: &$0) }
    background = outer
  }

  /// Gives `content` a canvas that is just that place.
  mutating func draw(at place: ResolvedPlacement, _ content: (inout Canvas) -> Void) {
    if place.hasBadNumbers { noteBadGeometry() }
    let outer = (size: size, transform: transform, openArea: openArea)
    size = place.frame.size
    transform = Transform(offset: place.frame.origin).then(transform)
    if let placement = place.placement {
      if placement.isPixelAligned { alignToPixels() }
      distorted(by: place.distortion ?? Transform()) { canvas in
        if let clip = place.clipBounds {
          canvas.openArea = canvas.openArea.intersection(canvas.transform.bounds(of: clip))
        }
        canvas.faded(to: placement.opacity) { $0.clipped(to: placement.clip, content) }
      }
    } else {
      content(&self)
    }
    (size, transform, openArea) = outer
  }

  /// Takes what `content` draws aside, to be put in front of what is drawn after it.
  mutating func setAside(_ content: (inout Canvas) -> Void) -> DisplayList {
    var other = DisplayListWriter()
    swap(&writer, &other)
    content(&self)
    swap(&writer, &other)
    return other.commands
  }

  private mutating func clipped(to clip: Placement.Clip?, _ content: (inout Canvas) -> Void) {
    switch clip {
    case .frame: clipped(to: bounds, content)
    case .rounded(let radius): clipped(to: Path(bounds, cornerRadius: radius), content)
    case .rect(let rect): clipped(to: rect, content)
    case .path(let path): clipped(to: path, content)
    case nil: content(&self)
    }
  }
}
