import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangStrings
import TwangSystem
import TwangWindow

/// A window that shows any part, made with your own data. It hears the part's reports, and changes it in answer.
///
///     let app = PartApplication(List(names, id: \.self) { name, _, canvas in … }, title: "Names")
///     app.onReport = { if case .chose(let name) = $0 { print(name) } }
///     try app.run()
///
/// The part gets every key but Ctrl+Q, Ctrl+W and F11. A Tab that no part handles moves the focus.
@MainActor
public final class PartApplication<Root: Part> {
  /// A change to the part. It happens as an event does, at the time in the context.
  public typealias Change = (inout Root, inout Context) -> Void

  /// The window's title.
  public var title: String { didSet { session?.title = title } }
  /// The size that the window asks for. The compositor has the last word.
  public var size: Size = .defaultWindow
  /// The name by which the desktop finds the application's icon and `.desktop` file.
  public var appID: String = "twang"
  /// A place on the desktop to take in place of a window. Without layer shell, ``run()`` then throws.
  public var layer: DesktopLayer?
  /// Parameter values by name, spelled as for `--set`.
  public var parameters: [String: String] = [:]
  /// Light or dark; by default whichever the desktop is.
  public var theme: Appearance.Theme = .auto
  /// Whether to leave out overshoot and ornament, even if the desktop does not ask for that.
  public var reducedMotion: Bool = false
  /// Hears what the part reports.
  public var onReport: (@MainActor (Root.Report) -> Void)?

  private var resting: Root
  private var session: PartSession?
  private var window: Window?
  private var waitingChanges: [Change] = []
  private var isChanging: Bool = false
  private var deepListeners: [@MainActor (Outbox) -> Void] = []
  private var tasks: [Ticket: Task<Void, Never>] = [:]

  /// Creates an application that shows `part`.
  public init(_ part: Root, title: String) {
    resting = part
    self.title = title
  }

  /// The part as it is now.
  public var part: Root { session?.partHost.part as? Root ?? resting }

  /// Hears what the parts of one type report, however deep they lie.
  ///
  ///     app.onReport(of: List<Message>.self) { if case .chose(let message) = $0 { print(message) } }
  public func onReport<Sender: Part>(of sender: Sender.Type, _ listener: @escaping @MainActor (Sender.Report) -> Void) {
    deepListeners.append { outbox in
      for report in outbox.reports(of: sender) { listener(report) }
    }
  }

  /// Changes the part: gives it data, answers it, or sets something moving. Before ``run()``, it waits for the window.
  public func update(_ change: @escaping Change) {
    waitingChanges.append(change)
    applyWaitingChanges()
  }

  /// Does the work for a request off the main actor, and then changes the part with its result.
  ///
  /// If the part withdraws the ticket first, or the window closes, the work is cancelled and `change` never runs.
  public func answer<Value: Sendable>(
    _ ticket: Ticket, by work: @escaping @Sendable () async throws -> Value,
    then change: @escaping (Result<Value, any Error>, inout Root, inout Context) -> Void
  ) {
    tasks[ticket]?.cancel()
    tasks[ticket] = Task {
      let result: Result<Value, any Error>
      do { result = .success(try await work()) } catch { result = .failure(error) }
      guard !Task.isCancelled else { return }
      tasks[ticket] = nil
      update { change(result, &$0, &$1) }
    }
  }

  /// Closes the window, so that ``run()`` returns.
  public func quit() {
    window?.close()
  }

  /// Opens the window, and returns when it is closed or the process gets SIGINT or SIGTERM.
  ///
  /// Call it from synchronous code: it runs the main actor's work itself. The error's description is one line for the
  /// user.
  @available(*, noasync)
  public func run() throws {
    let settings = DesktopSettings(AppearanceOverride(theme: theme, reducedMotion: reducedMotion))
    let session = try makeSession(appearance: settings.appearance)
    let loop = EventLoop()
    loop.serveMainActor()
    let window = try Window(
      on: WaylandClient(loop: loop, signalWatcher: SignalWatcher(loop: loop)), size: session.partHost.size,
      layer: layer,
      appID: appID, content: session, images: ImageFiles(), settings: settings)
    self.session = session
    self.window = window
    defer {
      for task in tasks.values { task.cancel() }
      tasks = [:]
      resting = part
      self.session = nil
      self.window = nil
    }
    applyWaitingChanges()
    try window.run()
  }

  private func makeSession(appearance: Appearance) throws(Problem) -> PartSession {
    let declarations = parameters.isEmpty ? [] : Declaration.all(in: resting)
    let settings = try parameters.map { entry throws(Problem) in
      try Setting(reading: "\(entry.key)=\(entry.value)", for: declarations)
    }
    let partHost = PartHost(
      resting, size: try size.forWindow(), appearance: appearance, settings: settings.wildcardsFirst,
      measurer: CairoMeasurer(), at: 0)
    let session = PartSession(partHost, title: title)
    session.onOutbox = { [unowned self] outbox in
      for case let report as Root.Report in outbox.reports { onReport?(report) }
      for listener in deepListeners { listener(outbox) }
      for ticket in outbox.withdrawn { tasks.removeValue(forKey: ticket)?.cancel() }
    }
    return session
  }

  /// A change may ask for another, which must wait for its end.
  private func applyWaitingChanges() {
    guard let session, let window, !isChanging else { return }
    isChanging = true
    while !waitingChanges.isEmpty {
      let change = waitingChanges.removeFirst()
      session.change(at: window.now) { $0.update(at: $1, change) }
    }
    isChanging = false
  }
}
