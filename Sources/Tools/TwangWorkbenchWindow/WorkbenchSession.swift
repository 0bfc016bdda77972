import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangStrings
import TwangSystem
import TwangWindow
import TwangWorkbench

/// A workbench in a window. The command line and applications hang their own services on its hooks.
package final class WorkbenchSession: WindowContent {
  package let loop: EventLoop = .init()
  package let images: ImageFiles = .init()
  package var options: Workbench.Options = .init()
  /// Called once the window has a size and the workbench exists.
  package var onStart: (Workbench) -> Void = { _ in }
  package var onRequest: (Request) -> Void = { _ in }
  package private(set) var workbench: Workbench?

  package private(set) var title: String

  private var configuration: EffectConfiguration
  private let fixedTitle: String?
  private weak var window: Window?
  /// Commands and requests wait here, so that a hook never runs inside the workbench's own handling.
  private var commands: [HostCommand] = []
  private var requests: [Request] = []
  private var isHandling: Bool = false

  package init(_ configuration: EffectConfiguration, title: String? = nil) {
    self.configuration = configuration
    fixedTitle = title
    self.title = title ?? "Twang: \(configuration.effect.description.name)"
  }

  package func run(appID: String = "twang", layer: DesktopLayer? = nil, until signalWatcher: SignalWatcher)
    throws(Problem)
  {
    let settings = DesktopSettings(configuration.override)
    configuration.options.appearance = settings.appearance
    let window = try Window(
      on: WaylandClient(loop: loop, signalWatcher: signalWatcher), size: configuration.options.size, layer: layer,
      appID: appID,
      content: self, images: images, settings: settings)
    self.window = window
    try window.run()
  }

  /// Hands an outside source's answer to the effect.
  package func deliver(_ command: HostCommand) {
    commands.append(command)
    drain()
  }

  /// Goes on with newly compiled effects.
  package func reload(_ registry: Registry, fallback: any Effect.Type) {
    if let workbench {
      workbench.reload(registry, fallback: fallback, at: window?.now ?? 0)
    } else {
      configuration.registry = registry
      configuration.effect = (try? registry.effect(named: configuration.effect.description.name)) ?? fallback
    }
    updateTitle()
  }

  package var needsFrame: Bool { workbench?.needsFrame ?? false }
  package var hostRequests: HostRequests { workbench?.hostRequests ?? HostRequests() }
  package var panelWidth: Double { workbench?.panelWidth ?? options.panelWidth }
  package var isInMotion: Bool { workbench?.isInMotion ?? false }
  package var showsDamage: Bool { workbench?.showsDamage ?? false }

  package func handle(_ input: Input, at time: Double) {
    isHandling = true
    workbench?.handle(input, at: time)
    isHandling = false
    if case .key = input { updateTitle() }
    drain()
  }

  package func handle(_ command: HostCommand, at time: Double) {
    isHandling = true
    if let workbench {
      workbench.handle(command, at: time)
    } else if case .resize(let size) = command {
      let workbench = Workbench(configuration, options: options, size: size, at: time)
      workbench.onRequest = { [unowned self] in requests.append($0) }
      self.workbench = workbench
      onStart(workbench)
      // A recording that it has taken up may have ended under another theme.
      if workbench.live.options.appearance != configuration.options.appearance {
        commands.append(.appearance(configuration.options.appearance))
      }
    }
    isHandling = false
    updateTitle()
    drain()
  }

  package func wake(at time: Double) {
    workbench?.wake(at: time)
    drain()
  }

  package func draw(in canvas: inout Canvas, at time: Double) { workbench?.draw(in: &canvas, at: time) }

  package func didDraw(cost: Double, missed: Int) {
    workbench?.didDraw(cost: cost, missed: missed)
    drain()
  }

  private func updateTitle() {
    if fixedTitle == nil, let workbench { title = "Twang: \(workbench.live.name)" }
  }

  private func drain() {
    guard !isHandling, workbench != nil, let window else { return }
    if !commands.isEmpty {
      handle(commands.removeFirst(), at: window.now)
    } else if !requests.isEmpty {
      onRequest(requests.removeFirst())
      drain()
    }
  }
}
