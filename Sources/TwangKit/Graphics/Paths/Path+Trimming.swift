extension Path {
  private static let mostDashes: Double = 100_000
  /// A dash of no length is a dot, which must still have a direction for its caps.
  private static let shortestDash: Double = 0.001

  /// The section between two fractions of the path's length, each from 0 to 1. Animate `end` to draw a stroke
  /// gradually.
  public func trimmed(from start: Double = 0, to end: Double) -> Path {
    guard start < end else { return emptied }
    guard start > 0 || end < 1 else { return self }
    let measured = outlines.map(MeasuredOutline.init)
    let total = measured.reduce(0) { $0 + $1.length }
    var result = emptied
    var passed = 0.0
    for outline in measured {
      outline.add(from: start * total - passed, to: end * total - passed, to: &result)
      passed += outline.length
    }
    return result
  }

  /// The path as dashes to stroke. `pattern` has the lengths of a dash, a gap, and so on, as in SVG.
  ///
  /// Each outline starts `phase` pixels into the pattern. The line stays solid if the pattern has a negative length, or
  /// would give more than 100,000 dashes.
  public func dashed(_ pattern: [Double], phase: Double = 0) -> Path {
    let lengths = pattern.count.isMultiple(of: 2) ? pattern : pattern + pattern
    let period = lengths.reduce(0, +)
    let measured = outlines.map(MeasuredOutline.init)
    let count = measured.reduce(0) { $0 + $1.length } / period * Double(lengths.count / 2)
    guard lengths.allSatisfy({ $0 >= 0 }), period.isFinite, phase.isFinite, count <= Self.mostDashes else {
      return self
    }
    var result = emptied
    for outline in measured {
      var dashes = Self.dashes(along: outline.length, lengths: lengths, period: period, phase: phase)[...]
      // A dash that runs through the start of a closed outline is one dash, with a corner and no caps there.
      if outline.isClosed, dashes.count > 1, dashes.first?.lowerBound == 0, dashes.last?.upperBound == outline.length {
        outline.add(from: dashes.removeLast().lowerBound, to: outline.length, to: &result)
        outline.add(from: 0, to: dashes.removeFirst().upperBound, continues: true, to: &result)
      }
      for dash in dashes { outline.add(from: dash.lowerBound, to: dash.upperBound, to: &result) }
    }
    return result
  }

  private static func dashes(along length: Double, lengths: [Double], period: Double, phase: Double) -> [Range<Double>]
  {
    var dashes: [Range<Double>] = []
    let offset = phase.truncatingRemainder(dividingBy: period)
    var place = offset < 0 ? -offset - period : -offset
    var index = 0
    while place < length {
      let end = min(place + max(lengths[index], shortestDash), length)
      if end > 0 { dashes.append(max(place, 0)..<end) }
      place += lengths[index] + lengths[index + 1]
      index = (index + 2) % lengths.count
    }
    return dashes
  }
}
