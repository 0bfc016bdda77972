import TwangKit

/// A stencil, and the whole pixel at which its origin lies.
struct Placement {
  let stencil: Stencil
  private(set) var x: Int = 0
  private(set) var y: Int = 0

  init(_ stencil: Stencil, _ transform: Transform) {
    self.stencil = stencil
    follow(transform)
  }

  /// Whether the offset is small enough to count in whole numbers.
  static func canFollow(_ transform: Transform) -> Bool {
    max(abs(transform.offset.x), abs(transform.offset.y)) < 100_000
  }

  /// The part of an offset that lies within a pixel, in Cairo's 256ths. Only that changes a small shape's mask.
  static func phase(of transform: Transform) -> Point {
    let (x, y) = subpixels(transform)
    return Point(Double(x & 255), Double(y & 255)) * (1 / 256)
  }

  /// Goes where the same drawing lies under another transform. It returns false if the stencil does not fit there.
  mutating func move(from old: Transform, to new: Transform) -> Bool {
    guard (old.xx, old.yx, old.xy, old.yy) == (new.xx, new.yx, new.xy, new.yy) else { return false }
    switch stencil.anchor {
    case .window: return false
    case .subpixel: guard Self.canFollow(new), Self.phase(of: old) == Self.phase(of: new) else { return false }
    case .nearestPixel: break
    }
    follow(new)
    return true
  }

  private mutating func follow(_ transform: Transform) {
    switch stencil.anchor {
    case .window: break
    case .subpixel:
      let offset = Self.subpixels(transform)
      x = offset.x >> 8
      y = offset.y >> 8
    case .nearestPixel:
      x = Box.nearest(transform.offset.x)
      y = Box.nearest(transform.offset.y)
    }
  }

  private static func subpixels(_ transform: Transform) -> (x: Int, y: Int) {
    let offset = transform.offset
    return (Int((offset.x * 256).rounded()), Int((offset.y * 256).rounded()))
  }
}
