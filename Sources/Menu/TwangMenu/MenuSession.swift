import MenuParts
import MenuSearch
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangStrings
import TwangSystem
import TwangWindow

/// A running `twang menu`. It shows the menu, supplies the search results, and acts on the menu's reports.
final class MenuSession {
  enum Outcome {
    /// What is left to print, if anything, and the exit status.
    case chosen([UInt8], status: Int32 = 0)
    case cancelled
  }

  /// The duration of the opening animation, in seconds.
  private static let openingTime: Double = 0.25

  private let options: MenuOptions
  private let loop: EventLoop
  private let instanceLock: InstanceLock
  private let warmUp: Timer
  private let client: WaylandClient
  private let content: HostSession<PartHost>
  private let window: Window
  private let supply: LineSupply
  private let search: Search
  private lazy var output = OutputQueue(loop: loop) { [unowned self] in end(.failure($0)) }
  private var refresh: Ticket?
  private var launcher: Subprocess?
  private var isLaunching: Bool = false
  private var ending: Result<Outcome, Problem>?

  /// A menu that is not resident first asks any other menu to close. Returns `nil` if a signal interrupts the wait.
  init?(_ options: MenuOptions, loop: EventLoop, signalWatcher: SignalWatcher) throws(Problem) {
    self.options = options
    self.loop = loop
    warmUp = try Timer(loop: loop)
    let display = Files.name(of: Environment.value("WAYLAND_DISPLAY") ?? "wayland-0")
    instanceLock = try InstanceLock(named: "twang-menu-\(display)", loop: loop)
    if !options.isResident { instanceLock.take() }
    while !options.isResident, !instanceLock.isHeld {
      loop.runOnce()
      if signalWatcher.hasHappened { return nil }
    }
    let settings = DesktopSettings(options.appearance)
    var drawer: PartHost?
    client = try WaylandClient(loop: loop, signalWatcher: signalWatcher) {
      drawer = options.startMenu(fillingWindow: false, in: settings.appearance)
    }
    let isLayer = client.hasDesktopLayers
    guard isLayer || !options.isResident else {
      throw Problem("--resident needs a compositor with wlr-layer-shell, which this one lacks")
    }
    let partHost = (isLayer ? drawer : nil) ?? options.startMenu(fillingWindow: true, in: settings.appearance)
    content = HostSession(partHost, title: options.prompt.isEmpty ? "Twang menu" : options.prompt)
    let images = ImageFiles()
    var layer = DesktopLayer(.overlay, output: options.output, keyboard: .whileTyping)
    // A full-screen window keeps the clicks along its edge.
    layer.restingLevel = .top
    window = try Window(
      on: client, size: Size(420, 560), layer: isLayer ? layer : nil, appID: "twang-menu",
      content: content,
      images: images, settings: settings)
    let icons = try IconLoader(theme: options.iconTheme, images: images, loop: loop)
    icons.wantedSide = { [unowned window] in options.rowKind.iconSide * window.scale * settings.appearance.textScale }
    supply = LineSupply(options.source, columns: options.columns, loop: loop)
    search = try Search(options, icons: icons, loop: loop)
    if options.isResident { signalWatcher.onUserSignal { [unowned self] in toggle() } }
  }

  /// Runs until there is a choice, or for a resident menu until a signal. The screen is free again when it returns.
  func run() throws(Problem) -> Outcome {
    content.onOutput = { [unowned self] in for case let report as PickerDrawer.Report in $0.reports { hear(report) } }
    content.onLoseLayer = { [unowned self] in dismiss() }
    content.onKeyboard = { [unowned self] has in change { menu, _ in menu.picker.hasKeyboard = has } }
    content.onLoseExclusiveKeyboard = { [unowned self] in if options.cancelsOnFocusLoss { dismiss() } }
    // A password prompt stays open when another menu starts, so that a half-typed password is not lost.
    instanceLock.onRequest = { [unowned self] in if options.source != .secret { dismiss() } }
    content.isAboutToChange = { [unowned self] in search.isAboutToAnswer }
    search.onResults = { [unowned self] results in change { menu, _ in menu.picker.show(results) } }
    search.onNewIcons = { [unowned self] in change { _, _ in } }
    supply.onLines = { [unowned self] in search.update($0, isLoading: $1) }
    supply.onEnd = { [unowned self] in finishReading(failure: $0) }
    warmUp.onFire = { [unowned self] in loadFonts() }
    if !options.isResident { warmUp.set(after: Self.openingTime) }
    supply.read()
    defer {
      window.withdraw()
      client.disconnect()
      instanceLock.release()
    }
    try window.run()
    return try ending?.get() ?? (options.isResident ? .chosen([]) : .cancelled)
  }

