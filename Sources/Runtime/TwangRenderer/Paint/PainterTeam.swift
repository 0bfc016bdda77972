import Synchronization
import TwangSystem

/// Shares a large region among painters on several threads. A pixel does not depend on who paints it.
final class PainterTeam {
  /// One thread paints this many pixels well within a frame, and uses less processor time for them than two would.
  private static let usualPixelsPerThread: Int = 1_000_000
  /// Memory bandwidth limits more threads than this.
  private static let mostThreads: Int = 8

  private let fastPaths: FastPaths
  /// A fixed number of threads, for a region of any size. By default the number follows the region and the machine.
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
    let count = threadCount ?? usefulThreadCount
    guard count > 1 else {
      painters[0].paint(items, boxes: boxes[...], into: layer, isOpaque: isOpaque)
      return
    }
    while painters.count < count { painters.append(Painter(fastPaths: fastPaths)) }
    // Each thread takes the next band as soon as it is free, because bands differ much in cost.
    let bandStarts =
      boxes.indices.filter { $0 == 0 || boxes[$0].top / Painter.bandHeight != boxes[$0 - 1].top / Painter.bandHeight }
      + [boxes.count]
    let nextBand = Atomic(0)
    Parallel.run(count: count) { [painters, boxes] thread in
      while true {
        let band = nextBand.add(1, ordering: .relaxed).oldValue
        guard band + 1 < bandStarts.count else { return }
        painters[thread].paint(
          items, boxes: boxes[bandStarts[band]..<bandStarts[band + 1]], into: layer, isOpaque: isOpaque)
      }
    }
  }

  /// Tints a region, to show it.
  func highlight(_ region: Region, in bitmap: Bitmap) {
    painters[0].highlight(region, in: bitmap)
  }

  private var usefulThreadCount: Int {
    let wanted = boxes.reduce(0) { $0 + $1.area } / Self.usualPixelsPerThread
    return wanted > 1 ? min(wanted, Parallel.processorCount, Self.mostThreads) : 1
  }
}
