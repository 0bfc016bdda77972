import TwangCairo
import TwangCommandLine
import TwangKit
import TwangServices
import TwangStage
import TwangSystem
import TwangText
import TwangWindow
import TwangWorkbench

/// `twang browse`.
enum BrowseCommand {
  static func run(_ arguments: Arguments) throws(Problem) {
    Renderer.warmUp()
    let launch = try Setup(arguments, gesture: .replay).launch
    let settings = DesktopSettings(launch.override)
    let size = launch.options.size
    let runner = Runner(Browser(launch), size: size, appearance: settings.appearance, measurer: launch.measurer, at: 0)
    let loop = EventLoop()
    let window = try Window(
      on: Compositor(loop: loop, interruption: Interruption(loop: loop)), size: size, layer: nil, appID: "twang",
      content: PartSession(runner, title: "Twang"), images: ImageFiles(), settings: settings)
    try window.run()
  }
}
