import Rig
import Testing
import TwangKit
import TwangRenderer

@Suite struct FastPathTests {
  /// It gives every fast path something to do.
  private func drawPage(drift: Double, in canvas: inout Canvas) {
    canvas.fill(canvas.bounds, Color(0xF0E0D0))
    canvas.fill(Path(circleAt: Point(150, 130), radius: 100 + drift), Color(0x3060A0))
    canvas.stroke(Path(arcAround: Point(40, 40), radius: 20, from: drift / 9, to: drift / 9 + 0.8), .black, width: 3)
    canvas.translated(by: Point(drift, 0)) { $0.text("Sample AVA fi", at: Point(100, 130), TextStyle(color: .white)) }
    canvas.shadow(of: Path(Rect(x: 40, y: 60 + drift, width: 200, height: 120)), radius: 3)
    canvas.fill(canvas.bounds, .black.opacity(0.3))
  }

  /// With how far a channel may differ. A ring's ends and the rounding of a blend are not Cairo's own.
  @Test(
    arguments: [(.movedMasks, 0), (.occlusion, 0), (.glyphRuns, 0), (.overlays, 2), (.patches, 24), (.rings, 32)]
      as [(FastPaths, Int)])
  func thePictureIsTheSameWithoutIt(fastPath: FastPaths, tolerance: Int) {
    let images = [OffscreenImage(), OffscreenImage(fastPaths: FastPaths.all.subtracting(fastPath))]
    let checks = Image(file: "../Fixtures/checks.png")
    for seed in 0..<12 {
      for drift in [0, 3, 3.4] {
        let scene = RandomDrawing(seeds: (0..<4).map { seed * 31 + $0 }, drift: [drift, 0, drift, 0], image: checks)
        let list = record(size: RandomDrawing.size) {
          seed == 0 ? drawPage(drift: drift, in: &$0) : scene.draw(in: &$0)
        }
        for image in images { image.show(list, size: RandomDrawing.size, scale: 1) }
        #expect(images[0].frame.difference(from: images[1].frame, tolerance: tolerance) == 0, "\(seed) \(drift)")
      }
    }
  }

  @Test(arguments: [FastPaths.overlays, .rings])
  func switchingItOffTakesAnotherWay(fastPath: FastPaths) {
    let frames = [.all, FastPaths.all.subtracting(fastPath)].map { fastPaths in
      render(size: RandomDrawing.size, fastPaths: fastPaths) { drawPage(drift: 1, in: &$0) }
    }
    #expect(frames[0] != frames[1])
  }
}
