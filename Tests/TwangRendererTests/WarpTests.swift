import Rig
import Testing
import TwangCheck
import TwangKit
import TwangRenderer

@Suite struct WarpTests {
  private let size = Size(256, 256)
  private let card = Rect(x: 48, y: 48, width: 160, height: 160)

  private func grid(columns: Int = 1, rows: Int = 1, _ vertex: (Point) -> Warp.Vertex) -> Warp {
    Warp(over: card, columns: columns, rows: rows, eyeDistance: .infinity, vertex: vertex)
  }

  private func drawPage(on canvas: inout Canvas) {
    canvas.fill(card, Color(0xFFE0A0))
    canvas.text("Sample text", at: Point(60, 100), TextStyle())
    canvas.fill(Path(circleAt: Point(100, 150), radius: 21), Color(0x3050C0))
  }

  /// The content's red is its x, so each pixel says which point it shows.
  @Test(arguments: [0.05, 0.15, -0.2], [1, 1.5, 2])
  func aTiltIsATruePerspective(turns: Double, scale: Double) {
    let frame = render(size: size, scale: scale) { canvas in
      canvas.warped(card, by: .tilt(y: turns, shading: 0)) {
        $0.fill(card, Gradient([.black, Color(0xFF0000)], from: card.origin, to: Point(card.maxX, card.y)))
      }
    }
    let (cosine, sine) = (cos(2 * .pi * turns), sin(2 * .pi * turns))
    var checked = 0
    for (x, y) in (0..<frame.width).flatMap({ x in [0.3, 0.5].map { (x, Int($0 * Double(frame.height))) } }) {
      let shown = (Double(x) + 0.5) / scale - 128
      let arm = shown / (cosine - shown * sine / 800)
      guard abs(arm) < 70 else { continue }
      // The gradient, each of two halvings and the sampler round by half a level.
      #expect(abs(Double(frame[x, y] >> 16) - (arm + 80) / 160 * 255) < 2, "at \(x), \(y)")
      checked += 1
    }
    #expect(checked > 60)
  }

  @Test(arguments: 0..<20) func trianglesLeaveNoSeamAndNoOverlap(seed: Int) {
    var random = SeededRandom(seed: seed)
    let warp = grid(columns: 16, rows: 16) { Warp.Vertex($0 + Point(random.number(-2...2), random.number(-2...2))) }
    let frame = render(size: size) { $0.warped(by: warp) { $0.fill(card, .black.opacity(0.5)) } }
    #expect(frame.count(of: 0x7F7F7F, columns: 52..<204, rows: 52..<204) == 152 * 152)
  }

  @Test(arguments: [0.03, 0.4, 1]) func anEdgeCoversEachPixelByItsArea(slope: Double) {
    // The shade keeps the mesh from counting as flat.
    let warp = grid { Warp.Vertex($0 + Point(slope * ($0.y - 128) / 2, 0), shade: 0.01) }
    let frame = render(size: size) { $0.warped(by: warp) { $0.fill(card, .black) } }
    for y in 60..<200 {
      for x in 0..<110 {
        var expected = 0.0
        for line in 0..<32 {
          let level: Double = Double(y) + (Double(line) + 0.5) / 32
          let edge: Double = 48 + slope * (level - 128) / 2
          expected += (Double(x + 1) - edge).clamped(to: 0...1) / 32
        }
        let covered: Double = 1 - Double(frame[x, y] & 255) / 255
        #expect(abs(covered - expected) < 0.13, "at \(x), \(y)")
      }
    }
  }

  @Test(arguments: [(0.3, 1.0), (0.11, 1), (1, 0.17), (0.13, 0.4), (0.5, 0.5)])
  func shrunkenStripesAreAnEvenGreyWhereverTheyLie(across: Double, down: Double) {
    for shift in [0, 0.3, 0.55] {
      let warp = grid {
        Warp.Vertex(Point(128 + ($0.x - 128) * across + shift, 128 + ($0.y - 128) * down + shift), shade: 0.003)
      }
      let frame = render(size: size) { canvas in
        canvas.warped(by: warp) { canvas in
          for place in stride(from: 48.0, to: 208, by: 2) {
            canvas.fill(
              across < 1 ? Rect(x: place, y: 48, width: 1, height: 160) : Rect(x: 48, y: place, width: 160, height: 1),
              .black)
          }
        }
      }
      #expect((123..<134).allSatisfy { abs(frame[$0, $0] & 255 - 127) <= 3 })
    }
  }

