extension Canvas {
  /// Draws `content` moved by `offset`.
  public mutating func translated(by offset: Point, _ content: (inout Canvas) -> Void) {
    using(Transform(offset: offset).then(transform), content)
  }

  /// Draws `content` moved by `offset` and snapped to the nearest device pixel. Use it for sliding content, which then
  /// stays sharp and is cheap to move.
  public mutating func pixelAligned(at offset: Point, _ content: (inout Canvas) -> Void) {
    translated(by: offset) { canvas in
      canvas.alignToPixels()
      content(&canvas)
    }
  }

  mutating func alignToPixels() {
    // The bias keeps rounding noise from flipping a position that lies exactly between two pixels.
    let snap = { [scale] (value: Double) in (value * scale + 0.5001).rounded(.down) / scale }
    var upright = uprightTransform
    upright.offset = Point(snap(upright.offset.x), snap(upright.offset.y))
    transform = turning.map(upright.then) ?? upright
  }

  /// Draws `content` turned clockwise around `center`.
  public mutating func rotated(turns: Double, around center: Point, _ content: (inout Canvas) -> Void) {
    distorted(by: Transform(turns: turns).around(center), content)
  }

  /// Draws `content` scaled around `center`. A factor of 1 leaves that axis unchanged.
  public mutating func scaled(x: Double, y: Double, around center: Point, _ content: (inout Canvas) -> Void) {
    distorted(by: Transform(scaleX: x, scaleY: y).around(center), content)
  }

  /// Draws `content` as one translucent layer.
  public mutating func faded(to opacity: Double, _ content: (inout Canvas) -> Void) {
    if opacity >= 1 { content(&self) } else if !(opacity <= 0) { group(.opacity(opacity), content) }
  }

  /// Draws the part of `content` inside a rectangle, whose sides move to the nearest device pixels.
  public mutating func clipped(to rect: Rect, _ content: (inout Canvas) -> Void) {
    group(.clipRect(rect), content)
  }

  /// Draws the part of `content` inside a path.
  public mutating func clipped(to path: Path, _ content: (inout Canvas) -> Void) {
    group(.clip(path, isInverted: false), content)
  }

  /// Draws the part of `content` outside a path.
  public mutating func clipped(outside path: Path, _ content: (inout Canvas) -> Void) {
    group(.clip(path, isInverted: true), content)
  }

  /// Draws `content` through an alpha mask. The content shows fully where `mask` draws opaquely, and not at all where
  /// `mask` draws nothing.
  public mutating func masked(by mask: (inout Canvas) -> Void, content: (inout Canvas) -> Void) {
    group(.mask) { canvas in
      canvas.group(.matte, mask)
      content(&canvas)
    }
  }

  /// Draws `content` with `frame` as its whole canvas, clipped to the frame and aligned to pixels.
  package mutating func pane(_ frame: Rect, _ content: (inout Canvas) -> Void) {
    draw(at: ResolvedPlacement(frame, Placement(clip: .frame, isPixelAligned: true)), content)
  }

  /// Draws `content`, which hosts its own tree of parts, with `frame` as that tree's window.
  package mutating func window(_ frame: Rect, _ content: (inout Canvas) -> Void) {
    let outerIsChanging = isChanging
    let outerBackground = background
    let outerEnvironment = environment
    let outerPointer = pointer
    background = .page
    draw(at: ResolvedPlacement(frame, nil), content)
    isChanging = outerIsChanging
    background = outerBackground
    environment = outerEnvironment
    pointer = outerPointer
  }

  /// Draws the points that ``mark(_:_:)`` collected, and clears the list.
  package mutating func drawMarks() {
    guard !marks.isEmpty else { return }
    let red = Color(0xFF3B30)
    let area = Rect(x: transform.offset.x, y: transform.offset.y, width: size.width, height: size.height)
    using(Transform()) { canvas in
      for (point, label) in canvas.marks {
        canvas.fill(Path(circleAt: point, radius: 4.5), .white)
        canvas.fill(Path(circleAt: point, radius: 3.5), red)
        guard area.inset(by: -4).contains(point) else { continue }
        let anchor = Point(min(max(point.x, area.x + 12), area.maxX - 12), min(point.y + 15, area.maxY - 10))
        canvas.text(label, at: anchor, TextStyle(size: 12, color: red, isBold: true, alignment: .center))
      }
    }
    marks.removeAll(keepingCapacity: true)
  }

  private mutating func group(_ opening: Command.Operation, _ content: (inout Canvas) -> Void) {
    record(opening)
    content(&self)
    record(.end)
  }

  /// Draws `content` with `inner` in place of the current transform.
  mutating func using(_ inner: Transform, _ content: (inout Canvas) -> Void) {
    let outer = transform
    transform = inner
    content(&self)
    transform = outer
  }
}

/// A group whose rotation or scale is animating is marked in the display list, so that the renderer can draw the group
/// once and then sample that picture.
extension Canvas {
  /// The current transform without the animated rotation or scale of the group that is being drawn.
  var uprightTransform: Transform { turning?.inverse.map(transform.then) ?? transform }

  /// Draws `content` scaled or rotated, and marks it as a `turning` group if `distortion` is animating.
  mutating func distorted(by distortion: Transform, _ content: (inout Canvas) -> Void) {
    let inner = distortion.then(transform)
    guard let isChanging, distortion.linear != Transform(), isChanging(distortion.linear),
      let still = uprightTransform.linear.inverse
    else {
      let outer = widening
      if distortion.isUpright, distortion.yy == 1, distortion.xx != 0 { widening *= abs(distortion.xx) }
      using(inner, content)
      widening = outer
      return
    }
    // A constant scale, such as the text size, is drawn into the cached picture, so the picture is sharp at that scale.
    let outer = turning
    let movement = still.then(inner)
    turning = movement
    writer.record(.turning, movement)
    using(inner, content)
    record(.end)
    turning = outer
  }
}
