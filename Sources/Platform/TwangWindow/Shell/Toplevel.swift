import TwangKit
import TwangRenderer
import TwangStrings
import Wayland

/// An ordinary window: one opaque surface, with decorations where the compositor draws none.
final class Toplevel: Role {
  let surface: WlSurface?
  let link: DisplayLink?
  let chrome: Chrome?

  private let content: any WindowContent
  private let shell: Shell
  private let surfaceScale: SurfaceScale
  private let renderer: Renderer
  private let presenter: Presenter

  init(content: any WindowContent, size: Size, appID: String, images: ImageFiles, globals: Globals) {
    let surface = globals.compositor.createSurface()
    self.surface = surface
    self.content = content
    shell = Shell(surface: surface, globals: globals, size: size, appID: appID, title: content.title)
    surfaceScale = SurfaceScale(surface: surface, globals: globals)
    link = DisplayLink(surface: surface, globals: globals)
    renderer = Renderer(images: images)
    presenter = Presenter(surface: surface, globals: globals, renderer: renderer)
    chrome = Chrome(shell: shell, surface: surface, globals: globals)
    surface.commit()
  }

  var isClosed: Bool {
    get { shell.isClosed }
    set { shell.isClosed = newValue }
  }

  var isConfigured: Bool { shell.isConfigured }
  var canDraw: Bool { isConfigured && link?.isWaiting != true && !shell.isSuspended && presenter.hasFreeBuffer }
  var isReshaped: Bool { geometry != presenter.geometry }
  var contentSize: Size { shell.contentSize }
  var scale: Scale { surfaceScale.value }
  var annotations: Annotations { renderer.annotations }

  private var geometry: Presenter.Geometry { Presenter.Geometry(area: Rect(shell.size), scale: scale) }

  func acknowledge() -> Bool {
    let mustCommit = shell.acknowledge()
    if mustCommit || canDraw { shell.fit(panelWidth: content.panelWidth) }
    return mustCommit
  }

  func attachFrame(_ drawContent: (inout Canvas) -> Void) throws(Problem) -> Bool {
    shell.setTitle(content.title)
    let geometry = geometry
    if geometry != presenter.geometry { shell.setGeometry() }
    try chrome?.updateShadow()
    // The buffer comes before the picture, because at the start its text must wait for the fonts to load anyway.
    try presenter.fit(geometry)
    renderer.take(size: shell.size, scale: geometry.scale.factor) { canvas in
      canvas.pane(shell.contentFrame, drawContent)
      chrome?.draw(in: &canvas)
    }
    return try presenter.attach(showsDamage: content.showsDamage)
  }

  func commit() throws(Problem) {
    try chrome?.updateShadow()
    presenter.commit()
  }

  func contentPoint(of location: SurfacePoint) -> Point { location.point - shell.contentFrame.origin }
}
