import Synchronization
import TwangSystem

/// Shares a large region among painters on several threads. A pixel does not depend on who paints it.
final class PainterTeam {
  /// A region of fewer pixels is always painted on one thread.
  private static let leastSharedArea: Int = 250_000
  /// Each thread gets about this many seconds of work or more. Less would cost more processor time than it is worth.
  private static let leastShare: Double = 0.0022
  /// One band in this many is painted first, to learn how long the others will take.
  private static let probeSpacing: Int = 16
  /// Memory bandwidth limits more threads than this.
  private static let mostThreads: Int = 8

  private let fastPaths: FastPaths
  /// A fixed number of threads, for a region of any size. By default the number follows the work and the machine.
  private let threadCount: Int?
  private var painters: [Painter]
  private var boxes: [PixelRect] = []

  init(fastPaths: FastPaths, threadCount: Int?) {
    self.fastPaths = fastPaths
    self.threadCount = threadCount
    painters = [Painter(fastPaths: fastPaths)]
  }

  /// Paints as much of the region as lies on `layer`.
  func paint(_ items: [Item], region: Region, into layer: Layer, isOpaque: Bool) {
    boxes.removeAll(keepingCapacity: true)
    region.forEachBox(band: Painter.bandHeight) { boxes.append($0) }
    guard threadCount != nil || boxes.reduce(0, { $0 + $1.area }) >= Self.leastSharedArea else {
      painters[0].paint(items, boxes: boxes[...], into: layer, isOpaque: isOpaque)
      return
    }
    let (probes, others) = bands()
    let began = Clock.now
    for band in probes { painters[0].paint(items, boxes: band, into: layer, isOpaque: isOpaque) }
    let remainingTime = (Clock.now - began) * Double(others.count) / Double(max(probes.count, 1))
    let count = threadCount ?? Self.threadCount(forSeconds: remainingTime)
    while painters.count < count { painters.append(Painter(fastPaths: fastPaths)) }
    // Each thread takes the next band as soon as it is free, because bands differ much in cost.
    let nextBand = Atomic(0)
    Parallel.run(count: count) { [painters] thread in
      while true {
        let index = nextBand.add(1, ordering: .relaxed).oldValue
        guard index < others.count else { return }
        painters[thread].paint(items, boxes: others[index], into: layer, isOpaque: isOpaque)
      }
    }
  }

  /// Tints a region, to show it.
  func highlight(_ region: Region, in bitmap: Bitmap) {
    painters[0].highlight(region, in: bitmap)
  }

  /// The boxes of each band, with the bands to paint first set apart.
  private func bands() -> (probes: [ArraySlice<PixelRect>], others: [ArraySlice<PixelRect>]) {
    let starts = boxes.indices.filter {
      $0 == 0 || boxes[$0].top / Painter.bandHeight != boxes[$0 - 1].top / Painter.bandHeight
    }
    var probes: [ArraySlice<PixelRect>] = []
    var others: [ArraySlice<PixelRect>] = []
    for (index, start) in starts.enumerated() {
      let band = boxes[start..<(index + 1 < starts.count ? starts[index + 1] : boxes.count)]
      if index % Self.probeSpacing == Self.probeSpacing / 2 { probes.append(band) } else { others.append(band) }
    }
    return (probes, others)
  }

  private static func threadCount(forSeconds seconds: Double) -> Int {
    let wanted = Int(min(seconds / leastShare, Double(mostThreads)))
    return wanted > 1 ? min(wanted, Parallel.processorCount) : 1
  }
}
