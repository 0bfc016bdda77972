import TwangKit
import TwangStrings
import Wayland

/// A surface with the layer-shell role. All that it shows itself is one colour: a single pixel, stretched.
///
/// It is mapped by its first fill, and ends with this object. Not every compositor can map one a second time.
final class LayerSurface {
  let surface: WlSurface
  let role: ZwlrLayerSurfaceV1
  let scale: SurfaceScale
  /// The size that the compositor has configured.
  private(set) var size: Size?
  private(set) var isClosed: Bool = false
  /// Takes effect at the next commit.
  var keyboard: ZwlrLayerSurfaceV1.KeyboardInteractivity = .none {
    didSet { if keyboard != oldValue { role.setKeyboardInteractivity(keyboardInteractivity: keyboard) } }
  }
  /// The subsurface on top of this surface.
  var pane: Pane?

  private let viewport: WpViewport
  private let shm: WlShm
  private let wantedSize: Size
  private var pending: (serial: UInt32, size: Size)?
  private var pixels: [SharedBuffer] = []
  private var shown: (color: UInt32, size: Size)?

  /// `margin` is its distance from the top edge, and from the left or the right one.
  init(
    level: DesktopLayer.Level, edges: Set<Edge>, size: Size, margin: Point = .zero, on output: WlOutput?, name: String,
    keyboard: ZwlrLayerSurfaceV1.KeyboardInteractivity = .none, protocols: LayerProtocols
  ) {
    shm = protocols.globals.shm
    wantedSize = size
    surface = protocols.globals.compositor.createSurface()
    scale = SurfaceScale(surface: surface, globals: protocols.globals)
    viewport = protocols.viewporter.getViewport(surface: surface)
    role = protocols.shell.getLayerSurface(
      surface: surface, output: output, layer: level.wire, namespace: name.prefix(bytes: 2000))
    role.setAnchor(anchor: ZwlrLayerSurfaceV1.Anchor(rawValue: edges.reduce(0) { $0 | $1.anchor.rawValue }))
    // Zero asks to be stretched.
    role.setSize(
      width: edges.isSuperset(of: [.left, .right]) ? 0 : UInt32(size.width),
      height: edges.isSuperset(of: [.top, .bottom]) ? 0 : UInt32(size.height))
    role.setMargin(top: Int32(margin.y), right: Int32(margin.x), bottom: 0, left: Int32(margin.x))
    // COSMIC reads this only at the first commit.
    if keyboard != .none { role.setKeyboardInteractivity(keyboardInteractivity: keyboard) }
    self.keyboard = keyboard
    role.onEvent = { [unowned self] in handle($0) }
    surface.commit()
  }

  deinit {
    // phoc 0.24 crashes unless the role goes before the subsurface, and that before its parent.
    role.destroy()
    pane = nil
    viewport.destroy()
    surface.destroy()
  }

  var isMapped: Bool { shown != nil }

  /// Acknowledges the newest configure event, and returns whether there was one.
  func acknowledge() -> Bool {
    guard !isClosed, let (serial, given) = pending.take() else { return false }
    role.ackConfigure(serial: serial)
    let largest = Size.largestWindow
    size = Size(
      min(given.width > 0 ? given.width : wantedSize.width, largest.width),
      min(given.height > 0 ? given.height : wantedSize.height, largest.height))
    return true
  }

  /// Shows a premultiplied ARGB colour from the next commit on, and says whether that is a change.
  func fill(with color: UInt32) throws(Problem) -> Bool {
    guard let size, shown?.color != color || shown?.size != size else { return false }
    shown = (color, size)
    let pixel = try freePixel()
    for index in 0..<9 { pixel.set(color, x: index % 3, y: index / 3) }
    pixel.isHeld = true
    viewport.setSource(x: 1, y: 1, width: 1, height: 1)
    viewport.setDestination(width: Int32(size.width), height: Int32(size.height))
    surface.attach(buffer: pixel.proxy, x: 0, y: 0)
    surface.damage(x: 0, y: 0, width: Int32(size.width), height: Int32(size.height))
    // OpenGL compositors upload only what is damaged, and blend the pixel with its stale neighbours.
    if surface.version >= 4 { surface.damageBuffer(x: 0, y: 0, width: 3, height: 3) }
    return true
  }

  private func freePixel() throws(Problem) -> SharedBuffer {
    if let free = pixels.first(where: { !$0.isHeld }) { return free }
    // A compositor samples beyond a pixel that is stretched this far, so the pixel gets neighbours on every side.
    let pixel = try SharedBuffer(width: 3, height: 3, isOpaque: false, shm: shm)
    pixels = pixels.suffix(2) + [pixel]
    return pixel
  }

  private func handle(_ event: ZwlrLayerSurfaceV1.Event) {
    switch event {
    case .configure(let serial, let width, let height): pending = (serial, Size(Double(width), Double(height)))
    case .closed: isClosed = true
    }
  }
}

extension DesktopLayer.Level {
  fileprivate var wire: ZwlrLayerShellV1.Layer {
    switch self {
    case .background: .background
    case .bottom: .bottom
    case .top: .top
    case .overlay: .overlay
    }
  }
}

extension Edge {
  fileprivate var anchor: ZwlrLayerSurfaceV1.Anchor {
    switch self {
    case .top: .top
    case .bottom: .bottom
    case .left: .left
    case .right: .right
    }
  }
}
