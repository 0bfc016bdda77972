import TwangKit

/// A stencil, and the whole pixel at which its origin lies.
struct Placement {
  let stencil: Stencil
  var x: Int = 0
  var y: Int = 0
}

/// Finds or makes the stencil of a shape or a line of text.
final class Stencils {
  private let text: TextStencils = TextStencils()
  /// These two serve shapes that are drawn more than once. One that stays is carried over by the scene's builder.
  private var smallShapes: Cache<Shape, Stencil> = Cache(budget: 64 << 10)
  private var lastLarge: (shape: Shape, window: Box, stencil: Stencil)?

  var count: Int { smallShapes.count + text.count }

  func placement(of line: TextLine, _ transform: Transform, in window: Box) -> Placement? {
    text.fit(window)
    return text.stencil(for: line, transform).map {
      Placement(stencil: $0, x: Box.nearest(transform.offset.x), y: Box.nearest(transform.offset.y))
    }
  }

  func placement(of shape: Shape, in window: Box) -> Placement? {
    if let lastLarge, lastLarge.shape == shape, lastLarge.window == window {
      return Placement(stencil: lastLarge.stencil)
    }
    let bounds = shape.bounds
    guard shape.isInverted || bounds.overlaps(window) else { return nil }
    if shape.isInverted || bounds.area > Stencil.smallArea {
      let stencil = Stencil(shape, patches: PatchFinder.patches(of: shape, in: window), isMovable: false)
      lastLarge = (shape, window, stencil)
      return Placement(stencil: stencil)
    }
    let (x, y) = Self.subpixels(shape.transform)
    var local = shape
    local.transform.offset = Point(Double(x & 255), Double(y & 255)) * (1 / 256)
    let stencil = smallShapes.value(for: local) {
      let stencil = Stencil(local, patches: [Stencil.Patch(box: local.bounds, isSolid: false)], isMovable: true)
      return (stencil, stencil.cost)
    }
    return Placement(stencil: stencil, x: x >> 8, y: y >> 8)
  }

  /// Where the same drawing lies under another transform, if its stencil still fits it.
  static func move(_ placement: Placement, from old: Transform, to new: Transform, isText: Bool) -> Placement? {
    if old == new { return placement }
    guard placement.stencil.isMovable, (old.xx, old.yx, old.xy, old.yy) == (new.xx, new.yx, new.xy, new.yy) else {
      return nil
    }
    if isText {
      return Placement(stencil: placement.stencil, x: Box.nearest(new.offset.x), y: Box.nearest(new.offset.y))
    }
    let (before, after) = (subpixels(old), subpixels(new))
    guard before.x & 255 == after.x & 255, before.y & 255 == after.y & 255 else { return nil }
    return Placement(stencil: placement.stencil, x: after.x >> 8, y: after.y >> 8)
  }

  /// The offset in Cairo's 256ths of a pixel. Only the part within a pixel changes a small shape's mask.
  private static func subpixels(_ transform: Transform) -> (x: Int, y: Int) {
    let offset = transform.place(.zero)
    return (Int((offset.x * 256).rounded()), Int((offset.y * 256).rounded()))
  }
}
