import TwangRuntime

/// Shortens a failing gesture.
package enum Shrinker {
  /// Drops ever smaller runs of steps, for as long as `stillFails` agrees.
  package static func shrink(_ gesture: Recording, stillFails: (Recording) -> Bool) -> Recording {
    var best = gesture
    var length = max(best.steps.count, 1)
    while length > 0 {
      var start = 0
      while start < best.steps.count {
        var candidate = best
        candidate.steps.removeSubrange(start..<min(start + length, best.steps.count))
        if stillFails(candidate) { best = candidate } else { start += length }
      }
      length /= 2
    }
    return best
  }
}
