import TwangKit

/// Finds or makes the stencil of a shape or a line of text.
final class Stencils {
  private static let smallShapesKept: Int = 8

  private let text: TextStencils = TextStencils()
  private let rings: RingMasks = RingMasks()
  /// These two serve shapes that are drawn more than once. One that stays is carried over by the resolver.
  private var smallShapes: [Stencil] = []
  private var lastLarge: (window: Box, shape: Shape, stencil: Stencil)?

  var cachedBytes: (shapes: Int, text: Int) { (smallShapes.reduce(0) { $0 + $1.bounds.area }, text.cachedBytes) }

  func placement(of line: TextLine, _ transform: Transform, in window: Box) -> Placement? {
    switch text.ink(of: line, transform, in: window) {
    case .stencil(let stencil): Placement(stencil, transform)
    case .outline(let shape): placement(of: shape, in: window)
    case nil: nil
    }
  }

  func placement(of shape: Shape, in window: Box) -> Placement? {
    let bounds = shape.bounds
    guard shape.isInverted || bounds.overlaps(window) else { return nil }
    let isLarge =
      shape.isInverted || bounds.area > Stencil.smallArea || max(bounds.width, bounds.height) > Stencil.smallSide
      || !Placement.canFollow(shape.transform)
    return Placement(isLarge ? large(shape, in: window) : small(shape), shape.transform)
  }

  private func large(_ shape: Shape, in window: Box) -> Stencil {
    if let lastLarge, lastLarge.window == window, lastLarge.shape == shape { return lastLarge.stencil }
    let prepared = shape.prepared(for: window)
    let stencil = Stencil(prepared, patches: PatchFinder.patches(of: prepared, in: window))
    lastLarge = (window, shape, stencil)
    return stencil
  }

  /// The list is in the order of use, and so short that searching it costs less than hashing one path.
  private func small(_ shape: Shape) -> Stencil {
    var local = shape
    local.transform.offset = Placement.phase(of: shape.transform)
    if let ring = OpenRing(local) { return Stencil(rings.mask(of: ring), anchor: .subpixel) }
    let bounds = local.bounds
    let stencil: Stencil
    if let index = smallShapes.lastIndex(where: { $0.bounds == bounds && $0.shape == local }) {
      stencil = smallShapes.remove(at: index)
    } else {
      if smallShapes.count == Self.smallShapesKept { smallShapes.removeFirst() }
      stencil = Stencil(local.prepared(for: bounds).mask(of: bounds), anchor: .subpixel, shape: local)
    }
    smallShapes.append(stencil)
    return stencil
  }
}
