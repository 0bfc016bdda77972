import MenuParts
import TwangStrings
import TwangSystem

/// Keeps results up with the query and the lines, in slices that are too short to hold up a frame.
final class Search {
  /// What was last sent.
  private struct Summary: Equatable {
    let found: Int
    let total: Int
    let isLoading: Bool
    let isSettled: Bool
  }

  /// All in seconds.
  private static let slice: Double = 0.002
  /// Between two results of one query, and the silence after which a source counts as having paused.
  private static let interval: Double = 0.05
  /// For how long after a keystroke a frame waits for its results.
  private static let frameDelay: Double = 0.012
  /// For how long after a keystroke the lines that are yet to come are waited for.
  private static let patience: Double = 1

  var onResults: (Results) -> Void = { _ in }
  var onNewIcons: () -> Void = {}
  /// The lines that the latest results count in.
  private(set) var shown = Lines()

  private let icons: IconLoader
  private let matching: Matching
  /// Whether keys wait for the first line however long that takes.
  private let awaitsFirstLine: Bool
  private let timer: Timer
  private var lines = Lines()
  private var isLoading: Bool = false
  private var filter = Filter(Query(""))
  /// Looks for the line to select while nothing is typed.
  private var preference: Filter?
  private var entries: Entries?
  private var sent: Summary?
  private var sentTime: Double = 0
  private var queryTime: Double = Clock.now
  private var growthTime: Double = 0

  init(_ options: MenuOptions, icons: IconLoader, loop: EventLoop) throws(Problem) {
    matching = options.matching
    awaitsFirstLine = options.isResident && options.canReadAgain
    preference = options.selection.map { Filter(Query($0), matching: Matching(sorts: false)) }
    self.icons = icons
    timer = try Timer(loop: loop)
    timer.onFire = { [unowned self] in work() }
    icons.onArrival = { [unowned self] in
      entries?.forget()
      onNewIcons()
    }
  }

  var isAboutToAnswer: Bool {
    sent == nil && !filter.query.text.isEmpty && filter.next < lines.count && Clock.now - queryTime < Self.frameDelay
  }

  func look(for text: String) {
    filter = Filter(Query(text), matching: matching)
    preference = preference.map { Filter($0.query, matching: $0.matching) }
    queryTime = Clock.now
    sent = nil
    // By the next turn, all the keys that have already come are in the query.
    timer.set(after: 0)
  }

  /// Takes other lines, or news of the same ones.
  func update(_ lines: Lines, isLoading: Bool) {
    if lines !== self.lines { look(for: filter.query.text) }
    self.lines = lines
    self.isLoading = isLoading
    growthTime = Clock.now
    timer.set(after: 0)
  }

  private func work() {
    let began = Clock.now
    while filter.next < lines.count, Clock.now - began < Self.slice {
      filter.step(through: lines)
      if isSeekingPreferred { preference?.step(through: lines) }
    }
    let isDone = filter.next == lines.count
    let summary = Summary(
      found: filter.count, total: lines.count, isLoading: isLoading, isSettled: isSettled(isDone: isDone, at: began))
    let isNews = isDone && (!isLoading || sent?.isSettled != summary.isSettled || sent?.total == 0)
    let isDue = began - max(sentTime, queryTime) > Self.interval
    if !isDone || !summary.isSettled || !(isNews || isDue) { timer.set(after: isDone ? Self.interval : 0) }
    if summary != sent, isNews || isDue { send(summary) }
  }

  private var isSeekingPreferred: Bool { filter.query.text.isEmpty && preference?.count == 0 }

  private func isSettled(isDone: Bool, at now: Double) -> Bool {
    if filter.isUnbeatable, !isSeekingPreferred { return true }
    if awaitsFirstLine, isLoading, lines.count == 0 { return false }
    let hasPaused = filter.count > 0 && !isSeekingPreferred && now - growthTime >= Self.interval
    return isDone && (!isLoading || hasPaused || now - queryTime > Self.patience)
  }

  private func send(_ summary: Summary) {
    sent = summary
    sentTime = Clock.now
    shown = lines
    let entries = Entries(of: lines, filter: filter, icons: icons)
    self.entries = entries
    var results = Results(query: filter.query.text, lines: filter.matches, entry: entries.entry)
    results.total = lines.count
    results.isSelectable = { [lines] in lines[Int($0)].isSelectable }
    results.preferred = filter.query.text.isEmpty ? preference?.matches.first : nil
    results.hasIcons = lines.hasIcons
    results.longest = lines.longest.map { lines[$0.line].row }
    results.isLoading = summary.isLoading
    results.isSettled = summary.isSettled
    onResults(results)
  }
}
