import TwangStrings

/// Frame cost and dropped frames. The cost is averaged over a quarter of a second, so that it can be read.
struct FrameMeter: Equatable {
  let isOptimised: Bool
  private(set) var cost: Double = 0
  private(set) var dropped: Int = 0
  private var sum: Double = 0
  private var count: Double = 0
  private var since: Double = 0

  init(isOptimised: Bool) {
    self.isOptimised = isOptimised
  }

  var text: String { "\((cost * 1000).fixed(2)) ms\(isOptimised ? " a frame" : ", unoptimised")" }

  mutating func add(cost: Double, missed: Int, at time: Double) {
    dropped += missed
    sum += cost
    count += 1
    guard time - since >= 0.25 else { return }
    self.cost = sum / count
    sum = 0
    count = 0
    since = time
  }
}
