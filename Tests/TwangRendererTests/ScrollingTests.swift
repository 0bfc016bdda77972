import Testing
import TwangCheck
import TwangKit
import TwangRenderer

@Suite struct ScrollingTests {
  private let image = Image(file: "../EffectTests/Frames/ball-ring-1.5@1.png")
  private let whole: PixelRect = Renderer.window(for: RandomDrawing.size, scale: 1)

  /// Enough small shapes to count as a scrolled page.
  private func drawDots(scrolledBy offset: Double, in canvas: inout Canvas) {
    for index in 0..<40 {
      canvas.pixelAligned(at: Point(30 + Double(index % 5) * 60, Double(index / 5) * 50 - 60 + offset)) {
        $0.fill(Path(circleAt: .zero, radius: 22), Color(UInt32(index) * 0x050301))
      }
    }
  }

  @Test(arguments: 0..<40)
  func anyPictureAroundAScrollingPageEqualsAFullRepaint(seed: Int) {
    var random = SeededRandom(seed: seed)
    let isSeeThrough = random.pick([false, true])
    let area = isSeeThrough ? PixelRect(left: 70, top: 40, right: 290, bottom: 250) : whole
    let bitmaps = (0..<random.pick([1, 2, 3])).map { _ in Bitmap(width: area.width, height: area.height) }
    var stale = bitmaps.map { _ in BufferDamage(window: whole) }
    let scenes = (0..<2).map { RandomDrawing(seeds: [seed * 99 + $0, seed * 7 - $0], drift: [0, 0], image: image) }
    let renderer = Renderer(isSeeThrough: isSeeThrough)
    var offset = 0.0
    for frame in 0..<10 {
      offset += random.pick([1, -1, 7, -13, 40, -40, 0])
      func draw(in canvas: inout Canvas) {
        scenes[0].draw(in: &canvas)
        drawDots(scrolledBy: offset, in: &canvas)
        canvas.clipped(to: Rect(x: 120, y: 90, width: 150, height: 120)) { canvas in
          canvas.translated(by: Point(0, seed % 2 == 0 ? offset : 0), scenes[1].draw)
        }
      }
      let index = frame % bitmaps.count
      renderer.take(size: RandomDrawing.size, scale: 1, draw)
      for other in stale.indices { stale[other].add(renderer.damage, scroll: renderer.scroll) }
      renderer.paint(&stale[index], in: bitmaps[index], left: area.left, top: area.top)

      let fresh = Bitmap(width: area.width, height: area.height)
      var everything = BufferDamage(window: whole)
      let other = Renderer(isSeeThrough: isSeeThrough)
      other.take(size: RandomDrawing.size, scale: 1, draw)
      other.paint(&everything, in: fresh, left: area.left, top: area.top)
      let isEqual = bitmaps[index].bytes == fresh.bytes
      #expect(isEqual, "frame \(frame)")
    }
  }

  /// A blank bitmap is passed off as the last frame, so whatever is moved within it is blank too.
  @Test(arguments: [(.all, 0), (FastPaths.all.subtracting(.scrolling), 255)] as [(FastPaths, UInt8)])
  func theMiddleOfAScrolledPageIsMovedAndNotPainted(fastPaths: FastPaths, alpha: UInt8) {
    let renderer = Renderer(fastPaths: fastPaths)
    let bitmaps = (0..<2).map { _ in Bitmap(width: whole.width, height: whole.height) }
    var stale = BufferDamage(window: whole)
    for (offset, bitmap) in zip([0.0, 5], bitmaps) {
      renderer.take(size: RandomDrawing.size, scale: 1) { drawDots(scrolledBy: offset, in: &$0) }
      stale.add(renderer.damage, scroll: renderer.scroll)
      renderer.paint(&stale, in: bitmap)
    }
    #expect(bitmaps[1].bytes[(140 * whole.width + 150) * 4 + 3] == alpha)
  }
}
