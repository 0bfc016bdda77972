import TwangKit

/// The rows that effects show when no real source is given.
struct SampleSource: FeedSource {
  private static let delay: Double = 2.4
  private static let pageLength: Int = 40
  private static let mostRows: Int = 100_000
  private static let instruments: [(name: String, note: String)] = [
    ("Banjo", "Five strings over a drum head"), ("Cello", "Tuned in fifths, played sitting down"),
    ("Dulcimer", "Struck with two small hammers"), ("Guitar", "Six strings and a sound hole"),
    ("Harp", "One string for every note"), ("Koto", "Thirteen strings on movable bridges"),
    ("Lute", "Paired strings and a round back"), ("Mandolin", "Four courses, picked very fast"),
    ("Oud", "No frets, and a short neck"), ("Sitar", "Some strings ring by themselves"),
    ("Ukulele", "Four strings, small enough to pack"), ("Violin", "Four strings and a horsehair bow"),
    ("Zither", "Lies flat on the table"),
  ]

  /// The numbers of the rows, the newest first. A refresh adds negative numbers.
  private var numbers: Range<Int> = 0..<pageLength
  private var sender: String?
  private var pending: (request: Request, due: Double)?

  static var menu: [Row] { instruments.map { Row($0.name, preview: "Sample contact") } }

  var dueTime: Double? { pending?.due }

  private var rows: [Row] {
    numbers.map { number in
      let count = Self.instruments.count
      let instrument = Self.instruments[(number % count + count) % count]
      let label = number < 0 ? "New sample \(-number)" : "Sample \(number + 1)"
      return Row(
        sender ?? instrument.name, preview: sender == nil ? "\(label) · \(instrument.note)" : "\(label) in this chat")
    }
  }

  mutating func take(_ request: Request, at time: Double) {
    switch request {
    case .refresh, .loadMore: pending = (request, time + Self.delay)
    case .choose: pending = (request, time)
    default: pending = nil
    }
  }

  mutating func answer(_ feed: inout Feed) {
    switch pending?.request {
    case .refresh: numbers = (numbers.lowerBound - 2..<numbers.upperBound).prefix(Self.mostRows)
    case .loadMore: numbers = numbers.lowerBound..<numbers.upperBound + Self.pageLength / 2
    case .choose(let item):
      sender = item.title
      numbers = 0..<Self.pageLength
    default: break
    }
    pending = nil
    feed.rows = rows
    feed.hasMore = numbers.count < Self.mostRows
    feed.isSample = true
    feed.failure = nil
  }
}
