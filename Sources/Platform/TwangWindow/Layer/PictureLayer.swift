import TwangKit
import TwangRenderer
import TwangStrings
import Wayland

/// A see-through picture on a layer surface. The surface's single pixel shows the backdrop, and a `Pane` shows the
/// rest.
final class PictureLayer {
  let base: LayerSurface
  let link: DisplayLink
  let renderer: Renderer
  /// The geometry of the last frame.
  private(set) var geometry: Presenter.Geometry?

  private let protocols: LayerProtocols
  private var inputArea: Rect?

  init(_ base: LayerSurface, images: ImageFiles, protocols: LayerProtocols) {
    self.base = base
    self.protocols = protocols
    link = DisplayLink(surface: base.surface, globals: protocols.globals)
    renderer = Renderer(images: images, isSeeThrough: true)
  }

  var canDraw: Bool { base.size != nil && !link.isWaiting && base.pane?.hasFreeBuffer != false }
  var isBlank: Bool { renderer.backdrop == 0 && renderer.extent.isEmpty }

  func take(_ geometry: Presenter.Geometry, _ draw: (inout Canvas) -> Void) {
    self.geometry = geometry
    renderer.take(size: geometry.area.size, scale: geometry.scale.factor, draw)
  }

  /// Shows the frame that was taken from the next commit on, and says whether anything has changed.
  func attach(keyboard: ZwlrLayerSurfaceV1.KeyboardInteractivity) throws(Problem) -> Bool {
    guard let geometry else { return false }
    let size = geometry.area.size
    let box = renderer.extent
    let factor = geometry.scale.factor
    let extent = Rect(
      x: Double(box.left) / factor, y: Double(box.top) / factor, width: Double(box.width) / factor,
      height: Double(box.height) / factor)
    var hasChanged = try base.fill(with: renderer.backdrop)
    if box.isEmpty {
      hasChanged = base.pane.take() != nil || hasChanged
    } else {
      base.pane = base.pane ?? Pane(on: base.surface, renderer: renderer, protocols: protocols)
      hasChanged = try base.pane?.show(extent, of: size, scale: geometry.scale) == true || hasChanged
    }
    let drawn = renderer.backdrop == 0 ? extent : geometry.area
    let area = (renderer.annotations.inputArea ?? drawn).rounded(outTo: 1, within: size)
    guard area != inputArea || keyboard != base.keyboard else { return hasChanged }
    inputArea = area
    base.keyboard = keyboard
    protocols.globals.setInputArea(area, of: base.surface)
    return true
  }
}
