import TwangKit

/// Finds or makes the stencil of a shape or a line of text.
final class Stencils {
  private static let smallShapesKept: Int = 8

  private let text: TextStencils = TextStencils()
  private let rings: RingMasks = RingMasks()
  /// These two serve shapes that are drawn more than once. One that stays is carried over by the resolver.
  private var smallShapes: [Stencil] = []
  private var lastLarge: (window: Box, stencil: Stencil)?

  var count: Int { smallShapes.count + text.count }

  func placement(of line: TextLine, _ transform: Transform, in window: Box) -> Placement? {
    text.fit(window)
    return text.stencil(for: line, transform).map { Placement($0, transform) }
  }

  func placement(of shape: Shape, in window: Box) -> Placement? {
    let bounds = shape.bounds
    guard shape.isInverted || bounds.overlaps(window) else { return nil }
    let isLarge = shape.isInverted || bounds.area > Stencil.smallArea
    return Placement(isLarge ? large(shape, in: window) : small(shape), shape.transform)
  }

  private func large(_ shape: Shape, in window: Box) -> Stencil {
    if let lastLarge, lastLarge.window == window, lastLarge.stencil.shape == shape { return lastLarge.stencil }
    let stencil = Stencil(shape, patches: PatchFinder.patches(of: shape, in: window))
    lastLarge = (window, stencil)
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
      stencil = Stencil(local.mask(of: bounds), anchor: .subpixel, shape: local)
    }
    smallShapes.append(stencil)
    return stencil
  }
}
