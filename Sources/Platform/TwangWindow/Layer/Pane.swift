import TwangKit
import TwangRenderer
import TwangStrings
import Wayland

/// The part of a layer that has real pixels: a subsurface just large enough for what has been drawn on it.
final class Pane {
  /// The pane grows in steps of this many logical pixels, so that its buffers last a while. At any scale in 120ths, a
  /// multiple of 120 falls on a device pixel.
  private static let step: Double = 120

  private let surface: WlSurface
  private let subsurface: WlSubsurface
  private let presenter: Presenter
  private var layerSize: Size?

  init(on parent: WlSurface, renderer: Renderer, protocols: LayerProtocols) {
    surface = protocols.globals.compositor.createSurface()
    subsurface = protocols.subcompositor.getSubsurface(surface: surface, parent: parent)
    presenter = Presenter(surface: surface, globals: protocols.globals, renderer: renderer)
    protocols.globals.setInputArea(Rect.zero, of: surface)
  }

  deinit {
    subsurface.destroy()
    surface.destroy()
  }

  var hasFreeBuffer: Bool { presenter.hasFreeBuffer }

  /// Shows the current frame, which lies within `extent`, from the parent's next commit on.
  func show(_ extent: Rect, of size: Size, scale: Scale) throws(Problem) -> Bool {
    let needed = extent.rounded(outTo: Self.step, within: size)
    let earlier = size == layerSize ? presenter.geometry?.area : nil
    let area = earlier?.union(needed) ?? needed
    layerSize = size
    if area != earlier { subsurface.setPosition(x: Int32(area.x), y: Int32(area.y)) }
    try presenter.fit(Presenter.Geometry(area: area, scale: scale))
    guard try presenter.attach() else { return false }
    presenter.commit()
    return true
  }
}
