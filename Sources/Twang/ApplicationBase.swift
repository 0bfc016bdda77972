import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangStrings
import TwangSystem
import TwangWindow

/// The settings and the window that ``Application`` and ``PartApplication`` share. Set them before calling `run()`.
@MainActor
public class ApplicationBase {
  /// The size that the window asks for, in logical pixels. The compositor may choose another.
  public var size: Size = .defaultWindow
  /// The name by which the desktop finds the application's icon and `.desktop` file, such as `org.example.Mail`.
  public var appID: String = "twang"
  /// Set this to show the content on a layer of the desktop, in place of a window. Without layer shell, `run()` throws.
  public var layer: DesktopLayer?
  /// Parameter values by name, spelled as for `--set`, such as `["header.color": "#2e5aac"]`.
  public var parameters: [String: String] = [:]
  /// Light or dark. By default the application follows the desktop.
  public var theme: Appearance.Theme = .auto
  /// Set this to leave out overshoot and ornament, even if the desktop does not ask for reduced motion.
  public var reducedMotion: Bool = false

  /// The window, while it is open.
  private(set) var window: Window?
  let images = ImageFiles()

  init() {}

  /// Closes the window, so that `run()` returns.
  public func quit() {
    window?.close()
  }

  func makeDesktopSettings() -> DesktopSettings {
    DesktopSettings(AppearanceOverride(theme: theme, reducedMotion: reducedMotion))
  }

  /// Parses ``parameters``. Finding the declarations takes reflection, so it is skipped if there are no values.
  func settings(for declarations: () -> [Declaration]) throws(Problem) -> [Setting] {
    guard !parameters.isEmpty else { return [] }
    let declarations = declarations()
    return try parameters.map { entry throws(Problem) in
      try Setting(reading: "\(entry.key)=\(entry.value)", for: declarations)
    }.wildcardsFirst
  }

  /// Opens a window on `content`, calls `onOpen`, and runs the event loop until the window closes.
  func runWindow(showing content: any WindowContent, desktop: DesktopSettings, onOpen: () -> Void = {}) throws(Problem)
  {
    let loop = EventLoop()
    loop.serveMainActor()
    let window = try Window(
      on: WaylandClient(loop: loop, signalWatcher: SignalWatcher(loop: loop)), size: size.forWindow(), layer: layer,
      appID: appID, content: content, images: images, settings: desktop)
    self.window = window
    defer { self.window = nil }
    onOpen()
    try window.run()
  }
}
