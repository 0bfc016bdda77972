import TwangCairo
import TwangKit
import TwangMessages
import Wayland

/// Puts display lists on the surface. Each buffer keeps the region in which it is stale, and only that is repainted.
final class Presenter {
  struct Geometry: Equatable {
    let size: Size
    let scale: Scale
  }

  private struct Slot {
    let buffer: SharedBuffer
    var stale: Region
  }

  private static let mostBuffers: Int = 3

  private(set) var geometry: Geometry?
  private let surface: WlSurface
  private unowned let globals: Globals
  private let renderer: Renderer
  private var viewport: WpViewport?
  private var slots: [Slot] = []
  /// Buffers of an old size, kept until the commit that replaces them.
  private var retired: [Slot] = []
  /// Where the surface shows tinted damage.
  private var tinted: Region?

  init(surface: WlSurface, globals: Globals, images: ImageFiles) {
    renderer = Renderer(images: images)
    self.surface = surface
    self.globals = globals
  }

  var hasFreeBuffer: Bool { slots.count < Self.mostBuffers || slots.contains { !$0.buffer.isHeld } }

  /// Paints and attaches a frame. It returns false, and does nothing, if the surface already shows that picture.
  func attach(geometry: Geometry, showsDamage: Bool, _ draw: (inout Canvas) -> Void) throws(Problem) -> Bool {
    let isReshaped = geometry != self.geometry
    if isReshaped {
      reshape(to: geometry)
      // The buffer comes before the picture, because at the start its text must wait for the fonts to load anyway.
      _ = try freeSlot(for: Renderer.window(for: geometry.size, scale: geometry.scale.factor))
    }
    renderer.take(size: geometry.size, scale: geometry.scale.factor, draw)
    var damage = renderer.damage
    if isReshaped { damage.add(damage.window) }
    if let tinted { damage.add(tinted) }
    guard !damage.isEmpty else { return false }
    for index in slots.indices { slots[index].stale.add(damage) }
    let index = try freeSlot(for: damage.window)
    let buffer = slots[index].buffer
    renderer.paint(slots[index].stale, into: buffer.bitmap)
    slots[index].stale.removeAll()
    tinted = showsDamage ? renderer.damage : nil
    if showsDamage { renderer.highlightDamage(in: buffer.bitmap) }
    buffer.isHeld = true
    surface.attach(buffer: buffer.proxy, x: 0, y: 0)
    damage.forEachCoveringBox { report($0, scale: geometry.scale.factor) }
    return true
  }

  func commit() {
    surface.commit()
    retired.removeAll()
  }

  private func freeSlot(for window: Box) throws(Problem) -> Int {
    if let index = slots.firstIndex(where: { !$0.buffer.isHeld }) { return index }
    var everything = Region(window: window)
    everything.add(window)
    let buffer = try SharedBuffer(width: window.width, height: window.height, isOpaque: true, shm: globals.shm)
    slots.append(Slot(buffer: buffer, stale: everything))
    return slots.count - 1
  }

  private func reshape(to geometry: Geometry) {
    self.geometry = geometry
    retired = slots
    slots = []
    tinted = nil
    let width = Int32(geometry.size.width)
    let height = Int32(geometry.size.height)
    if geometry.scale.usesViewport { viewport = viewport ?? globals.viewporter?.getViewport(surface: surface) }
    // With no source rectangle the viewport takes the whole buffer, so rounding can never put it outside.
    viewport?.setDestination(width: width, height: height)
    surface.setBufferScale(scale: geometry.scale.usesViewport ? 1 : geometry.scale.roundedUp)
    let opaque = globals.compositor.createRegion()
    opaque.add(x: 0, y: 0, width: width, height: height)
    surface.setOpaqueRegion(region: opaque)
    opaque.destroy()
  }

  private func report(_ box: Box, scale: Double) {
    if surface.version >= 4 {
      return surface.damageBuffer(
        x: Int32(box.left), y: Int32(box.top), width: Int32(box.width), height: Int32(box.height))
    }
    let x = Int32(Double(box.left) / scale)
    let y = Int32(Double(box.top) / scale)
    surface.damage(
      x: x, y: y, width: Int32(Double(box.width) / scale) + 2, height: Int32(Double(box.height) / scale) + 2)
  }
}
