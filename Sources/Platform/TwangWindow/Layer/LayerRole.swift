import TwangKit
import TwangRenderer
import TwangStrings
import TwangSystem
import Wayland

/// A layer of the desktop, which outlives its monitor.
///
/// While the picture is blank and still, its surface stays unmapped and only reports the size. A separate surface, the
/// strip, then receives presses in the content's input area. The strip stays under the picture, because a drag
/// continues on the surface where it began.
final class LayerRole: Role {
  /// Two layers that both insist on the keyboard must not fight for ever.
  private static let mostReclaimsASecond: Int = 10

  var isClosed: Bool = false
  var isInGesture: () -> Bool = { false }
  var withholdsKeyboard: Bool = false { didSet { if withholdsKeyboard != oldValue { commit(keyboard: keyboard) } } }
  private(set) var isConfigured: Bool = false
  private(set) var contentSize: Size
  private(set) var annotations = Annotations()

  private let layer: DesktopLayer
  private let content: any WindowContent
  private let wantedSize: Size
  private let name: String
  private let images: ImageFiles
  private let protocols: LayerProtocols
  private var picture: PictureLayer?
  private var strip: (surface: LayerSurface, area: Rect)?
  /// The value of `outputChanges` when the compositor refused a surface. Retrying before the outputs change would loop
  /// for ever.
  private var refusal: Int?
  private var reclaimTimes: [Double] = []

  init(
    _ layer: DesktopLayer, content: any WindowContent, size: Size, name: String, images: ImageFiles,
    protocols: LayerProtocols
  ) {
    self.layer = layer
    self.content = content
    self.name = name
    self.images = images
    self.protocols = protocols
    wantedSize = size
    contentSize = size
    openPicture()
  }

  var canDraw: Bool { picture?.canDraw == true }
  var isReshaped: Bool { geometry != picture?.geometry }
  var scale: Scale { (strip?.surface ?? picture?.base)?.scale.value ?? Scale(numerator: 120, usesViewport: false) }
  var surface: WlSurface? { picture?.base.surface }
  var link: DisplayLink? { picture?.base.isMapped == true ? picture?.link : nil }
  var chrome: Chrome? { nil }
  /// Whether the layer is on the screen and asks for all keys.
  var insistsOnKeyboard: Bool {
    keyboard == .exclusive && picture?.base.isMapped == true && picture?.base.keyboard == .exclusive
  }

  private var geometry: Presenter.Geometry { Presenter.Geometry(area: Rect(contentSize), scale: scale) }

  private var keyboard: ZwlrLayerSurfaceV1.KeyboardInteractivity {
    let isTyping = content.hostRequests.inputs.contains(.text) && !withholdsKeyboard
    // Before version 4, a layer has all of the keyboard or none of it.
    if layer.keyboard == .onDemand, protocols.shell.version >= 4 { return .onDemand }
    return layer.keyboard != .never && isTyping ? .exclusive : .none
  }

  func acknowledge() throws(Problem) -> Bool {
    if picture?.base.isClosed == true || strip?.surface.isClosed == true {
      refusal = picture?.base.size == nil ? protocols.globals.outputChanges : nil
      picture = nil
      strip = nil
      content.didLoseLayer()
    }
    if picture == nil { openPicture() }
    if let strip = strip?.surface, strip.acknowledge() {
      _ = try strip.fill(with: 0)
      strip.surface.commit()
    }
    guard let base = picture?.base, base.acknowledge(), let size = base.size else { return false }
    contentSize = size
    isConfigured = true
    return true
  }

