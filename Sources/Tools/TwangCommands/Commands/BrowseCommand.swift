import TwangCommandLine
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangStrings
import TwangSystem
import TwangWindow
import TwangWorkbench

/// `twang browse`.
package enum BrowseCommand {
  package static let subcommand: Subcommand = Subcommand(
    "browse", summary: "Pick an effect by eye, from live pictures of them all",
    flags: [.size, .theme, .reducedMotion, .plugin]
  ) { arguments throws(Problem) in try run(arguments) }

  static func run(_ arguments: Arguments) throws(Problem) {
    Renderer.warmUp()
    let setup = try Setup(arguments, gesture: .gesture)
    let configuration = setup.configuration
    let settings = DesktopSettings(configuration.override)
    let size = configuration.options.size
    let partHost = PartHost(
      Browser(configuration), size: size, appearance: settings.appearance, measurer: configuration.measurer, at: 0)
    let loop = EventLoop()
    let window = try Window(
      on: WaylandClient(loop: loop, signalWatcher: SignalWatcher(loop: loop)), size: size, layer: nil, appID: "twang",
      content: HostSession(partHost, title: "Twang"), images: setup.images, settings: settings)
    try window.run()
  }
}