  private var isOpen: Bool { (content.host.part as? PickerDrawer)?.isOpen == true }

  private func hear(_ report: PickerDrawer.Report) {
    guard ending == nil else { return }
    switch report {
    case .opened where options.isResident:
      instanceLock.take()
      window.withholdsKeyboard = false
      if options.rowKind == .line {
        change { [window] menu, _ in menu.picker.rowKind = window.isTouched ? .touchedLine : .line }
      }
      search.look(for: "")
      if options.canReadAgain, !supply.isReading { supply.read() }
    case .opened: break
    case .closed where options.isResident:
      instanceLock.release()
      endRefresh()
      if options.canReadAgain { supply.rest() }
    case .closed, .picker(.cancelled): dismiss()
    case .picker(.query(let text)): search.look(for: text)
    case .picker(.refresh(let ticket)):
      refresh = ticket
      supply.read()
    case .picker(.chose(let number, let status)): choose(line: Int(number), status: status)
    case .picker(.typed(let text, let status)): answer(Array((options.printsIndex ? "-1" : text).utf8), status: status)
    }
  }

  private func choose(line number: Int, status: Int32) {
    let line = search.shown[number]
    guard options.source == .applications else {
      return answer(options.printsIndex ? Array(String(number).utf8) : Array(line.printed), status: status)
    }
    guard !isLaunching, let id = line.option("info") else { return }
    isLaunching = true
    window.requestActivationToken { [unowned self] token in
      // Some compositors give the new window no focus while a layer holds the keyboard.
      window.withholdsKeyboard = true
      let task = MenuHelper.launch(
        id: id, activationToken: token, terminal: options.terminal, menu: Environment.processNumber)
      launch(task, named: line.row.title, status: status)
    }
  }

  private func launch(_ task: MenuHelper, named name: String, status: Int32) {
    func finish(cause: String?) {
      isLaunching = false
      guard let cause else { return options.isResident ? dismiss() : end(.success(.chosen([], status: status))) }
      window.withholdsKeyboard = false
      show(failure: "cannot launch \(name): \(cause)")
    }
    do throws(Problem) {
      launcher = try Subprocess(
        task.commandLine, loop: loop,
        onExit: { finish(cause: $0.status == 0 ? nil : $0.cause.substituting("", for: "twang: ")) })
    } catch {
      finish(cause: error.description)
    }
  }

  private func answer(_ bytes: [UInt8], status: Int32) {
    let line = bytes + [UInt8(ascii: "\n")]
    guard options.isResident else {
      end(.success(.chosen(line, status: status)))
      return
    }
    guard isOpen else { return }
    output.write(line)
    dismiss()
  }

  private func finishReading(failure: Problem?) {
    // A script that waits for a line must not get one from half of its input.
    if let failure, !options.isResident, refresh == nil { return end(.failure(failure)) }
    if let failure { show(failure: failure.description) }
    let needsLines = options.cancelsIfEmpty || !options.takesFreeText && options.source == .standardInput
    let isHopeless = needsLines && options.source != .secret && options.source != .nothing && supply.count == 0
    if isHopeless, !options.isResident { return dismiss() }
    endRefresh()
    if !isOpen, options.canReadAgain { supply.rest() }
  }

  /// Loads the fonts before the first keystroke, because each takes some milliseconds to find.
  private func loadFonts() {
    var canvas = Canvas(size: Size(200, 40), scale: window.scale)
    canvas.appearance = content.host.appearance
    canvas.measurer = content.host.measurer
    (content.host.part as? PickerDrawer)?.picker.drawSample(in: &canvas)
    OffscreenImage().show(canvas.commands, size: canvas.size, scale: window.scale)
  }

  private func endRefresh() {
    if let ticket = refresh.take() { change { menu, _ in menu.picker.finishRefresh(ticket) } }
  }

  private func show(failure message: String) {
    Console.message(message)
    change { menu, _ in menu.picker.failure = message.prefix(1).uppercased() + message.dropFirst() }
  }

  /// Only a resident menu animates its closing. Any other menu ends at once, because a script is waiting.
  private func dismiss() {
    if options.isResident { change { $0.close(in: $1) } } else { end(.success(.cancelled)) }
  }

  private func toggle() {
    guard !isOpen else {
      dismiss()
      return
    }
    window.isTouched = false
    instanceLock.take { [unowned self] in change { $0.open(in: $1) } }
  }

  private func end(_ result: Result<Outcome, Problem>) {
    ending = ending ?? result
    window.close()
  }

  private func change(_ body: (inout PickerDrawer, inout Context) -> Void) {
    content.change(at: window.now) { $0.update(at: $1, body) }
  }
}
