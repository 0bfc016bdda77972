import TwangKit
import TwangSystem

/// Makes the masks of shadows and goo. A shape that only moves is not blurred again, however it is moved.
final class BlurMasks {
  /// A shape with its blur, worked out patch by patch as that is needed.
  private final class Blurred {
    let shape: Shape
    let blur: Blur
    let patches: [CoverageMask.Patch]
    /// Several painters may ask for fields at once.
    private let fields = Locked<[PixelRect: BlurField]>([:])
    private var latest: (phase: Point, coverageMask: Weak)?

    init(_ shape: Shape, _ blur: Blur, in area: PixelRect, fastPaths: FastPaths) {
      self.shape = shape
      self.blur = blur
      patches = PatchFinder.patches(of: shape, spread: blur.spread, in: area, fastPaths: fastPaths)
    }

    func coverageMask(phase: Point, anchor: CoverageMask.Anchor) -> CoverageMask {
      if let latest, latest.phase == phase, let coverageMask = latest.coverageMask.value { return coverageMask }
      let coverageMask = CoverageMask(patches: patches, anchor: anchor) { self.field(for: $0).mask(phase: phase) }
      latest = (phase, Weak(value: coverageMask))
      return coverageMask
    }

    private func field(for box: PixelRect) -> BlurField {
      if let known = fields.withLock({ $0[box] }) { return known }
      let field = BlurField(of: shape, blur, for: box)
      fields.withLock { $0[box] = field }
      return field
    }
  }

  /// Breaks a reference cycle: a mask holds its blurred shape strongly.
  private struct Weak {
    weak var value: CoverageMask?
  }

  private static let kept: Int = 16

  /// The number of shapes blurred so far.
  private(set) var count: Int = 0
  private let fastPaths: FastPaths
  /// In the order of use.
  private var recent: [Blurred] = []

  init(fastPaths: FastPaths) {
    self.fastPaths = fastPaths
  }

  func placement(of shape: Shape, _ blur: Blur, in window: PixelRect) -> PlacedMask? {
    let bounds = shape.bounds.grown(by: blur.spread)
    guard bounds.overlaps(window) else { return nil }
    let limit = 2 * max(window.width, window.height, 512)
    guard max(bounds.width, bounds.height) <= limit, PlacedMask.canFollow(shape.transform) else {
      count += 1
      let near = Blurred(shape.prepared(for: window.grown(by: 2 * blur.spread)), blur, in: window, fastPaths: fastPaths)
      return PlacedMask(near.coverageMask(phase: .zero, anchor: .window), shape.transform)
    }
    let (local, shift) = Self.detach(shape, margin: blur.spread + 1)
    let phase = PlacedMask.phase(of: Transform(offset: shape.transform.offset + shift))
    return PlacedMask(blurred(local, blur).coverageMask(phase: phase, anchor: .subpixel), shape.transform, shift: shift)
  }

  private func blurred(_ shape: Shape, _ blur: Blur) -> Blurred {
    let index = recent.lastIndex { $0.blur == blur && $0.shape == shape }
    if index == nil { count += 1 }
    let blurred =
      index.map { recent.remove(at: $0) }
      ?? Blurred(shape, blur, in: shape.bounds.grown(by: blur.spread), fastPaths: fastPaths)
    if recent.count == Self.kept { recent.removeFirst() }
    recent.append(blurred)
    return blurred
  }

  /// The shape moved to `margin` pixels from the axes, and the offset of its new origin from the transform's origin.
  private static func detach(_ shape: Shape, margin: Int) -> (shape: Shape, shift: Point) {
    let linear = shape.transform.linear
    var low = Point(.infinity, .infinity)
    shape.path.forEachPoint { point in
      let placed = linear.apply(to: point)
      low = Point(min(low.x, placed.x), min(low.y, placed.y))
    }
    let shift = low - Point(Double(margin), Double(margin))
    // Rounding removes the floating-point error that depends on the position. The bias keeps round numbers away from
    // the rounding boundary.
    func local(_ point: Point) -> Point {
      let fine = (linear.apply(to: point) - shift) * 256
      return Point((fine.x + 0.5001).rounded(.down), (fine.y + 0.5001).rounded(.down)) / 256
    }
    var path = shape.path.emptied
    for contour in shape.path.contours {
      path.move(to: local(contour.segments[0].start))
      for segment in contour.segments { path.append(segment.map(local)) }
    }
    return (Shape(path: path, transform: Transform()), shift)
  }
}