  func attachFrame(_ drawContent: (inout Canvas) -> Void) throws(Problem) -> Bool {
    guard let picture else { return false }
    guard picture.base.isMapped || keyboard != .exclusive || picture.base.keyboard == .exclusive else {
      // The surface was created while the keyboard was not wanted, but must request the keyboard in its first commit.
      openPicture()
      return false
    }
    picture.take(geometry, drawContent)
    annotations = picture.renderer.annotations
    // Removing the picture's surface would end a press that began on it.
    let isIdle =
      picture.isBlank && !content.needsFrame && keyboard != .exclusive && !(picture.base.isMapped && isInGesture())
    // Only a layer over the whole screen knows where on it a strip belongs.
    guard isIdle, layer.edges.count == 4 || annotations.inputArea == nil else {
      return try picture.attach(keyboard: keyboard)
    }
    placeStrip(over: annotations.inputArea?.rounded(outTo: 1, within: contentSize))
    if picture.base.isMapped { openPicture() }
    return false
  }

  func commit() {
    if picture?.base.isMapped == true { picture?.base.surface.commit() }
  }

  /// KWin gives the keyboard to a window that opens, even in the middle of a password, until a layer asks anew.
  func reclaimKeyboard() {
    reclaimTimes.removeAll { $0 < Clock.now - 1 }
    guard insistsOnKeyboard, reclaimTimes.count < Self.mostReclaimsASecond else { return }
    reclaimTimes.append(Clock.now)
    commit(keyboard: .none)
    commit(keyboard: .exclusive)
  }

  func withdraw() {
    picture = nil
    strip = nil
  }

  func contentPoint(of location: SurfacePoint) -> Point {
    guard let strip, location.surface === strip.surface.surface else { return location.point }
    return location.point + strip.area.origin
  }

  /// The named output, or else the output that the layer is already on.
  private var output: WlOutput? {
    let all = protocols.globals.outputs.values
    if let name = layer.output { return all.first { $0.name == name }?.proxy }
    let entered = (strip?.surface ?? picture?.base)?.scale.entered ?? []
    return entered.first { proxy in all.contains { $0.proxy === proxy } }
  }

  /// KWin derives a window type from the namespace, and plays an opening animation for every type but `utility`. KWin 5,
  /// whose layer shell ends at version 3, also stacks a layer by that type, and by its level only if it has no type.
  private var pictureNamespace: String {
    guard protocols.globals.isKWin else { return name }
    guard protocols.shell.version < 4 else { return "utility" }
    // An on-screen display lies above all windows, and only fades in.
    return layer.level == .overlay ? "on-screen-display" : name
  }

  private var stripLevel: DesktopLayer.Level { layer.restingLevel ?? layer.level }

  /// KWin gives the keyboard to any layer that is clicked, except a dock. But KWin 5 keeps a dock above the windows.
  private var stripNamespace: String {
    let isAboveWindows = stripLevel == .top || stripLevel == .overlay
    return protocols.globals.isKWin && (isAboveWindows || protocols.shell.version >= 4) ? "dock" : name
  }

  private func commit(keyboard: ZwlrLayerSurfaceV1.KeyboardInteractivity) {
    guard picture?.base.isMapped == true else { return }
    picture?.base.keyboard = keyboard
    commit()
  }

  private func openPicture() {
    let output = output
    picture = nil
    let globals = protocols.globals
    guard !globals.outputs.isEmpty, output != nil || layer.output == nil, refusal != globals.outputChanges else {
      return
    }
    let base = LayerSurface(
      level: layer.level, edges: layer.edges, size: wantedSize, on: output, name: pictureNamespace,
      keyboard: keyboard == .exclusive ? .exclusive : .none, protocols: protocols)
    picture = PictureLayer(base, images: images, protocols: protocols)
    Memory.giveBackFreePages()
  }

  private func placeStrip(over area: Rect?) {
    guard area != strip?.area else { return }
    guard let area, !area.isEmpty else {
      strip = nil
      return
    }
    // Anchor the strip to the nearer edge. With a margin from the far edge, wayfire would put it off the screen.
    let isOnRight = area.midX > contentSize.width / 2
    let surface = LayerSurface(
      level: stripLevel, edges: [.top, isOnRight ? .right : .left], size: area.size,
      margin: Point(isOnRight ? contentSize.width - area.maxX : area.x, area.y), on: output,
      name: stripNamespace, protocols: protocols)
    strip = (surface, area)
  }
}
