import Wayland

/// What a compositor must offer for a layer of the desktop.
struct LayerProtocols {
  let shell: ZwlrLayerShellV1
  let viewporter: WpViewporter
  let subcompositor: WlSubcompositor
  let globals: Globals

  init?(_ globals: Globals) {
    guard let shell = globals.layerShell, let viewporter = globals.viewporter, let subcompositor = globals.subcompositor
    else { return nil }
    self.shell = shell
    self.viewporter = viewporter
    self.subcompositor = subcompositor
    self.globals = globals
  }
}
