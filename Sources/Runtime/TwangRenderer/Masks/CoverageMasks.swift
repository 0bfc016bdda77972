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
  private var lastArea: PixelRect = .empty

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
    guard isLarge else { return PlacedMask(small(shape), shape.transform) }
    guard Self.mayMove(shape, bounds: bounds, in: window) else {
      return PlacedMask(large(shape, in: window, anchor: .window), shape.transform)
    }
    // The mask is made for the shape's own corner, so that it can go along when the shape moves by whole pixels.
    var local = shape
    local.transform.offset = PlacedMask.phase(of: shape.transform)
    let own = local.bounds
    let corner = Point(Double(own.left), Double(own.top))
    local.transform.offset = local.transform.offset - corner
    let mask = large(local, in: own.moved(x: -own.left, y: -own.top), anchor: .subpixel)
    return PlacedMask(mask, shape.transform, shift: corner)
  }

  /// Whether a large shape is placed by an offset, as scrolling content is, and is not far larger than the window.
  private static func mayMove(_ shape: Shape, bounds: PixelRect, in window: PixelRect) -> Bool {
    !shape.isInverted && shape.transform.offset != .zero && PlacedMask.canFollow(shape.transform)
      && max(bounds.width, bounds.height) <= max(window.width, window.height, 2048)
      && max(abs(bounds.left), abs(bounds.top)) < 100_000
  }

  func placement(of shape: Shape, blur kind: Blur.Kind, radius: Double, in window: PixelRect) -> PlacedMask? {
    guard let blur = Blur(kind, radius: radius, under: shape.transform) else { return placement(of: shape, in: window) }
    return blurs.placement(of: shape, blur, in: window)
  }

  private func large(_ shape: Shape, in area: PixelRect, anchor: CoverageMask.Anchor) -> CoverageMask {
    if let lastLarge, lastArea == area, lastLarge.coverageMask.anchor == anchor, lastLarge.shape == shape {
      return lastLarge.coverageMask
    }
    let prepared = shape.prepared(for: area)
    let patches = PatchFinder.patches(of: prepared, in: area, fastPaths: fastPaths)
    let coverageMask = CoverageMask(patches: patches, anchor: anchor) { prepared.mask(of: $0) }
    lastLarge = Known(shape: shape, coverageMask: coverageMask)
    lastArea = area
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
