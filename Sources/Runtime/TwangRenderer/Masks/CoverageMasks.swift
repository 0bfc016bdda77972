import TwangKit

/// Finds or makes the mask of a shape.
final class CoverageMasks {
  private struct Known {
    let shape: Shape
    let coverageMask: CoverageMask
  }

  private static let smallShapesKept: Int = 8

  let blurs: BlurMasks
  private let fastPaths: FastPaths
  private let rings = RingMasks()
  /// These two caches serve shapes that are drawn more than once. `Resolver` keeps the mask of an unchanged shape from
  /// frame to frame.
  private var smallShapes: [Known] = []
  private var lastLarge: Known?
  private var lastWindow: PixelRect = .empty

  init(fastPaths: FastPaths) {
    self.fastPaths = fastPaths
    blurs = BlurMasks(fastPaths: fastPaths)
  }

  var cachedBytes: Int { smallShapes.reduce(0) { $0 + $1.coverageMask.bounds.area } }

  func placement(of shape: Shape, in window: PixelRect) -> PlacedMask? {
    let bounds = shape.bounds
    guard shape.isInverted || bounds.overlaps(window) else { return nil }
    let isLarge =
      shape.isInverted || bounds.area > CoverageMask.smallArea
      || max(bounds.width, bounds.height) > CoverageMask.smallSide
      || !PlacedMask.canFollow(shape.transform)
    return PlacedMask(isLarge ? large(shape, in: window) : small(shape), shape.transform)
  }

  func placement(of shape: Shape, blur kind: Blur.Kind, radius: Double, in window: PixelRect) -> PlacedMask? {
    guard let blur = Blur(kind, radius: radius, under: shape.transform) else { return placement(of: shape, in: window) }
    return blurs.placement(of: shape, blur, in: window)
  }

  private func large(_ shape: Shape, in window: PixelRect) -> CoverageMask {
    if let lastLarge, lastWindow == window, lastLarge.shape == shape { return lastLarge.coverageMask }
    let prepared = shape.prepared(for: window)
    let patches = PatchFinder.patches(of: prepared, in: window, fastPaths: fastPaths)
    let coverageMask = CoverageMask(patches: patches, anchor: .window) { prepared.mask(of: $0) }
    lastLarge = Known(shape: shape, coverageMask: coverageMask)
    lastWindow = window
    return coverageMask
  }

  /// The list is in the order of use, and so short that searching it costs less than hashing one path.
  private func small(_ shape: Shape) -> CoverageMask {
    var local = shape
    local.transform.offset = PlacedMask.phase(of: shape.transform)
    if fastPaths.contains(.rings), let ring = OpenRing(local) {
      return CoverageMask(rings.mask(of: ring), anchor: .subpixel)
    }
    let bounds = local.bounds
    let coverageMask: CoverageMask
    if let index = smallShapes.lastIndex(where: { $0.coverageMask.bounds == bounds && $0.shape == local }) {
      coverageMask = smallShapes.remove(at: index).coverageMask
    } else {
      if smallShapes.count == Self.smallShapesKept { smallShapes.removeFirst() }
      coverageMask = CoverageMask(local.prepared(for: bounds).mask(of: bounds), anchor: .subpixel)
    }
    smallShapes.append(Known(shape: local, coverageMask: coverageMask))
    return coverageMask
  }
}
