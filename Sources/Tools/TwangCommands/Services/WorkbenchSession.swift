import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangStrings
import TwangSystem
import TwangWindow
import TwangWorkbench

/// A workbench in a window. The run command attaches its services, such as the recorder, to the hooks.
final class WorkbenchSession: WindowContent {
  let loop: EventLoop = .init()
  let images: ImageFiles
  var options: Workbench.Options = .init()
  /// Called once the window has a size and the workbench exists.
  var onStart: (Workbench) -> Void = { _ in }
  var onRequest: (Request) -> Void = { _ in }
  private(set) var workbench: Workbench?

  private(set) var title: String

  private var configuration: EffectConfiguration
  private weak var window: Window?
  /// Commands and requests wait here, so that a hook never runs inside the workbench's own handling.
  private var commands: [HostCommand] = []
  private var requests: [Request] = []
  private var isHandling: Bool = false

  init(_ configuration: EffectConfiguration, images: ImageFiles) {
    self.images = images
    self.configuration = configuration
    title = "Twang: \(configuration.effect.description.name)"
  }

  func run(until signalWatcher: SignalWatcher)
    throws(Problem)
  {
    let settings = DesktopSettings(configuration.override)
    configuration.options.appearance = settings.appearance
    let window = try Window(
      on: WaylandClient(loop: loop, signalWatcher: signalWatcher), size: configuration.options.size, appID: "twang",
      content: self, images: images, settings: settings)
    self.window = window
    try window.run()
  }

  /// Delivers a command from an outside source, such as `--rows-from`, to the effect.
  func deliver(_ command: HostCommand) {
    commands.append(command)
    drain()
  }

  /// Switches to newly compiled effects.
  func reload(_ registry: Registry, fallback: any Effect.Type) {
    if let workbench {
      workbench.reload(registry, fallback: fallback, at: window?.now ?? 0)
    } else {
      configuration.registry = registry
      configuration.effect = (try? registry.effect(named: configuration.effect.description.name)) ?? fallback
    }
    updateTitle()
  }

  var needsFrame: Bool { workbench?.needsFrame ?? false }
  var hostRequests: HostRequests { workbench?.hostRequests ?? HostRequests() }
  var panelWidth: Double { workbench?.panelWidth ?? options.panelWidth }
  var isInMotion: Bool { workbench?.isInMotion ?? false }
  var showsDamage: Bool { workbench?.showsDamage ?? false }

  func handle(_ input: Input, at time: Double) {
    isHandling = true
    workbench?.handle(input, at: time)
    isHandling = false
    switch input {
    case .key, .chord: updateTitle()
    default: break
    }
    drain()
  }

  func handle(_ command: HostCommand, at time: Double) {
    isHandling = true
    if let workbench {
      workbench.handle(command, at: time)
    } else if case .resize(let size) = command {
      let workbench = Workbench(configuration, options: options, size: size, at: time)
      workbench.onRequest = { [unowned self] in requests.append($0) }
      self.workbench = workbench
      onStart(workbench)
      // If the workbench has resumed a recording, that recording may have ended under another theme.
      if workbench.live.options.appearance != configuration.options.appearance {
        commands.append(.appearance(configuration.options.appearance))
      }
    }
    isHandling = false
    updateTitle()
    drain()
  }

  func wake(at time: Double) {
    workbench?.wake(at: time)
    drain()
  }

  func draw(in canvas: inout Canvas, at time: Double, handTime: Double) {
    workbench?.draw(in: &canvas, at: time, handTime: handTime)
  }

  func didDraw(cost: Double, missed: Int) {
    workbench?.didDraw(cost: cost, missed: missed)
    drain()
  }

  private func updateTitle() {
    if let workbench { title = "Twang: \(workbench.live.name)" }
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
