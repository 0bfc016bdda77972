import TwangKit

/// Finds or makes the stencil of a shape.
final class Stencils {
  private struct Known {
    let shape: Shape
    let stencil: Stencil
  }

  private static let smallShapesKept: Int = 8

  let blurs: BlurStencils
  private let shortcuts: Shortcuts
  private let rings = RingMasks()
  /// These two serve shapes that are drawn more than once. One that stays is carried over by the resolver.
  private var smallShapes: [Known] = []
  private var lastLarge: Known?
  private var lastWindow: Box = .empty

  init(shortcuts: Shortcuts) {
    self.shortcuts = shortcuts
    blurs = BlurStencils(shortcuts: shortcuts)
  }

  var cachedBytes: Int { smallShapes.reduce(0) { $0 + $1.stencil.bounds.area } }

  func placement(of shape: Shape, in window: Box) -> PlacedStencil? {
    let bounds = shape.bounds
    guard shape.isInverted || bounds.overlaps(window) else { return nil }
    let isLarge =
      shape.isInverted || bounds.area > Stencil.smallArea || max(bounds.width, bounds.height) > Stencil.smallSide
      || !PlacedStencil.canFollow(shape.transform)
    return PlacedStencil(isLarge ? large(shape, in: window) : small(shape), shape.transform)
  }

  func placement(of shape: Shape, blur kind: Blur.Kind, radius: Double, in window: Box) -> PlacedStencil? {
    guard let blur = Blur(kind, radius: radius, under: shape.transform) else { return placement(of: shape, in: window) }
    return blurs.placement(of: shape, blur, in: window)
  }

  private func large(_ shape: Shape, in window: Box) -> Stencil {
    if let lastLarge, lastWindow == window, lastLarge.shape == shape { return lastLarge.stencil }
    let prepared = shape.prepared(for: window)
    let patches = PatchFinder.patches(of: prepared, in: window, shortcuts: shortcuts)
    let stencil = Stencil(patches: patches, anchor: .window) { prepared.mask(of: $0) }
    lastLarge = Known(shape: shape, stencil: stencil)
    lastWindow = window
    return stencil
  }

  /// The list is in the order of use, and so short that searching it costs less than hashing one path.
  private func small(_ shape: Shape) -> Stencil {
    var local = shape
    local.transform.offset = PlacedStencil.phase(of: shape.transform)
    if shortcuts.contains(.rings), let ring = OpenRing(local) {
      return Stencil(rings.mask(of: ring), anchor: .subpixel)
    }
    let bounds = local.bounds
    let stencil: Stencil
    if let index = smallShapes.lastIndex(where: { $0.stencil.bounds == bounds && $0.shape == local }) {
      stencil = smallShapes.remove(at: index).stencil
    } else {
      if smallShapes.count == Self.smallShapesKept { smallShapes.removeFirst() }
      stencil = Stencil(local.prepared(for: bounds).mask(of: bounds), anchor: .subpixel)
    }
    smallShapes.append(Known(shape: local, stencil: stencil))
    return stencil
  }
}
