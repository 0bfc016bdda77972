import TwangKit

/// Answers an effect's requests with its sample rows. It runs on the effect host's clock, so that every replay gets the
/// same answers at the same times.
struct SampleSource {
  private static let delay: Double = 2.4
  private static let pageLength: Int = 40
  private static let mostRows: Int = 100_000

  private let samples: SampleFeed
  /// The numbers of the rows, the newest first. A refresh adds negative numbers.
  private var numbers: Range<Int> = 0..<pageLength
  private var section: Int = 0
  private var pending: Request?
  /// When the next answer is due, or `nil` if no request is pending.
  private(set) var dueTime: Double?

  init(_ samples: SampleFeed) {
    self.samples = samples
  }

  private var rows: [Row] {
    guard let makeRow = samples.row else { return [] }
    return numbers.map { number in
      var row = makeRow(number, section)
      row.sampleNumber = number
      return row
    }
  }

  mutating func take(_ request: Request, at time: Double) {
    pending = request
    switch request {
    case .refresh, .loadMore: dueTime = time + Self.delay
    case .choose: dueTime = time
    default: dueTime = nil
    }
  }

  /// Writes the answer to the pending request into `feed`.
  mutating func answer(_ feed: inout Feed) {
    switch pending {
    case .refresh: numbers = (numbers.lowerBound - 2..<numbers.upperBound).prefix(Self.mostRows)
    case .loadMore: numbers = numbers.lowerBound..<numbers.upperBound + Self.pageLength / 2
    case .choose(let item):
      section = feed.menu.firstIndex(of: item) ?? 0
      numbers = 0..<Self.pageLength
    default: break
    }
    pending = nil
    dueTime = nil
    feed.rows = rows
    feed.hasMore = !feed.rows.isEmpty && numbers.count < Self.mostRows
    feed.isSample = true
    feed.failure = nil
  }
}
