import TwangKit
import TwangRenderer
import TwangRuntime
import TwangServices
import TwangWindow

/// A window that shows an effect with your own rows. For your own types and titles, see ``PartApplication``.
///
///     let app = Application(ElasticRefresh.self, title: "Inbox")
///     app.onRefresh = { try await fetchRows() }
///     try app.run()
@MainActor
public final class Application: ApplicationBase {
  /// The rows of the list. Setting them while the window is open shows them.
  public var rows: [Row] {
    get { shownRows }
    set {
      shownRows = newValue
      deliver(.unaskedRows(newValue))
    }
  }
  /// The items of the menu, for an effect that has one.
  public var menu: [Row] = [] { didSet { deliver(.menu(menu)) } }

  /// Fetches the rows for a pull to refresh, off the main actor. An error is shown, and the old rows stay.
  ///
  /// Its task is cancelled when the user abandons the refresh or closes the window.
  public var onRefresh: (@Sendable () async throws -> [Row])?
  /// Called with the menu item that the user has chosen.
  public var onChoose: (@MainActor (Row) -> Void)?

  private let effects: [any Effect.Type]
  private let title: String
  private var shownRows: [Row] = []
  private var session: HostSession<EffectHost>?
  private var refreshing: Task<Void, Never>?

  /// Creates an application that shows `effect`. Tab switches to the `others`, if there are any.
  public init(_ effect: any Effect.Type, _ others: any Effect.Type..., title: String) {
    effects = [effect] + others
    self.title = title
    super.init()
  }

  /// Opens the window, and returns when it is closed or the process gets SIGINT or SIGTERM.
  ///
  /// Call it from synchronous code: it runs the main actor's work itself. The error's description is one line for the
  /// user.
  @available(*, noasync)
  public func run() throws {
    let desktop = makeDesktopSettings()
    let options = EffectHost.Options(size: try size.forWindow(), appearance: desktop.appearance, hasOutsideSource: true)
    var host = try EffectConfiguration(
      registry: Registry(effects), effect: effects[0], options: options,
      settings: settings { Declaration.all(of: effects[0]) }, measurer: CairoMeasurer(images: images)
    ).makeEffectHost()
    host.apply(HostCommand.unaskedRows(rows).withinLimits, at: 0)
    host.apply(HostCommand.menu(menu).withinLimits, at: 0)
    let session = HostSession(host, title: title)
    session.commandForInput = { input, host in host.effect(switchedToBy: input).map(HostCommand.effect) }
    session.onOutput = { [unowned self] requests in requests.forEach(handle) }
    self.session = session
    defer {
      refreshing?.cancel()
      self.session = nil
    }
    try runWindow(showing: session, desktop: desktop)
  }

  private func deliver(_ command: HostCommand) {
    if let window { session?.handle(command, at: window.now) }
  }

  private func handle(_ request: Request) {
    if case .choose(let item) = request {
      onChoose?(item)
      return
    }
    refreshing?.cancel()
    guard request != .abandon else { return }
    refreshing = Task {
      do {
        let fetched = try await onRefresh?()
        guard !Task.isCancelled else { return }
        shownRows = fetched ?? rows
        deliver(.rows(rows))
      } catch {
        if !Task.isCancelled { deliver(.failure(String(describing: error))) }
      }
    }
  }
}
