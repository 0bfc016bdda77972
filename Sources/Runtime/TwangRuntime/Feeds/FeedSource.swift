import TwangKit

/// Answers an effect's requests on the effect host's clock, so that every replay gets the same answers at the same
/// times.
package protocol FeedSource {
  /// When the next answer is due, or `nil` if no request is pending.
  var dueTime: Double? { get }

  mutating func take(_ request: Request, at time: Double)
  /// Writes the answer to the pending request into `feed`.
  mutating func answer(_ feed: inout Feed)
}
