import Rig
import Testing
import TwangKit
import TwangRenderer

/// The SVG takes none of the renderer's short cuts, and another program draws it.
@Suite struct VectorTests {
  private let image = Image(file: "../Fixtures/checks.png")
  private let size: Size = RandomDrawing.size

  @Test(arguments: 0..<60)
  func eachShapeAndEachPileOfThemIsTheVectorPicture(seed: Int) throws {
    let seeds = seed < 45 ? [seed] : (0..<5).map { seed * 77 + $0 }
    let scene = RandomDrawing(seeds: seeds, drift: seeds.map { _ in 7 }, image: image, snaps: false)
    let scale: Double = seed % 4 == 0 ? 2 : 1
    let vector = try renderAsSVG(size: size, scale: scale, scene.draw).frame
    #expect(render(size: size, scale: scale, scene.draw).strayPixels(against: vector, tolerance: 24) == 0)
  }

  @Test func theComparisonMissesNoHairlineAndNoDot() {
    let blank = render(size: size) { _ in }
    let line = render(size: size) { $0.stroke(Path(through: [Point(9, 9), Point(19, 14)]), .black, width: 0.3) }
    let dot = render(size: size) { $0.fill(Rect(Size(1, 1)), .black.opacity(0.2)) }
    #expect(line.strayPixels(against: blank, tolerance: 24) >= 10)
    #expect(blank.strayPixels(against: dot, tolerance: 24) == 1)
  }

  /// Hinting moves a letter's ink a little, so lines are compared by their extent and their amount of ink.
  @Test(arguments: ["Sample AVA", "مثال على نص", "A sample that is far too long for its room", "Sample 😀"])
  func textIsWhereTheVectorPictureHasIt(string: String) throws {
    for (index, alignment) in [TextStyle.Alignment.left, .center, .right].enumerated() {
      let style = TextStyle(
        size: 20, color: .black.opacity(index == 1 ? 0.5 : 1), isBold: index == 2, alignment: alignment)
      func draw(_ canvas: inout Canvas) {
        canvas.rotated(turns: Double(index) / 20, around: size.center) {
          $0.text(string, at: size.center, style, maxWidth: 140)
        }
      }
      let own = Ink(render(size: size, draw))
      let vector = Ink(try renderAsSVG(size: size, draw).frame)
      #expect(own.amount > 50, "\(own) \(vector)")
      #expect(abs(own.amount / vector.amount - 1) < 0.12, "\(own) \(vector)")
      #expect(zip(own.sides, vector.sides).allSatisfy { abs($0 - $1) <= 2 }, "\(own) \(vector)")
    }
  }

  @Test func thePageIsWhiteAndAnInvertedClipIsAPlainOne() throws {
    // A star that overlaps itself, whose middle the even-odd rule would leave outside.
    let star = Path(through: (0..<5).map { size.center + Point(turns: Double($0) * 0.4, length: 120) })
    let (text, frame) = try renderAsSVG(size: size) { canvas in
      canvas.clipped(outside: star) { $0.fill(Rect(Size(200, 200)), Color(0x0000FF)) }
    }
    #expect(frame[5, 5] == 0x0000FF)
    #expect(frame[150, 131] == 0xFFFFFF)
    #expect(frame[290, 250] == 0xFFFFFF)
    #expect(text.contains("<clipPath"))
    #expect(!text.contains("<mask"))
    #expect(!text.contains("comp-op"))
  }
}

/// How much a picture differs from white, and where.
struct Ink {
  /// In black pixels.
  private(set) var amount: Double = 0
  /// Left, top, right and bottom.
  private(set) var sides: [Int] = [.max, .max, .min, .min]

  init(_ frame: Frame) {
    for y in 0..<frame.height {
      for x in 0..<frame.width where frame[x, y] != 0xFFFFFF {
        let darkness = 1 - Double(frame[x, y] & 255) / 255
        amount += darkness
        if darkness > 0.1 { sides = [min(sides[0], x), min(sides[1], y), max(sides[2], x), max(sides[3], y)] }
      }
    }
  }
}
