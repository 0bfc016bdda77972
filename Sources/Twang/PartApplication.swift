import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangStrings
import TwangWindow

/// A window that shows any part, made with your own data. Receive the part's reports, and change the part in answer.
///
///     let app = PartApplication(List(names, id: \.self) { name, _, canvas in … }, title: "Names")
///     app.onReport = { if case .chose(let name) = $0 { print(name) } }
///     try app.run()
///
/// The part gets every key but Ctrl+Q, Ctrl+W and F11. A Tab that no part handles moves the focus.
@MainActor
public final class PartApplication<Root: Part>: ApplicationBase {
  /// A change to the part. It is applied like an event: the context has the time, and a layout follows.
  public typealias Change = (inout Root, inout Context) -> Void

  /// The window's title.
  public var title: String { didSet { session?.title = title } }
  /// Called with each report of the root part.
  public var onReport: (@MainActor (Root.Report) -> Void)?

  private var resting: Root
  private var session: HostSession<PartHost>?
  private var waitingChanges: [Change] = []
  private var isChanging: Bool = false
  private var deepListeners: [@MainActor (Outbox) -> Void] = []
  private var tasks: [Ticket: Task<Void, Never>] = [:]

  /// Creates an application that shows `part`.
  public init(_ part: Root, title: String) {
    resting = part
    self.title = title
    super.init()
  }

  /// The part as it is now.
  public var part: Root { session?.host.part as? Root ?? resting }

  /// Adds a listener for the reports of every part of one type, at any depth.
  ///
  ///     app.onReport(of: List<Message>.self) { if case .chose(let message) = $0 { print(message) } }
  public func onReport<Sender: Part>(of sender: Sender.Type, _ listener: @escaping @MainActor (Sender.Report) -> Void) {
    deepListeners.append { outbox in
      for report in outbox.reports(of: sender) { listener(report) }
    }
  }

  /// Changes the part, to give it data or to start a motion. Before ``run()``, the change waits for the window.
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

  /// Opens the window, and returns when it is closed or the process gets SIGINT or SIGTERM.
  ///
  /// Call it from synchronous code: it runs the main actor's work itself. The error's description is one line for the
  /// user.
  @available(*, noasync)
  public func run() throws {
    let desktop = makeDesktopSettings()
    let session = try makeSession(appearance: desktop.appearance)
    self.session = session
    defer {
      for task in tasks.values { task.cancel() }
      tasks = [:]
      resting = part
      self.session = nil
    }
    try runWindow(showing: session, desktop: desktop, onOpen: applyWaitingChanges)
  }

  private func makeSession(appearance: Appearance) throws(Problem) -> HostSession<PartHost> {
    let partHost = try PartHost(
      resting, size: size.forWindow(), appearance: appearance, settings: settings { Declaration.all(in: resting) },
      measurer: CairoMeasurer(images: images), at: 0)
    let session = HostSession(partHost, title: title)
    session.onOutput = { [unowned self] outbox in
      for case let report as Root.Report in outbox.reports { onReport?(report) }
      for listener in deepListeners { listener(outbox) }
      for ticket in outbox.withdrawn { tasks.removeValue(forKey: ticket)?.cancel() }
    }
    return session
  }

  /// A change may call `update` again. That change is queued until the first has returned.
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
