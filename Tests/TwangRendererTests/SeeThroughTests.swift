import Testing
import TwangCheck
import TwangKit
import TwangRenderer

@Suite struct SeeThroughTests {
  private let image = Image(file: "../EffectTests/Frames/ball-ring-1.5@1.png")

  @Test(arguments: 0..<30)
  func repaintingTheDamageOfAPartEqualsAFullRepaintWithAlpha(seed: Int) {
    var random = SeededRandom(seed: seed)
    let scale = random.pick([1, 2, 159.0 / 120])
    let area = PixelRect(left: 70, top: 40, right: 290, bottom: 250)
    var scene = RandomDrawing(seeds: (0..<4).map { seed * 1000 + $0 }, drift: [0, 0, 0, 0], image: image)
    func paint(with renderer: Renderer, into bitmap: Bitmap, stale: inout BufferDamage) {
      renderer.take(size: RandomDrawing.size, scale: scale, scene.draw)
      stale.add(renderer.damage, scroll: renderer.scroll)
      renderer.paint(&stale, in: bitmap, left: area.left, top: area.top)
    }
    let renderer = Renderer(isSeeThrough: true)
    let kept = Bitmap(width: area.width, height: area.height)
    let window = Renderer.window(for: RandomDrawing.size, scale: scale)
    var stale = BufferDamage(window: window)
    for frame in 0..<12 {
      var everything = BufferDamage(window: window)
      let index = random.whole(below: 4)
      if frame % 4 == 0 { scene.seeds[index] += 7 } else { scene.drift[index] += random.pick([0.1, -0.7, 13]) }
      let fresh = Bitmap(width: area.width, height: area.height)
      paint(with: renderer, into: kept, stale: &stale)
      paint(with: Renderer(isSeeThrough: true), into: fresh, stale: &everything)
      let isEqual = kept.bytes == fresh.bytes
      #expect(isEqual, "frame \(frame)")
    }
  }

  @Test func theBackdropIsNeitherPaintedNorDamage() {
    let renderer = Renderer(isSeeThrough: true)
    let bitmap = Bitmap(width: 3, height: 1)
    var stale = BufferDamage(window: PixelRect(width: 3, height: 1))
    for opacity in [0.2, 0.6] {
      renderer.take(size: Size(3, 1), scale: 1) { canvas in
        canvas.fill(canvas.bounds, .black.opacity(opacity))
        canvas.fill(Rect(x: 1, y: 0, width: 1, height: 1), Color(0xFF0000).opacity(0.4))
      }
      stale.add(renderer.damage, scroll: renderer.scroll)
      renderer.paint(&stale, in: bitmap)
    }
    #expect(renderer.backdrop == 0x9900_0000)
    #expect(renderer.damage.isEmpty)
    #expect(renderer.extent == PixelRect(left: 1, top: 0, right: 2, bottom: 1))
    #expect(bitmap.bytes == [0, 0, 0, 0, 0, 0, 102, 102, 0, 0, 0, 0])
  }
}
