import Rig
import Testing
import Twang
import TwangCheck
import TwangRenderer
import TwangRuntime

/// A card that a key turns a little, beside words that are always enlarged.
private struct Dial: Part {
  var angle = Motion()

  mutating func list(members: inout Members) {
    members.add(&angle)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key = event { angle.ease(to: angle.target + 0.1, duration: 1, in: context) }
    if case .drag(let drag) = event { angle.follow(by: drag.translation.x / 100, during: drag) }
  }

  func draw(in canvas: inout Canvas) {
    canvas.scaled(x: 1.3, y: 1.3, around: .zero) { $0.text("Still", at: Point(20, 20), TextStyle()) }
    canvas.rotated(turns: angle.value, around: Point(150, 150)) { $0.text("Turning", at: Point(150, 150), TextStyle()) }
  }
}

@Suite struct SpriteTests {
  private let size = RandomDrawing.size
  private let image = Image(file: "../EffectTests/Frames/ball-ring-1.5@1.png")

  private func drawCard(text: String = "A sample line", in canvas: inout Canvas) {
    let shape = Path(Rect(x: 60, y: 50, width: 180, height: 160), cornerRadius: 14)
    canvas.shadow(of: shape, radius: 9, offset: Point(0, 4))
    canvas.fill(shape, Gradient([Color(0xF2709C), Color(0x4776E6)], from: Point(60, 50), to: Point(240, 210)))
    canvas.pixelAligned(at: Point(90.3, 130.3)) { $0.text(text, at: .zero, TextStyle(color: .white)) }
  }

  private func place(turns: Double, zoom: Size, in canvas: inout Canvas, _ content: (inout Canvas) -> Void) {
    canvas.rotated(turns: turns, around: size.center) {
      $0.scaled(x: zoom.width, y: zoom.height, around: size.center, content)
    }
  }

  private func fresh(_ list: DisplayList, scale: Double, fastPaths: FastPaths = .all) -> Frame {
    let offscreen = OffscreenImage(fastPaths: fastPaths)
    offscreen.show(list, size: size, scale: scale)
    return offscreen.frame
  }

  @Test func onlyWhatHasChangedSinceRestIsSampled() {
    var partHost = PartHost(Dial(), size: size, appearance: Appearance(), measurer: nil, at: 0)
    func sampled(at time: Double) -> Int {
      partHost.advance(to: time)
      var canvas = Canvas(size: size)
      partHost.draw(in: &canvas)
      return canvas.commands.count { $0.operation == .turning }
    }
    partHost.apply(.key("a"), at: 0)
    #expect([0.5, 2].map(sampled) == [1, 0])
    partHost.apply(.down(.zero), at: 3)
    #expect(sampled(at: 3) == 0)
    partHost.apply(.move(Point(20, 0)), at: 4)
    #expect(sampled(at: 9) == 1)
    partHost.apply(.up, at: 10)
    #expect(sampled(at: 10) == 0)
  }

  @Test(arguments: 0..<40)
  func noHistoryAndNoOcclusionChangesAPixel(seed: Int) {
    var random = SeededRandom(seed: seed)
    let scale = random.pick([1, 1.5, 2])
    let offscreen = OffscreenImage()
    var scenes = (0..<3).map {
      RandomDrawing(seeds: [seed * 99 + $0, seed * 99 + $0 + 9], drift: [0, 0], image: image)
    }
    for frame in 0..<8 {
      scenes[random.whole(below: 3)].drift[0] += random.pick([0, 0, 0.4, 7])
      let list = record(size: size, scale: scale, isMoving: frame != 4) { canvas in
        for scene in scenes.dropFirst(random.pick([0, 0, 0, 1])) {
          let zoom = random.pick([0.2, 0.595, 0.9, 0.9, 1.1, 1.19, 1.5, 5])
          place(turns: random.number(-0.3...0.3), zoom: Size(zoom, zoom * random.pick([1, 1, -0.3])), in: &canvas) {
            scene.draw(in: &$0)
            drawCard(text: "Sample \(frame / 2)", in: &$0)
          }
        }
      }
      offscreen.show(list, size: size, scale: scale)
      let plain = fresh(list, scale: scale, fastPaths: FastPaths.all.subtracting(.occlusion))
      #expect(offscreen.frame.difference(from: plain) == 0, "frame \(frame)")
    }
  }

  /// Sampling softens an edge by up to a pixel, so the two are compared from four times as far.
  @Test(arguments: 0..<40)
  func itLooksLikeThePathsThatItStandsFor(seed: Int) {
    var random = SeededRandom(seed: seed)
    var scene = RandomDrawing(seeds: (0..<4).map { seed * 77 + $0 }, drift: [3, 0, 5, 0], image: image)
    scene.snaps = false
    let zoom = random.pick([0.3, 0.7, 1.15, 1.9, 4])
    let list = record(size: size, scale: 2, isMoving: true) { canvas in
      place(turns: random.number(-0.5...0.5), zoom: Size(zoom, zoom), in: &canvas) { canvas in
        drawCard(text: "", in: &canvas)
        canvas.clipped(to: Path(circleAt: size.center, radius: 99), scene.draw)
      }
    }
    let images = [.all, FastPaths.all.subtracting(.sprites)].map { OffscreenImage(fastPaths: $0) }
    for image in images { image.show(list, size: size, scale: 2) }
    #expect(images.map { $0.renderer.cachedBytes.sprites > 0 } == [true, false])
    #expect(images[0].frame.shrunk(by: 4).difference(from: images[1].frame.shrunk(by: 4), tolerance: 32) == 0)
  }

