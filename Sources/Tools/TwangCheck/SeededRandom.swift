/// A small generator (SplitMix64) whose numbers depend on its seed alone.
package struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) {
    state = UInt64(truncatingIfNeeded: seed)
  }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let once = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let twice = (once ^ once >> 27) &* 0x94D0_49BB_1331_11EB
    return twice ^ twice >> 31
  }

  package mutating func number(_ range: ClosedRange<Double>) -> Double {
    range.lowerBound + (range.upperBound - range.lowerBound) * Double(next() >> 11) / Double(1 << 53)
  }

  package mutating func whole(below limit: Int) -> Int { Int(next() % UInt64(max(limit, 1))) }

  /// One of `choices`, of which there is at least one.
  package mutating func pick<Element>(_ choices: [Element]) -> Element { choices[whole(below: choices.count)] }
}
