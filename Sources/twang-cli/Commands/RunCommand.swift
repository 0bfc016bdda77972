import Twang
import TwangCairo
import TwangMessages
import TwangStage
import TwangSystem
import TwangWorkbench

/// `twang`: the window.
struct RunCommand {
  private let arguments: Arguments

  init(_ arguments: Arguments) throws(Problem) {
    try arguments.forbid(.replay, with: .demo, .record, .rowsFrom)
    try arguments.forbid(.demo, with: .record)
    try arguments.forbidSameFile(.record, as: .preset, .plugin)
    self.arguments = arguments
  }

  func run() throws(Problem) {
    Renderer.warmUp()
    let slowdown = try arguments.number(.slow, in: 1...64) ?? 1
    var setup = try Setup(arguments, gesture: .replay)
    setup.launch.options.hasOutsideSource = arguments.has(.rowsFrom)
    let session = Session(setup.launch)
    session.options.slowdown = slowdown
    session.options.showsPoints = arguments.has(.points)
    session.options.showsInspector = arguments.has(.inspect)
    session.options.playsDemo = arguments.has(.demo)
    session.options.replay = setup.gesture.map(setup.launch.play)

    let recorder = try arguments.value(.record).map(Recorder.init)
    let reloader = arguments.has(.watch) ? try Reloader(setup.catalog, session: session) : nil
    let source = arguments.value(.rowsFrom).map {
      CommandSource(command: $0, loop: session.loop) { [unowned session] in session.deliver($0) }
    }
    let presets = PresetSaver(loaded: setup.preset, effect: setup.launch.effect.description.name)
    session.onRequest = { source?.handle($0) }
    session.onStart = { workbench in
      recorder?.follow(workbench)
      workbench.onSave = { [unowned workbench] in presets.save(from: workbench) }
      source?.handle(.refresh)
    }

    let interruption = try Interruption(loop: session.loop)
    let outcome = Result { () throws(Problem) in try session.run(until: interruption) }
    source?.handle(.abandon)
    reloader?.stop()
    // The recording is kept even if the compositor has died.
    try recorder?.finish()
    try outcome.get()
    // Ending here keeps signals caught to the last, as a closing terminal sends more than one.
    Console.exitWithSuccess()
  }
}
