import TwangRuntime

/// Shortens a failing gesture.
package enum Shrinker {
  /// Removes ever shorter runs of steps, and keeps each removal after which `stillFails` is true.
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
