import TwangKit
import TwangSystem
import Wayland

enum CursorKind: Equatable {
  case shape(CursorShape)
  case resize(XdgToplevel.ResizeEdge)

  /// Its shape in the cursor-shape protocol, and its names in new and old themes.
  fileprivate var appearance: (shape: WpCursorShapeDeviceV1.Shape, names: [String]) {
    switch self {
    case .shape(.pointingHand): (.pointer, ["pointer", "hand2"])
    case .shape(.grab): (.grab, ["grab", "openhand", "hand1"])
    case .shape(.grabbing): (.grabbing, ["grabbing", "closedhand", "fleur"])
    case .shape(.text): (.text, ["text", "xterm"])
    case .shape(.crosshair): (.crosshair, ["crosshair", "cross"])
    case .shape(.move): (.move, ["move", "fleur"])
    case .shape(.resizeHorizontal): (.ewResize, ["ew-resize", "sb_h_double_arrow"])
    case .shape(.resizeVertical): (.nsResize, ["ns-resize", "sb_v_double_arrow"])
    case .shape(.notAllowed): (.notAllowed, ["not-allowed", "crossed_circle"])
    case .resize(.top): (.nResize, ["n-resize", "top_side"])
    case .resize(.bottom): (.sResize, ["s-resize", "bottom_side"])
    case .resize(.left): (.wResize, ["w-resize", "left_side"])
    case .resize(.right): (.eResize, ["e-resize", "right_side"])
    case .resize(.topLeft): (.nwResize, ["nw-resize", "top_left_corner"])
    case .resize(.topRight): (.neResize, ["ne-resize", "top_right_corner"])
    case .resize(.bottomLeft): (.swResize, ["sw-resize", "bottom_left_corner"])
    case .resize(.bottomRight): (.seResize, ["se-resize", "bottom_right_corner"])
    case .shape(.arrow), .resize: (.default, [])
    }
  }
}

/// Where cursors come from: the compositor's own shapes, or else the user's theme.
final class CursorSource {
  let shapes: WpCursorShapeManagerV1?
  let compositor: WlCompositor
  private let shm: WlShm
  private var themes: [Int32: CursorTheme?] = [:]

  init(shapes: WpCursorShapeManagerV1?, compositor: WlCompositor, shm: WlShm) {
    self.shapes = shapes
    self.compositor = compositor
    self.shm = shm
  }

  func theme(scale: Int32) -> CursorTheme? {
    if let theme = themes[scale] { return theme }
    let size = Environment.value("XCURSOR_SIZE").flatMap { Int32($0) }.map { min(max($0, 8), 256) } ?? 24
    let theme = CursorTheme(name: Environment.value("XCURSOR_THEME"), size: size * scale, shm: shm)
    themes.updateValue(theme, forKey: scale)
    return theme
  }
}

/// The cursor of one pointer or pen.
final class Cursor {
  private typealias Setter = (_ serial: UInt32, _ surface: WlSurface, _ hotspotX: Int32, _ hotspotY: Int32) -> Void

  private let setImage: Setter
  private let source: CursorSource
  private let device: WpCursorShapeDeviceV1?
  private var surface: WlSurface?
  private var serial: UInt32?
  private var shown: (kind: CursorKind, scale: Int32)?

  init(pointer: WlPointer, source: CursorSource) {
    setImage = pointer.setCursor
    self.source = source
    device = source.shapes?.getPointer(pointer: pointer)
  }

  init(tool: ZwpTabletToolV2, source: CursorSource) {
    setImage = tool.setCursor
    self.source = source
    device = source.shapes?.getTabletToolV2(tabletTool: tool)
  }

  func enter(serial: UInt32) {
    self.serial = serial
    shown = nil
  }
  func leave() { serial = nil }

  func destroy() {
    device?.destroy()
    surface?.destroy()
  }

  func show(_ kind: CursorKind, scale: Scale) {
    let wanted = scale.roundedUp
    guard let serial, shown?.kind != kind || shown?.scale != wanted else { return }
    shown = (kind, wanted)
    if let device { return device.setShape(serial: serial, shape: kind.appearance.shape) }
    let theme = source.theme(scale: wanted)
    let names = kind.appearance.names + ["default", "left_ptr"]
    guard let image = names.lazy.compactMap({ theme?.image(named: $0) }).first else { return }
    // A buffer whose size is no multiple of its scale is a protocol error, and themes have any sizes they like.
    let factor = (1...wanted).filter { image.width % $0 == 0 && image.height % $0 == 0 }.max() ?? 1
    let surface = surface ?? source.compositor.createSurface()
    self.surface = surface
    surface.setBufferScale(scale: factor)
    surface.attach(buffer: image.buffer, x: 0, y: 0)
    surface.damage(x: 0, y: 0, width: image.width, height: image.height)
    surface.commit()
    setImage(serial, surface, image.hotspotX / factor, image.hotspotY / factor)
  }
}
