import Wayland

/// A monitor, as far as it decides the scale of a window on it.
final class Output {
  let proxy: WlOutput
  private(set) var scale: Int32 = 1
  private(set) var name: String?

  init(_ proxy: WlOutput) {
    self.proxy = proxy
    proxy.onEvent = { [unowned self] event in
      switch event {
      case .scale(let factor): scale = factor
      case .name(let text): name = text
      default: break
      }
    }
  }
}
