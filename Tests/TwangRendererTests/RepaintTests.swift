import BuiltInEffects
import Rig
import Testing
import Twang
import TwangCheck
import TwangRenderer
import TwangRuntime

@Suite struct RepaintTests {
  /// Each test has its own, which its full repaints share. Decoding a file for each frame would only take time.
  private let images = ImageFiles()

  private func full(_ list: DisplayList, size: Size, scale: Double = 1) -> Frame {
    let fresh = OffscreenImage(images: images)
    fresh.show(list, size: size, scale: scale)
    return fresh.frame
  }

  private func list(scale: Double = 1, _ draw: (inout Canvas) -> Void) -> DisplayList {
    var canvas = Canvas(size: RandomDrawing.size, scale: scale)
    draw(&canvas)
    return canvas.commands
  }

  private let image = Image(file: "../EffectTests/Frames/ball-ring-1.5@1.png")

  @Test(arguments: 0..<100)
  func repaintingTheDamageOfAnyPictureEqualsAFullRepaint(seed: Int) {
    var random = SeededRandom(seed: seed)
    let scale = random.pick([1, 1, 2, 159.0 / 120])
    var scene = RandomDrawing(
      seeds: (0..<5).map { seed * 1000 + $0 }, drift: Array(repeating: 0, count: 5), image: image,
      hasFilters: seed >= 60)
    let offscreen = OffscreenImage()
    for frame in 0..<20 {
      let index = random.whole(below: scene.seeds.count)
      switch random.whole(below: 8) {
      case 0: scene.seeds[index] = random.whole(below: 1 << 30)
      case 1: scene.seeds.swapAt(index, 0)
      case 2:
        if scene.seeds.count > 1 {
          scene.seeds.removeLast()
          scene.drift.removeLast()
        }
      case 3:
        scene.seeds.append(random.whole(below: 1 << 30))
        scene.drift.append(0)
      default: scene.drift[index] += random.pick([0.1, -0.7, 1, 13, -11])
      }
      let commands = list(scale: scale, scene.draw)
      offscreen.show(commands, size: RandomDrawing.size, scale: scale)
      #expect(
        offscreen.frame.difference(from: full(commands, size: RandomDrawing.size, scale: scale)) == 0, "frame \(frame)")
    }
  }

  @Test(arguments: Registry.builtInEffects.indices, [1, 1.5])
  func repaintingTheDamageOfAnEffectEqualsAFullRepaint(index: Int, scale: Double) throws {
    let effect = Registry.builtInEffects[index]
    let configuration = EffectConfiguration(
      registry: try Registry([effect]), effect: effect, options: EffectHost.Options(size: Size(333, 501)))
    let random = RandomGesture.make(seed: index + 11, effect: effect.description.name, declarations: [])
    for gesture in [Recording(demoOf: effect, size: Size(333, 501)), random] {
      var playback = configuration.play(gesture)
      let offscreen = OffscreenImage()
      let duration = playback.endTime
      for frame in 0...40 {
        playback.seek(to: duration * Double(frame) / 40)
        let commands = playback.effectHost.displayList(scale: scale, showsPoints: true)
        let size = playback.effectHost.options.size
        offscreen.show(commands, size: size, scale: scale)
        #expect(offscreen.frame.difference(from: full(commands, size: size, scale: scale)) == 0, "frame \(frame)")
      }
    }
  }

  @Test(arguments: [1, 1.25, 2])
  func whatOnlyMovesIsDrawnAsIfAfresh(scale: Double) {
    let offscreen = OffscreenImage()
    for offset in [0, 4, 4.3, 8.3, -40, -400, 0.5] {
      let commands = list(scale: scale) { canvas in
        canvas.translated(by: Point(offset, offset)) { canvas in
          canvas.fill(Path(circleAt: Point(250, 200), radius: 120), Color(0x00FF00))
          canvas.fill(Path(circleAt: Point(50, 50), radius: 20), .black)
          canvas.fill(
            Path(circleAt: Point(50, 150), radius: 20), Gradient([.black, .white], center: .zero, radius: 200))
          canvas.stroke(Path(arcAround: Point(120, 50), radius: 15, from: 0, to: 0.9), .black)
          canvas.text("Sample", at: Point(40, 100), TextStyle())
          canvas.text(Paragraph("A sample 😀 that wraps", width: 90), at: Point(140, 60))
          canvas.shadow(of: Path(circleAt: Point(90.3, 200), radius: 30), radius: 5)
          canvas.goo([Path(circleAt: Point(200, 30.7), radius: 20)], .black, radius: 5)
        }
      }
      offscreen.show(commands, size: RandomDrawing.size, scale: scale)
      #expect(
        offscreen.frame.difference(from: full(commands, size: RandomDrawing.size, scale: scale)) == 0, "\(offset)")
    }
  }

  /// An overlay recolours what was drawn before it, which may be the very part of the frame that did not change.
  @Test func anOverlayComesChangesAndGoesOverAStillPage() {
    let offscreen = OffscreenImage()
    for opacity in [0, 0.3, 0.3, 0.6, 0] {
      let commands = list { canvas in
        canvas.fill(canvas.bounds, .white)
        canvas.fill(Path(circleAt: Point(50, 50), radius: 20), Color(0xFF0000))
        canvas.fill(canvas.bounds, .black.opacity(opacity))
      }
      offscreen.show(commands, size: RandomDrawing.size, scale: 1)
      let kept = 255 - Int(opacity * 255 + 0.5)
      #expect(offscreen.frame[50, 50] == kept << 16, "\(opacity)")
      #expect(offscreen.frame[200, 200] == kept * 0x010101, "\(opacity)")
    }
  }

  @Test func aBendingShapeDamagesOnlyItsOutline() {
    let offscreen = OffscreenImage()
    let size = Size(1000, 1000)
    var areas: [Int] = []
    for height in [50.0, 52, 52] {
      let wave = Wave(base: 800, height: height, apex: 500).path(on: .top, of: size)
      offscreen.show(list { $0.fill(wave, .black) }, size: size, scale: 1)
      areas.append(0)
      offscreen.renderer.damage.forEachBox { areas[areas.count - 1] += $0.area }
    }
    #expect(areas[0] == 1_000_000, "\(areas)")
    #expect((1..<70000).contains(areas[1]), "\(areas)")
    #expect(areas[2] == 0, "\(areas)")
  }

  @Test func wildGeometryIsDrawnOrSkippedWithoutATrap() {
    for wild in [Double.nan, .infinity, 1e300, 1e7, -1e12, 1e-300, 0] {
      let commands = list { canvas in
        canvas.fill(Path(circleAt: Point(wild, 5), radius: wild), Color(red: wild, green: 0, blue: 0))
        canvas.stroke(Path(arcAround: .zero, radius: 50, from: 0, to: wild), .black, width: wild)
        canvas.text("Sample", at: Point(wild, wild), TextStyle(size: wild), maxWidth: wild)
        canvas.scaled(x: wild, y: 1, around: .zero) { $0.text("Sample", at: .zero, TextStyle()) }
        canvas.faded(to: wild) { $0.clipped(to: Rect(Size(wild, wild))) { $0.image(image, in: Rect(Size(wild, 9))) } }
        for (radius, blur) in [(wild, 4), (20, wild)] {
          canvas.shadow(of: Path(circleAt: .zero, radius: radius), radius: blur, offset: Point(0, 1))
          canvas.goo([Path(circleAt: Point(radius, 0), radius: 9), Path()], .black, radius: blur)
          canvas.text(Paragraph("A b", TextStyle(size: radius), width: blur), at: .zero)
          canvas.text(Paragraph("A\n😀", width: radius, lineHeight: blur), at: .zero)
          canvas.image(image, in: Rect(Size(radius, blur)), .fit)
        }
        canvas.stroke(
          Path(circleAt: .zero, radius: wild).dashed([4, wild], phase: wild).fitted(in: canvas.bounds), .black)
        for (first, second) in [(wild, 5), (5, wild)] {
          func dot(_ canvas: inout Canvas) { canvas.fill(Path(circleAt: Point(50, 50), radius: second), .black) }
          canvas.blurred(by: first, dot)
          canvas.warped(Rect(Size(second, 99)), by: .tilt(x: 0.1, y: first), dot)
          canvas.warped(by: .squash(x: first, y: second), dot)
          let shape = Path(circleAt: Point(60, 60), radius: second)
          canvas.underGlass(Glass(shape, blur: first, rim: first, refraction: first, magnification: first), dot)
        }
        canvas.fill(Rect(Size(9, 9)), Color(0x123456))
      }
      #expect(full(commands, size: RandomDrawing.size)[4, 4] == 0x123456)
    }
  }
}
