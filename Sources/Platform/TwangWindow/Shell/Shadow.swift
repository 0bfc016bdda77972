import TwangKit
import TwangStrings
import Wayland

/// A soft margin around the window, on a surface of its own. Resizing starts there, outside the effect's area.
final class Shadow {
  private static let margin: Int = 14
  /// How far along each side a corner's handle reaches.
  private static let cornerReach: Double = 20

  let surface: WlSurface
  private let subsurface: WlSubsurface
  private let shm: WlShm
  private var buffer: SharedBuffer?
  private var size: Size?

  init(around parent: WlSurface, subcompositor: WlSubcompositor, globals: Globals) {
    shm = globals.shm
    surface = globals.compositor.createSurface()
    subsurface = subcompositor.getSubsurface(surface: surface, parent: parent)
    subsurface.setPosition(x: Int32(-Self.margin), y: Int32(-Self.margin))
    subsurface.placeBelow(sibling: parent)
  }

  /// Surrounds a window of `size`, or hides for `nil`, from the parent's next commit on.
  func surround(_ size: Size?) throws(Problem) {
    guard size != self.size else { return }
    self.size = size
    let old = buffer
    buffer = try size.map(makeBuffer)
    surface.attach(buffer: buffer?.proxy, x: 0, y: 0)
    surface.damage(x: 0, y: 0, width: .max, height: .max)
    surface.commit()
    withExtendedLifetime(old) {}
  }

  /// The resize edge at a point of this surface.
  func edge(at point: Point) -> XdgToplevel.ResizeEdge {
    let size = size ?? .zero
    let x = point.x - Double(Self.margin)
    let y = point.y - Double(Self.margin)
    let across: XdgToplevel.ResizeEdge =
      if x < Self.cornerReach { .left } else if x > size.width - Self.cornerReach { .right } else { .none }
    let down: XdgToplevel.ResizeEdge =
      if y < Self.cornerReach { .top } else if y > size.height - Self.cornerReach { .bottom } else { .none }
    return XdgToplevel.ResizeEdge(rawValue: across.rawValue | down.rawValue)
  }

  private func makeBuffer(around size: Size) throws(Problem) -> SharedBuffer {
    let margin = Self.margin
    let width = Int(size.width)
    let height = Int(size.height)
    let buffer = try SharedBuffer(width: width + 2 * margin, height: height + 2 * margin, isOpaque: false, shm: shm)
    func shade(_ columns: Range<Int>, _ y: Int) {
      for x in columns {
        let distance = Point(Double(max(-x, x - width + 1, 0)), Double(max(-y, y - height + 1, 0))).length
        let left = 1 - distance.progress(from: 0, to: Double(margin))
        buffer.set(UInt32(56 * left * left * left + (distance <= 1 ? 24 : 0)) << 24, x: x + margin, y: y + margin)
      }
    }
    for y in -margin..<height + margin {
      shade(-margin..<0, y)
      if !(0..<height).contains(y) { shade(0..<width, y) }
      shade(width..<width + margin, y)
    }
    return buffer
  }
}