  @Test(arguments: [1, 1.5, 2])
  func aMotionStartsFromTheRestingPicture(scale: Double) {
    let frames = [false, true].map { isMoving in
      render(size: size, scale: scale, isMoving: isMoving) { canvas in
        place(turns: isMoving ? 1e-7 : 0, zoom: Size(1, 1), in: &canvas) { drawCard(in: &$0) }
      }
    }
    #expect(frames[0].difference(from: frames[1], tolerance: 3) == 0)
  }

  @Test(arguments: [1, 1.5, 2], [0.59, 0.6, 1.18, 1.19, 1.2, 2.36, 2.4])
  func nothingPopsWhenTheResolutionChanges(scale: Double, zoom: Double) {
    let frames = [zoom - 1e-6, zoom + 1e-6].map { zoom in
      render(size: size, scale: scale, isMoving: true) { canvas in
        place(turns: 0, zoom: Size(zoom, zoom), in: &canvas) { drawCard(in: &$0) }
      }
    }
    #expect(frames[0].difference(from: frames[1], tolerance: 4) == 0)
  }

  @Test(arguments: [0.5, 0.93, 1.19])
  func ofAFlatPageThatGrowsOnlyTheTextIsSampled(zoom: Double) {
    let list = record(size: size, scale: 2, isMoving: true) { canvas in
      place(turns: 0, zoom: Size(zoom, zoom), in: &canvas) { canvas in
        canvas.fill(canvas.bounds, Color(0xF9D5B8))
        canvas.clipped(to: Path(circleAt: size.center, radius: 40)) { canvas in
          canvas.text(Paragraph("A sample line"), at: size.center - Point(50, 10))
        }
        canvas.fill(canvas.bounds, .black.opacity(0.2))
      }
    }
    let offscreen = OffscreenImage()
    offscreen.show(list, size: size, scale: 2)
    #expect((1..<offscreen.bitmap.bytes.count / 4).contains(offscreen.renderer.cachedBytes.sprites))
    let plain = fresh(list, scale: 2, fastPaths: FastPaths.all.subtracting(.sprites))
    #expect(offscreen.frame.shrunk(by: 4).difference(from: plain.shrunk(by: 4), tolerance: 32) == 0)
  }

  @Test func aCardThatTurnsAndGrowsIsBlurredAndSetOnce() {
    let offscreen = OffscreenImage()
    var textBytes: Set<Int> = []
    for step in 1...20 {
      let zoom = 1 - Double(step) / 100
      let list = record(size: size, isMoving: true) { canvas in
        place(turns: Double(step) / 200, zoom: Size(zoom, zoom), in: &canvas) { drawCard(in: &$0) }
      }
      offscreen.show(list, size: size, scale: 1)
      textBytes.insert(offscreen.renderer.cachedBytes.text)
    }
    #expect(offscreen.renderer.blurCount == 1)
    #expect(textBytes.count == 1)
    offscreen.show([], size: size, scale: 1)
    #expect(offscreen.renderer.cachedBytes.sprites == 0)
  }

  @Test(arguments: 0..<30)
  func noTransformTraps(seed: Int) {
    var random = SeededRandom(seed: seed)
    let offscreen = OffscreenImage()
    let wild: [Double] = [0, 1e-300, 1e-9, 1e-3, -1, 1, 1, 0.7, 40, 70, 1e5, 1e12, 1e300, .nan, .infinity]
    for _ in 0..<8 {
      let list = record(size: size, isMoving: true) { canvas in
        canvas.translated(by: Point(random.pick([0, 0, 0, 1e4, 1e9]), 0)) { canvas in
          place(
            turns: random.pick([0, 0.25, 0.1, 1e-9]), zoom: Size(random.pick(wild), random.pick(wild)), in: &canvas
          ) {
            drawCard(in: &$0)
            $0.image(image, in: Rect(Size(random.pick(wild), 90)), random.pick([.fit, .fill, .stretch]))
            $0.fill(
              $0.bounds, Gradient([.black, .white], center: Point(random.pick(wild), 0), radius: random.pick(wild)))
            $0.fill(
              $0.bounds, Gradient([.black, .white], from: .zero, to: Point(random.pick(wild), random.pick(wild))))
          }
        }
        canvas.fill(Rect(Size(9, 9)), Color(0x123456))
      }
      offscreen.show(list, size: size, scale: 1)
      #expect(offscreen.frame[4, 4] == 0x123456)
    }
  }
}
