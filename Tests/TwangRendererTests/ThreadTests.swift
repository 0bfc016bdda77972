import Rig
import Testing
import TwangKit
import TwangRenderer

/// `make test-tsan` runs these under ThreadSanitizer.
@Suite struct ThreadTests {
  @Test(arguments: 0..<24) func anyNumberOfThreadsPaintsTheSamePixels(seed: Int) {
    var scene = RandomDrawing(
      seeds: (0..<8).map { seed * 500 + $0 }, drift: Array(repeating: 0, count: 8),
      image: Image(file: "../Fixtures/checks.png"),
      hasFilters: seed.isMultiple(of: 2))
    let screens = [1, 2, 5].map { OffscreenImage(threadCount: $0) }
    for frame in 0..<3 {
      scene.drift[frame] += 7
      let list = record(size: RandomDrawing.size, scale: 1.5, isMoving: seed.isMultiple(of: 3), scene.draw)
      for screen in screens { screen.show(list, size: RandomDrawing.size, scale: 1.5) }
      #expect(screens.allSatisfy { $0.bitmap.bytes == screens[0].bitmap.bytes })
    }
  }
}
