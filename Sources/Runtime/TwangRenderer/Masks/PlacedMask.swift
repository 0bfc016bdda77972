import TwangKit

/// A mask, and the whole pixel at which its origin lies.
struct PlacedMask {
  let coverageMask: CoverageMask
  private(set) var x: Int = 0
  private(set) var y: Int = 0
  /// The offset from the transform's origin to the mask's origin, in device pixels.
  private let shift: Point

  init(_ coverageMask: CoverageMask, _ transform: Transform, shift: Point = .zero) {
    self.coverageMask = coverageMask
    self.shift = shift
    follow(transform)
  }

  /// Whether the transform's offset is small enough to convert to integers.
  static func canFollow(_ transform: Transform) -> Bool {
    max(abs(transform.offset.x), abs(transform.offset.y)) < 100_000
  }

  /// The subpixel part of the offset, in Cairo's units of 1/256 pixel. Only this part changes a small shape's mask.
  static func phase(of transform: Transform) -> Point {
    let (x, y) = subpixels(transform)
    return Point(Double(x & 255), Double(y & 255)) * (1 / 256)
  }

  /// Moves the mask to follow a new transform. Returns false if the mask cannot be reused there.
  mutating func move(from old: Transform, to new: Transform) -> Bool {
    guard (old.xx, old.yx, old.xy, old.yy) == (new.xx, new.yx, new.xy, new.yy) else { return false }
    switch coverageMask.anchor {
    case .window: return false
    case .subpixel:
      let before = Transform(offset: old.offset + shift)
      let after = Transform(offset: new.offset + shift)
      guard Self.canFollow(after), Self.phase(of: before) == Self.phase(of: after) else { return false }
    case .nearestPixel: break
    }
    follow(new)
    return true
  }

  private mutating func follow(_ transform: Transform) {
    switch coverageMask.anchor {
    case .window: break
    case .subpixel:
      let offset = Self.subpixels(Transform(offset: transform.offset + shift))
      x = offset.x >> 8
      y = offset.y >> 8
    case .nearestPixel:
      x = PixelRect.nearest(transform.offset.x)
      y = PixelRect.nearest(transform.offset.y)
    }
  }

  private static func subpixels(_ transform: Transform) -> (x: Int, y: Int) {
    let offset = transform.offset
    return (Int((offset.x * 256).rounded()), Int((offset.y * 256).rounded()))
  }
}