  @Test(arguments: [1, 1.5, 2]) func aFlatWarpIsSharpAndANearlyFlatOneLooksTheSame(scale: Double) {
    let plain = render(size: size, scale: scale, drawPage)
    for warp in [
      .tilt(), .tilt(y: 0.5).back, .tilt(x: -0.5).back, .tilt(y: 1).front, grid(columns: 7) { Warp.Vertex($0) },
    ] {
      #expect(render(size: size, scale: scale) { $0.warped(card, by: warp, drawPage) }.difference(from: plain) == 0)
    }
    for warp in [
      .tilt(y: 0.0001), .tilt(y: 0.4999).back, grid(columns: 7) { Warp.Vertex($0 + Point(0.003 * sin($0.x), 0)) },
    ] {
      let list = record(size: size, scale: scale) { $0.warped(card, by: warp, drawPage) }
      #expect(list.count == 1)
      #expect(
        render(size: size, scale: scale) { $0.warped(card, by: warp, drawPage) }.difference(from: plain, tolerance: 8)
          == 0)
    }
  }

  /// The right half is folded over the left, in front of it or behind.
  @Test(arguments: [(-10.0, 0x0000FF), (0, 0x0000FF), (10, 0xFF0000)])
  func theNearerFaceHidesTheFartherAndTheBackIsItsOwn(depth: Double, expected: Int) {
    let fold = grid(columns: 2) { $0.x > 128 ? Warp.Vertex(Point(68, $0.y), depth: depth) : Warp.Vertex($0) }
    let twoSided = render(size: size) { canvas in
      canvas.warped(by: fold.front) { $0.fill(card, Color(0xFF0000)) }
      canvas.warped(by: fold.back) { $0.fill(card, Color(0x0000FF)) }
    }
    let mirrored = render(size: size) { canvas in
      canvas.warped(by: fold) { canvas in
        canvas.fill(card, Color(0xFF0000))
        canvas.fill(Rect(x: 128, y: 48, width: 80, height: 160), Color(0x0000FF))
      }
    }
    for frame in [twoSided, mirrored] {
      #expect([frame[55, 99], frame[90, 99], frame[140, 99]] == [0xFF0000, expected, 0xFFFFFF])
    }
  }

  @Test(arguments: [(0.5, 0x400020), (-0.5, 0xC080A0)]) func aShadeDarkensOrLightens(shade: Double, expected: Int) {
    let warp = grid { Warp.Vertex($0, shade: shade) }
    #expect(render(size: size) { $0.warped(by: warp) { $0.fill(card, Color(0x800040)) } }[99, 99] == expected)
  }

  @Test(arguments: 0..<60) func wildMeshesNeverTrapAndOnlyBadVerticesAreFlaws(seed: Int) {
    var random = SeededRandom(seed: seed)
    let bad = random.pick([nil, nil, Double.nan, .infinity, 1e300, -5000])
    var index = 0
    let warp = Warp(over: card, columns: 1 + random.whole(below: 20), rows: 1 + random.whole(below: 20)) { point in
      index += 1
      let place = random.pick([
        point, point, Point(99, 99), point + Point(turns: random.number(0...1), length: random.pick([30, 9e4])),
      ])
      return Warp.Vertex(place, depth: index == 2 ? bad ?? 0 : random.number(-300...300))
    }
    let list = record(size: size) { $0.warped(by: random.pick([warp, warp.front, warp.back]), drawPage) }
    #expect(list.contains { $0.flaw != nil } == (bad != nil))
    let screens = [FastPaths.all, FastPaths.all.subtracting(.occlusion)].map { OffscreenImage(fastPaths: $0) }
    for screen in screens { screen.show(list, size: size, scale: 1) }
    #expect(screens[0].frame.difference(from: screens[1].frame) == 0)
  }

  @Test(arguments: [(0, 1), (300, 300), (Int.max, Int.max), (-1, 4)])
  func aGridPastTheLimitIsRefusedAtOnceAndTheContentIsDrawnFlat(columns: Int, rows: Int) {
    let warp = Warp(over: card, columns: columns, rows: rows) { _ in fatalError("no vertex should be asked for") }
    #expect(record(size: size) { $0.warped(by: warp, drawPage) }.contains { $0.flaw?.contains("65536") == true })
    #expect(render(size: size) { $0.warped(by: warp, drawPage) }.difference(from: render(size: size, drawPage)) == 0)
  }

  @Test func aStillWarpCausesNoDamageAndItsSpriteGoesWithIt() {
    let screen = OffscreenImage()
    for _ in 0..<2 {
      screen.show(record(size: size) { $0.warped(card, by: .tilt(y: 0.2), drawPage) }, size: size, scale: 1)
    }
    #expect(screen.renderer.damage.isEmpty)
    #expect(screen.renderer.cachedBytes.sprites > 0)
    screen.show(record(size: size, drawPage), size: size, scale: 1)
    #expect(screen.renderer.cachedBytes.sprites == 0)
  }

  @Test func manyLargeWarpsTakeBoundedMemory() {
    let huge = Rect(Size(30_000, 30_000))
    let warp = Warp(over: huge, columns: 1, rows: 1) { Warp.Vertex($0, shade: 0.1) }
    let screen = OffscreenImage()
    screen.show(
      record(size: size) { canvas in for _ in 0..<40 { canvas.warped(by: warp, drawPage) } }, size: size, scale: 1)
    #expect(screen.renderer.cachedBytes.sprites <= 4 * (8 << 20))
  }

  @Test func anSVGEmbedsTheSamePicture() throws {
    func draw(on canvas: inout Canvas) {
      canvas.underGlass(Glass(Path(circleAt: Point(128, 190), radius: 40))) { canvas in
        canvas.blurred(by: 2) { $0.warped(card, by: .tilt(x: 0.05, y: 0.1), drawPage) }
      }
    }
    let (text, frame) = try renderAsSVG(size: size, draw)
    #expect(text.contains("<image"))
    #expect(frame.difference(from: render(size: size, draw), tolerance: 16) < 0.005)
  }

  @Test(arguments: 0..<20) func stripsAtAnySlantCoverJustTheirPartOfTheArea(seed: Int) {
    var random = SeededRandom(seed: seed)
    let direction = Point(turns: random.pick([0, 0.25, random.number(0...1), random.number(0...1)]), length: 1)
    let first = card.center.dot(direction) + random.number(-60...60)
    let cuts = [first, first + 0.3, first + 9, .infinity]
    let warp = Warp(over: card, across: direction, cutAt: cuts) { Warp.Vertex($0) }
    let frame = render(size: size) { $0.warped(by: warp) { $0.fill($0.bounds, .black.opacity(0.5)) } }
    let outline = warp.outline(in: card)
    for _ in 0..<400 {
      let (x, y) = (random.whole(below: 256), random.whole(below: 256))
      let point = Point(Double(x) + 0.5, Double(y) + 0.5)
      guard abs(point.dot(direction) - first) > 1 else { continue }
      let isInside = card.contains(point) && point.dot(direction) > first
      #expect(frame[x, y] == (isInside ? 0x7F7F7F : 0xFFFFFF), "at \(x), \(y)")
      #expect(outline.contains(point) == isInside)
    }
  }

  @Test func flatStripsOverTheWholeAreaAreDrawnDirectly() {
    let warp = Warp(over: card, across: Point(3, 1), cutAt: [-.infinity, 150, .infinity]) { Warp.Vertex($0) }
    #expect(render(size: size) { $0.warped(by: warp, drawPage) }.difference(from: render(size: size, drawPage)) == 0)
  }

  @Test func anOutlineCanBeThatOfOneSide() {
    let fold = grid(columns: 2) { $0.x > 128 ? Warp.Vertex(Point(98, $0.y)) : Warp.Vertex($0) }
    #expect(fold.front.outline(in: card).bounds == Rect(x: 48, y: 48, width: 80, height: 160))
    #expect(fold.back.outline(in: card).bounds == Rect(x: 98, y: 48, width: 30, height: 160))
    #expect(fold.outline(in: card).contains(Point(110, 100)))
  }

  /// Reduced copies are computed only where a frame needs them, and kept for the next.
  @Test func aStripThatMovesOverShrunkenContentDoesNotDependOnEarlierFrames() {
    let screen = OffscreenImage()
    for start in [120.0, 60, 170, 90] {
      let warp = Warp(over: card, across: Point(1, 0), cutAt: [start, start + 30]) {
        Warp.Vertex(Point($0.x * 0.15, $0.y * 0.4))
      }
      let list = record(size: size) { $0.warped(by: warp, drawPage) }
      let fresh = OffscreenImage()
      screen.show(list, size: size, scale: 1)
      fresh.show(list, size: size, scale: 1)
      #expect(screen.bitmap.bytes == fresh.bitmap.bytes)
    }
  }

  @Test(arguments: [0.1, 0.3]) func liveContentInAShrinkingWarpIsAsFreshAsAFullRepaint(share: Double) {
    let kept = OffscreenImage()
    for step in 0..<8 {
      func draw(in canvas: inout Canvas) {
        canvas.warped(by: grid(columns: 2) { Warp.Vertex(Point($0.x * share, $0.y * 0.6), shade: 0.1) }) { canvas in
          drawPage(on: &canvas)
          canvas.fill(Path(circleAt: Point(70 + 13.3 * Double(step), 180), radius: 9), Color(0xC02030))
        }
      }
      kept.show(record(size: size, draw), size: size, scale: 1)
      #expect(kept.frame.difference(from: render(size: size, draw), tolerance: 0) == 0, "step \(step)")
    }
  }

  @Test(arguments: [true, false]) func aHingeTurnsAsATiltDoes(isHorizontal: Bool) {
    let hinged = Warp(over: card, columns: 1, rows: 1, eye: card.origin) { point in
      let vertex = Warp.Vertex(point)
      return isHorizontal ? vertex.hinged(atY: card.y, turns: 0.1) : vertex.hinged(atX: card.x, turns: 0.1)
    }
    let tilt = Warp.tilt(x: isHorizontal ? 0.1 : 0, y: isHorizontal ? 0 : 0.1, anchor: .zero)
    let (first, second) = (hinged.outline(in: card).bounds, tilt.outline(in: card).bounds)
    #expect(abs(first.width - second.width) + abs(first.height - second.height) < 1e-6)
    #expect(first.size != card.size)
  }

  @Test func theBackOfAHorizontalHingeIsUpright() {
    let turned = grid { Warp.Vertex($0).hinged(atY: card.midY, turns: 0.5) }
    let back = render(size: size) { $0.warped(by: turned.back(hinge: .horizontal), drawPage) }
    #expect(back.difference(from: render(size: size, drawPage), tolerance: 0) == 0)
  }
}
