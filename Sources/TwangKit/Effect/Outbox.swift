/// What parts have to say to those outside them.
package struct Outbox {
  /// Each request, with how long the animation runs before the user sees it begin.
  package var requests: [(request: Request, lead: Double)] = []
  /// Each is of its sender's `Report` type, which only that part's parent knows.
  package var reports: [Any] = []
  /// Every report that was made anywhere in the tree, though a parent has taken it.
  var deepReports: [(sender: ObjectIdentifier, report: Any)] = []
  package var withdrawn: [Ticket] = []

  package init() {}

  package var isEmpty: Bool { requests.isEmpty && deepReports.isEmpty && withdrawn.isEmpty }

  package mutating func append(_ other: Outbox) {
    guard !other.isEmpty else { return }
    requests += other.requests
    reports += other.reports
    deepReports += other.deepReports
    withdrawn += other.withdrawn
  }

  /// What parts of one type have reported, at any depth, leaving out the first so many of all reports.
  package func reports<Sender: Part>(of sender: Sender.Type, after count: Int = 0) -> [Sender.Report] {
    deepReports.dropFirst(count).compactMap {
      $0.sender == ObjectIdentifier(sender) ? $0.report as? Sender.Report : nil
    }
  }
}
