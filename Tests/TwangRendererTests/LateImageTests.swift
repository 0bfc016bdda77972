import Rig
import Testing
import TwangKit
import TwangRenderer
import TwangSystem

/// A window's images, whose pixels may come after its frames.
@Suite struct LateImageTests {
  private let scratch: Scratch
  private let loop = EventLoop()
  private let images = ImageFiles()
  private let offscreen: OffscreenImage
  private let size = Size(400, 300)
  private let placeholder = 0xE6E6E6

  init() throws {
    scratch = try Scratch()
    let source = ["-f", "lavfi", "-i", "color=red:size=1600x1200", "-frames:v", "1"]
    try scratch.require(["ffmpeg", "-v", "error"] + source + ["-pix_fmt", "rgb24", "a.png"])
    images.decodeInBackground(of: loop)
    offscreen = OffscreenImage(images: images)
  }

  /// The same file under another name.
  private func photo(_ number: Int = 0) -> Image {
    Image(file: scratch[String(repeating: "./", count: number) + "a.png"])
  }

  @discardableResult
  private func show(isMoving: Bool = false, _ draw: (inout Canvas) -> Void) -> Int {
    offscreen.show(record(size: size, isMoving: isMoving, draw), size: size, scale: 1)
    return offscreen.frame[20, 20]
  }

  private func waitForPixels() {
    while images.isDecoding { loop.runOnce() }
  }

  @Test func aPlaceholderThenAThumbnailStandIn() {
    func draw(width: Double) -> Int { show { $0.image(photo(), in: Rect(Size(width, width)), .fill) } }
    #expect(draw(width: 50) == placeholder)
    waitForPixels()
    let red = draw(width: 50)
    #expect(red >> 16 > 250)
    #expect(!images.isDecoding)
    #expect(draw(width: 300) == red)
    #expect(images.isDecoding)
    waitForPixels()
    #expect(draw(width: 300) == red)
    #expect(!images.isDecoding)
  }

  @Test func pixelsReachASpriteToo() {
    func draw(in canvas: inout Canvas) {
      canvas.rotated(turns: 0.01, around: .zero) { canvas in
        canvas.image(photo(), in: Rect(Size(99, 99)))
        canvas.text("Sample", at: Point(0, 200), TextStyle())
      }
    }
    #expect(show(isMoving: true, draw) == placeholder)
    waitForPixels()
    #expect(show(isMoving: true, draw) == render(size: size, draw)[20, 20])
  }

  @Test func whatHasScrolledAwayIsNeverDecoded() {
    for first in 0..<40 {
      show { canvas in
        for row in 0..<60 {
          canvas.image(photo(row), in: Rect(x: 0, y: 150 * Double(row - first), width: 200, height: 150))
        }
      }
    }
    waitForPixels()
    // The two that had begun, and the two that show.
    #expect(images.generation == 4)
  }

  @Test func aDamagedFileEndsGreyAndASmallOneNeverWaits() throws {
    try scratch.require(["sh", "-c", "head -c 4000 a.png >cut.png"])
    let damaged = Image(file: scratch["cut.png"])
    #expect(show { $0.image(damaged, in: $0.bounds) } == placeholder)
    waitForPixels()
    #expect(show { $0.image(damaged, in: $0.bounds) } == 0xC8C8CC)
    show { $0.image(Image(file: "../Fixtures/checks.png"), in: $0.bounds) }
    #expect(!images.isDecoding)
  }

  @Test func aFileThatChangesIsReadAgain() throws {
    let image = Image(file: scratch["b.png"])
    let measurer = CairoMeasurer(images: images)
    func expect(_ state: Image.State, after command: String) throws {
      try scratch.require(["sh", "-c", command])
      try waitUntil("\(state)") {
        show { $0.image(image, in: $0.bounds) }
        waitForPixels()
        return measurer.state(of: image) == state
      }
    }
    try expect(.failed(cause: "It is damaged"), after: "head -c 4000 a.png >b.png")
    try expect(.ready(size: Size(1600, 1200), isOpaque: true), after: "tail -c +4001 a.png >>b.png")
    let replace = "ffmpeg -v error -y -f lavfi -i color=blue:size=30x60 -frames:v 1 -pix_fmt rgb24 b.png"
    try expect(.ready(size: Size(30, 60), isOpaque: true), after: replace)
    #expect(show { $0.image(image, in: $0.bounds) } & 0xFF00F0 == 0xF0)
    try expect(.failed(cause: "No such file"), after: "rm b.png")
  }
}
