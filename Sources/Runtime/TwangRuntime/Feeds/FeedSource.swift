import TwangKit

/// Answers an effect's requests in the effect host's own time, so that replays agree.
package protocol FeedSource {
  /// When it will answer.
  var dueTime: Double? { get }

  mutating func take(_ request: Request, at time: Double)
  /// Puts its answer into `feed`.
  mutating func answer(_ feed: inout Feed)
}
