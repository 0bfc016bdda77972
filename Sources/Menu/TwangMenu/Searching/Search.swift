import MenuParts
import MenuSearch
import TwangStrings
import TwangSystem

/// Updates the results as the query and the lines change, in time slices that are too short to delay a frame.
final class Search {
  /// What was last sent.
  private struct Summary: Equatable {
    let found: Int
    let total: Int
    let isLoading: Bool
    let isSettled: Bool
  }

  /// The length of a time slice. This and the following durations are in seconds.
  private static let slice: Double = 0.002
  /// The time between two results of one query. A source that is silent for this long counts as paused.
  private static let interval: Double = 0.05
  /// For how long after a keystroke a frame waits for its results.
  private static let frameDelay: Double = 0.012
  /// For how long after a keystroke the search waits for lines that have not arrived yet.
  private static let patience: Double = 1

  var onResults: (Results) -> Void = { _ in }
  var onNewIcons: () -> Void = {}
  /// The lines that the indices in the latest results refer to.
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
    // By the next iteration of the event loop, all the keys that have already arrived are in the query.
    timer.set(after: 0)
  }

  /// Call when the lines are replaced, have grown, or have finished loading.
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
