import FoundationEssentials
import Rig
import Testing
import TwangKit
import TwangRenderer

/// Each cache is given several times what it may hold. The limits are those of docs/performance.md.
@Suite struct CacheTests {
  private let size = Size(256, 256)

  private func most(frames: Int, of cache: (Renderer) -> Int, _ draw: (Int, inout Canvas) -> Void) -> Int {
    let offscreen = OffscreenImage()
    return (0..<frames).reduce(0) { most, frame in
      offscreen.show(record(size: size, isMoving: true) { draw(frame, &$0) }, size: size, scale: 1)
      return max(most, cache(offscreen.renderer))
    }
  }

  @Test func textIsBounded() {
    let bytes = most(frames: 200, of: \.cachedBytes.text) { $1.text("Sample \($0)", at: .zero, TextStyle(size: 60)) }
    #expect((256 << 10...512 << 10).contains(bytes))
  }

  /// That many sizes make the renderer replace its font map.
  @Test func textIsTheSameAfterAThousandFontSizes() {
    func draw(fontSize: Double, in canvas: inout Canvas) {
      canvas.text("Sample", at: Point(9, 99), TextStyle(size: fontSize))
      canvas.text("A sample that is cut short", at: Point(9, 199), TextStyle(size: fontSize), maxWidth: 99)
    }
    let offscreen = OffscreenImage()
    for step in 0...1000 {
      offscreen.show(record(size: size) { draw(fontSize: 10 + Double(step) / 100, in: &$0) }, size: size, scale: 1)
    }
    #expect(offscreen.frame == render(size: size) { draw(fontSize: 20, in: &$0) })
  }

  @Test func shapesAreBounded() {
    let bytes = most(frames: 200, of: \.cachedBytes.shapes) {
      $1.fill(Path(circleAt: .zero, radius: 40 + Double($0) / 10), .black)
    }
    #expect((128 * 128...8 * 128 * 128).contains(bytes))
  }

  @Test func spritesAreBounded() {
    let bytes = most(frames: 2, of: \.cachedBytes.sprites) { frame, canvas in
      for index in 0..<100 {
        canvas.rotated(turns: Double(frame + index) / 99, around: canvas.size.center) { canvas in
          canvas.fill(canvas.bounds, .black)
          canvas.text("Sample", at: canvas.size.center, TextStyle())
        }
      }
    }
    #expect((7 << 20...8 << 20).contains(bytes))
  }

  @Test func imagesAreBounded() throws {
    let scratch = try Scratch()
    try scratch.write(.init(Bitmap(width: 2000, height: 2000).png()), to: "a.png")
    let bytes = most(frames: 12, of: \.cachedBytes.images) { frame, canvas in
      let spelling = scratch[String(repeating: "./", count: frame) + "a.png"]
      canvas.image(Image(file: spelling), in: Rect(Size(2000, 2000)))
    }
    #expect((32 << 20...64 << 20).contains(bytes))
  }
}
