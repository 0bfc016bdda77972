import TwangCommandLine
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem
import TwangWorkbench

extension Flag {
  fileprivate static let inspect: Flag = Flag("inspect", help: "open the inspector")
  fileprivate static let demo: Flag = Flag("demo", help: "play the demo gesture in a loop")
  fileprivate static let record: Flag = Flag("record", value: "FILE", help: "write all input to a gesture file")
  fileprivate static let replay: Flag = Flag("replay", value: "FILE", help: "play a gesture file in the window")
  fileprivate static let watch: Flag = Flag("watch", help: "reload plugins when they are saved")
}

/// `twang`: the window.
package struct RunCommand {
  package static let subcommand: Subcommand = Subcommand(
    "", summary: "Drag elastic effects in a Wayland window",
    flags: [
      .effect, .size, .set, .preset, .points, .slow, .theme, .reducedMotion, .rowsFrom, .inspect, .demo, .record,
      .replay, .plugin, .watch,
    ], notes: ["", "In the window, ? shows the keys. 'twang COMMAND --help' shows a command's flags."]
  ) { arguments throws(Problem) in try RunCommand(arguments).run() }

  /// The seconds after which a watched plugin counts as stuck.
  private static let patience: Int = 3

  private let arguments: Arguments
  private let tools: Workbench.Tools

  init(_ arguments: Arguments) throws(Problem) {
    try arguments.forbid(.replay, with: [.demo, .record, .rowsFrom])
    try arguments.forbid(.demo, with: [.record])
    try arguments.forbidSameFile(.record, as: .preset, .plugin)
    self.arguments = arguments
    tools = Workbench.Tools(
      showsInspector: arguments.has(.inspect), showsPoints: arguments.has(.points),
      slowdown: try arguments.number(.slow, in: 1...64) ?? 1)
  }

  func run() throws(Problem) {
    guard arguments.has(.watch) else {
      Renderer.warmUp()
      return try open(Setup(arguments, gesture: .replay), watch: nil)
    }
    try Supervisor().run { plan, messages throws(Problem) in
      Renderer.warmUp()
      let catalog = try Catalog(
        pluginPaths: arguments.values(.plugin), isWatched: true, earlierBuilds: plan.builds,
        unusable: plan.unusableBuilds)
      guard !catalog.awaitsSave else {
        let size = try arguments.value(.size).map(Size.init(reading:)) ?? .defaultWindow
        return try WaitingWindow.run(catalog, size: size, fault: plan.fault, messages: messages)
      }
      WatchMessage.builds(catalog.builds).send(to: messages)
      PluginTrap.allow(seconds: Self.patience)
      try open(Setup(arguments, gesture: .replay, catalog: catalog), watch: (plan, messages))
    }
  }

  private func open(_ setup: Setup, watch: (plan: RestartState, messages: Descriptor)?) throws(Problem) {
    var configuration = setup.configuration
    configuration.options.hasOutsideSource = arguments.has(.rowsFrom)
    let resumed = watch.flatMap { $0.plan.inputLog(readBy: setup.reader) }
    configuration.options.size = resumed?.finalSize ?? configuration.options.size
    let session = WorkbenchSession(configuration, images: setup.images)
    session.options.tools = watch?.plan.tools ?? tools
    session.options.isOptimised = watch == nil
    session.options.playsDemo = arguments.has(.demo) && resumed == nil
    session.options.replay = resumed == nil ? setup.gesture.map(configuration.play) : nil

    let recorder = try arguments.value(.record).map(Recorder.init)
    let reloader = watch == nil ? nil : try Reloader(setup.catalog, session: session, fault: watch?.plan.fault)
    let source = arguments.value(.rowsFrom).map {
      CommandSource(command: $0, loop: session.loop) { [unowned session] in session.deliver($0) }
    }
    let presets = PresetSaver(loaded: setup.preset, effect: configuration.effect.description.name)
    session.onRequest = { source?.handle($0) }
    session.onStart = { [unowned session] workbench in
      if recorder != nil || watch != nil { workbench.inputLog = resumed ?? InputLog(startingWith: workbench.live) }
      recorder?.follow(workbench.inputLog)
      if let watch { report(workbench, in: session, reloader: reloader, to: watch.messages) }
      if resumed != nil { workbench.resume() }
      workbench.complaint = reloader?.complaint
      workbench.onSave = { [unowned workbench] in presets.save(from: workbench) }
      source?.handle(.refresh)
    }

    let signalWatcher = try SignalWatcher(loop: session.loop)
    let outcome = Result { () throws(Problem) in try session.run(until: signalWatcher) }
    source?.handle(.abandon)
    reloader?.stop()
    // The recording is kept even if the compositor has died.
    try recorder?.finish()
    try outcome.get()
    // Exiting here keeps signals caught until the end. A closing terminal sends more than one signal.
    Console.exit(status: 0)
  }

  /// Reports the window's state to the supervisor, and keeps resetting the watchdog that detects endless loops.
  private func report(
    _ workbench: Workbench, in session: WorkbenchSession, reloader: Reloader?, to messages: Descriptor
  ) {
    session.loop.observeSleep { isAwake in PluginTrap.allow(seconds: isAwake ? Self.patience : 0) }
    workbench.onProgress = { PluginTrap.allow(seconds: Self.patience) }
    workbench.onToolsChange = { WatchMessage.tools($0).send(to: messages) }
    workbench.onSecret = { WatchMessage.secret.send(to: messages) }
    reloader?.onLoad = { WatchMessage.builds($0).send(to: messages) }
    workbench.inputLog?.listen { inputLog, change in
      switch change {
      case .added(let step, let text): WatchMessage.step(text, isByUser: step.input != nil).send(to: messages)
      case .rewritten: WatchMessage.recording(inputLog.gesture.text).send(to: messages)
      case .filled: break
      }
    }
  }
}

extension RestartState {
  fileprivate func inputLog(readBy reader: GestureReader) -> InputLog? {
    guard !recording.isEmpty else { return nil }
    let inputLog = InputLog(resuming: reader.salvage(recording))
    if history != .whole { inputLog.startAfresh(keepingEarlierGestures: history == .withoutLastGesture) }
    return inputLog
  }
}
