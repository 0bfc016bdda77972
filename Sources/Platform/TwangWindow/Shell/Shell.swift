import TwangKit
import TwangRuntime
import Wayland

/// The window's xdg-shell role: its size and states, as agreed with the compositor.
final class Shell {
  private struct Configuration {
    var size = Size.zero
    var bounds = Size.zero
    var states: [XdgToplevel.State] = []
    var isFloating: Bool = true
    var isDecoratedByServer: Bool = false
    /// A compositor that has not said supports everything.
    var capabilities: [XdgToplevel.WmCapabilities]?
  }

  let toplevel: XdgToplevel
  var isClosed: Bool = false
  private(set) var isConfigured: Bool = false
  /// Never below the minimum window size. If the surface has to be smaller, it shows only a part of the content.
  private(set) var contentSize: Size

  private let xdgSurface: XdgSurface
  private let decoration: ZxdgToplevelDecorationV1?
  private var incoming = Configuration()
  private var pending: (serial: UInt32, configuration: Configuration)?
  private var current = Configuration()
  /// The content's size to return to when the compositor leaves the choice to us.
  private var floatingSize: Size
  private var panelWidth: Double = 0
  private(set) var title: String = ""

  init(surface: WlSurface, globals: Globals, size: Size, appID: String, title: String) {
    contentSize = size
    floatingSize = size
    xdgSurface = globals.wmBase.getXdgSurface(surface: surface)
    toplevel = xdgSurface.getToplevel()
    decoration = globals.decorations?.getToplevelDecoration(toplevel: toplevel)
    decoration?.setMode(mode: .serverSide)
    toplevel.setAppId(appId: Self.wireText(appID))
    setTitle(title)
    setMinimumSize()
    decoration?.onEvent = { [unowned self] event in
      if case .configure(let mode) = event { incoming.isDecoratedByServer = mode == .serverSide }
    }
    toplevel.onEvent = { [unowned self] in handle($0) }
    xdgSurface.onEvent = { [unowned self] event in
      if case .configure(let serial) = event { pending = (serial, incoming) }
    }
  }

  var isMaximized: Bool { current.states.contains(.maximized) }
  var isActive: Bool { current.states.contains(.activated) }
  var isSuspended: Bool { current.states.contains(.suspended) }
  var isFullscreen: Bool { current.states.contains(.fullscreen) }
  var hasOwnTitleBar: Bool { isConfigured && !current.isDecoratedByServer && !isFullscreen }
  var isFloating: Bool { current.isFloating }

  /// The whole surface: the content and any title bar.
  var size: Size {
    let own = Size(contentSize.width, contentSize.height + barHeight)
    guard !isFloating else { return own }
    // A maximized or full-screen window of any other size than the configured one is a protocol error.
    let given = current.size
    return Size(given.width > 0 ? given.width : own.width, given.height > 0 ? given.height : own.height)
  }

  var contentFrame: Rect { Rect(x: 0, y: barHeight, width: contentSize.width, height: contentSize.height) }

  private var barHeight: Double { hasOwnTitleBar ? TitleBar.height : 0 }

  func allows(_ capability: XdgToplevel.WmCapabilities) -> Bool { current.capabilities?.contains(capability) ?? true }

  /// Acknowledges the newest configure event, if there is one. A commit must follow.
  func acknowledge() -> Bool {
    guard let (serial, configuration) = pending else { return false }
    let oldBarHeight = barHeight
    current = configuration
    pending = nil
    isConfigured = true
    xdgSurface.ackConfigure(serial: serial)
    if barHeight != oldBarHeight { setMinimumSize() }
    // Zero leaves a side to us, within the bounds if there are any.
    func side(_ given: Double, _ bound: Double, own: Double) -> Double {
      if given > 0 { return given }
      return bound > 0 ? min(own, bound) : own
    }
    contentSize =
      Size(
        side(current.size.width, current.bounds.width, own: floatingSize.width),
        side(current.size.height, current.bounds.height, own: floatingSize.height + barHeight) - barHeight
      ).withinWindowLimits
    if isFloating { floatingSize = contentSize }
    return true
  }

  /// Makes room for a side panel, or gives the room back, where the size is ours to choose.
  func fit(panelWidth: Double) {
    guard panelWidth != self.panelWidth else { return }
    floatingSize = Size(floatingSize.width + panelWidth - self.panelWidth, floatingSize.height).withinWindowLimits
    self.panelWidth = panelWidth
    if isFloating { contentSize = floatingSize }
  }

  func setGeometry() {
    xdgSurface.setWindowGeometry(x: 0, y: 0, width: Int32(size.width), height: Int32(size.height))
  }

  func setTitle(_ title: String) {
    guard title != self.title else { return }
    self.title = title
    toplevel.setTitle(title: Self.wireText(title))
  }

  func toggleMaximized() {
    guard allows(.maximize) else { return }
    if isMaximized { toplevel.unsetMaximized() } else { toplevel.setMaximized() }
  }

  func toggleFullscreen() {
    guard allows(.fullscreen) else { return }
    if isFullscreen { toplevel.unsetFullscreen() } else { toplevel.setFullscreen(output: nil) }
  }

  private func setMinimumSize() {
    toplevel.setMinSize(width: Int32(Size.smallestWindow.width), height: Int32(Size.smallestWindow.height + barHeight))
  }

  private func handle(_ event: XdgToplevel.Event) {
    switch event {
    case .configure(let width, let height, let states):
      incoming.size = Size(Double(width), Double(height))
      incoming.states = states.map(XdgToplevel.State.init)
      let fixed: [XdgToplevel.State] = [.maximized, .fullscreen, .tiledLeft, .tiledRight, .tiledTop, .tiledBottom]
      incoming.isFloating = !incoming.states.contains(where: fixed.contains)
    case .configureBounds(let width, let height): incoming.bounds = Size(Double(width), Double(height))
    case .close: isClosed = true
    case .wmCapabilities(let list): incoming.capabilities = list.map(XdgToplevel.WmCapabilities.init)
    }
  }

  /// A message may have 4096 bytes in all, and a longer one ends the connection.
  private static func wireText(_ text: String) -> String {
    text.prefix(bytes: 2000)
  }
}
