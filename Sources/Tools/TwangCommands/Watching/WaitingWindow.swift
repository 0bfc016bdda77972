import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem
import TwangWorkbench

/// The window of `--watch` while no version of a plugin can run. It shows the fault until there is a new build.
enum WaitingWindow {
  private struct Blank: Effect {
    static let description = EffectDescription(name: "waiting", summary: "")
  }

  static func run(_ catalog: Catalog, size: Size, fault: RestartState.Fault?, messages: Descriptor) throws(Problem) {
    let options = EffectHost.Options(size: size)
    let session = WorkbenchSession(
      EffectConfiguration(
        registry: try Registry([Blank.self]), effect: Blank.self, options: options, measurer: CairoMeasurer()),
      images: ImageFiles())
    session.options.hasTools = false
    let reloader = try Reloader(catalog, session: session, fault: fault)
    reloader.onLoad = { builds in
      WatchMessage.builds(builds).send(to: messages)
      Console.exit(status: Supervisor.newBuildStatus)
    }
    session.onStart = { $0.complaint = reloader.complaint }
    defer { reloader.stop() }
    try session.run(until: SignalWatcher(loop: session.loop))
  }
}
