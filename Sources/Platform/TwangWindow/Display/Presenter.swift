import TwangKit
import TwangRenderer
import TwangStrings
import Wayland

/// Puts a renderer's frames on a surface. Each buffer keeps the region in which it is stale, and only that is
/// repainted.
final class Presenter {
  struct Geometry: Equatable {
    /// The part of the picture that the surface shows. Its corner lies on a device pixel.
    let area: Rect
    let scale: Scale

    var pixels: PixelRect {
      let corner = area.origin * scale.factor
      return Renderer.window(for: area.size, scale: scale.factor)
        .moved(x: Int(corner.x.rounded()), y: Int(corner.y.rounded()))
    }
  }

  private struct Slot {
    let buffer: SharedBuffer
    /// `nil` for a new buffer, until a frame gives the window's size.
    var stale: BufferDamage?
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
  private var isReshaped: Bool = false
  /// Where the surface shows tinted damage.
  private var tinted: Region?

  init(surface: WlSurface, globals: Globals, renderer: Renderer) {
    self.renderer = renderer
    self.surface = surface
    self.globals = globals
  }

  deinit { viewport?.destroy() }

  var hasFreeBuffer: Bool { slots.count < Self.mostBuffers || slots.contains { !$0.buffer.isHeld } }

  /// Starts afresh if the geometry is a new one.
  func fit(_ geometry: Geometry) throws(Problem) {
    guard geometry != self.geometry else { return }
    self.geometry = geometry
    isReshaped = true
    retired += slots
    slots = []
    tinted = nil
    let size = geometry.area.size
    if geometry.scale.usesViewport { viewport = viewport ?? globals.viewporter?.getViewport(surface: surface) }
    // With no source rectangle the viewport takes the whole buffer, so rounding can never put it outside.
    viewport?.setDestination(width: Int32(size.width), height: Int32(size.height))
    surface.setBufferScale(scale: geometry.scale.usesViewport ? 1 : geometry.scale.roundedUp)
    if !renderer.isSeeThrough { globals.withRegion(Rect(size)) { surface.setOpaqueRegion(region: $0) } }
    _ = try freeSlot(for: geometry.pixels)
  }

  /// Paints and attaches the current frame. Returns false, and does nothing, if the surface already shows that frame.
  func attach(showsDamage: Bool = false) throws(Problem) -> Bool {
    guard let geometry else { return false }
    let pixels = geometry.pixels
    var damage = renderer.damage
    if isReshaped { damage.add(pixels) }
    isReshaped = false
    if let tinted { damage.add(tinted) }
    guard !damage.isEmpty else { return false }
    // Scrolling the buffer would move the damage tint too, so it is skipped while a tint shows.
    let scroll = tinted == nil ? renderer.scroll : nil
    for index in slots.indices { slots[index].stale?.add(damage, scroll: scroll) }
    let index = try freeSlot(for: pixels)
    let buffer = slots[index].buffer
    var stale = slots[index].stale.take() ?? BufferDamage(window: damage.window)
    renderer.paint(&stale, in: buffer.bitmap, left: pixels.left, top: pixels.top)
    slots[index].stale = stale
    tinted = showsDamage ? renderer.damage : nil
    if showsDamage { renderer.highlightDamage(in: buffer.bitmap) }
    buffer.isHeld = true
    surface.attach(buffer: buffer.proxy, x: 0, y: 0)
    damage.forEachCoveringBox { box in
      let local = box.intersection(pixels).moved(x: -pixels.left, y: -pixels.top)
      if !local.isEmpty { report(local, scale: geometry.scale.factor) }
    }
    return true
  }

  func commit() {
    surface.commit()
    retired.removeAll()
  }

  private func freeSlot(for pixels: PixelRect) throws(Problem) -> Int {
    if let index = slots.firstIndex(where: { !$0.buffer.isHeld }) { return index }
    let buffer = try SharedBuffer(
      width: pixels.width, height: pixels.height, isOpaque: !renderer.isSeeThrough, shm: globals.shm)
    slots.append(Slot(buffer: buffer))
    return slots.count - 1
  }

  private func report(_ box: PixelRect, scale: Double) {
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
