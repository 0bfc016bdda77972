import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem
import TwangWorkbench
import TwangWorkbenchWindow

/// A window that shows an effect with your own rows. For your own types and titles, see ``PartApplication``.
///
///     let app = Application(ElasticRefresh.self, title: "Inbox")
///     app.onRefresh = { try await fetchRows() }
///     try app.run()
@MainActor
public final class Application {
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

  /// The rows of the list. Setting them while the window is open shows them.
  public var rows: [Row] {
    get { shownRows }
    set {
      shownRows = newValue
      session?.deliver(.unaskedRows(newValue))
    }
  }
  /// The items of the menu, for an effect that has one.
  public var menu: [Row] = [] { didSet { session?.deliver(.menu(menu)) } }

  /// Fetches the rows for a pull to refresh, off the main actor. An error is shown, and the old rows stay.
  ///
  /// Its task is cancelled when the user abandons the refresh or closes the window.
  public var onRefresh: (@Sendable () async throws -> [Row])?
  /// Hears which item of the menu was chosen.
  public var onChoose: (@MainActor (Row) -> Void)?

  private let effects: [any Effect.Type]
  private let title: String
  private var shownRows: [Row] = []
  private var session: WorkbenchSession?
  private var refreshing: Task<Void, Never>?

  /// Creates an application that shows `effect`. Tab switches to the `others`, if there are any.
  public init(_ effect: any Effect.Type, _ others: any Effect.Type..., title: String) {
    effects = [effect] + others
    self.title = title
  }

  /// Opens the window, and returns when it is closed or the process gets SIGINT or SIGTERM.
  ///
  /// Call it from synchronous code: it runs the main actor's work itself. The error's description is one line for the
  /// user.
  @available(*, noasync)
  public func run() throws {
    let declarations = Declaration.all(of: effects[0])
    var configuration = EffectConfiguration(
      registry: try Registry(effects), effect: effects[0],
      options: EffectHost.Options(
        size: try size.forWindow(),
        hasOutsideSource: true),
      settings: try parameters.map { try Setting(reading: "\($0.key)=\($0.value)", for: declarations) }.wildcardsFirst,
      measurer: CairoMeasurer())
    configuration.override = AppearanceOverride(theme: theme, reducedMotion: reducedMotion)
    let session = WorkbenchSession(configuration, title: title)
    session.options.hasTools = false
    session.loop.serveMainActor()
    session.deliver(.unaskedRows(rows))
    session.deliver(.menu(menu))
    session.onRequest = { [unowned self] in handle($0) }
    self.session = session
    defer {
      refreshing?.cancel()
      self.session = nil
    }
    try session.run(appID: appID, layer: layer, until: SignalWatcher(loop: session.loop))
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
        session?.deliver(.rows(rows))
      } catch {
        if !Task.isCancelled { session?.deliver(.failure(String(describing: error))) }
      }
    }
  }
}
