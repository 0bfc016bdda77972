import Rig
import Testing
import TwangKit
import TwangRenderer

@Suite struct TextTests {
  /// An invisible right-to-left mark sends a line through Pango's layout, instead of the short cut for one run.
  @Test(arguments: [TextStyle.Alignment.left, .center, .right], [1, 1.5])
  func aSingleRunLooksAsPangoLaysItOut(alignment: TextStyle.Alignment, scale: Double) {
    let size = Size(300, 60)
    let frames = ["Sample AVA fi", "Sample AVA fi\u{200F}", ""].map { text in
      var canvas = Canvas(size: size, scale: scale)
      canvas.text(text, at: Point(150, 20), TextStyle(alignment: alignment))
      canvas.text(text, at: Point(150, 40), TextStyle(size: 12, isBold: true, alignment: alignment))
      let offscreen = OffscreenImage()
      offscreen.show(canvas.commands, size: size, scale: scale)
      return offscreen.frame
    }
    #expect(frames[0].difference(from: frames[1]) == 0)
    #expect(frames[0].difference(from: frames[2]) > 0)
  }

  @Test(arguments: [(200.0, nil), (200, 230), (30, 230)] as [(Double, Double?)], [0.1, 4, 16])
  func scaleNeverChangesTheLayout(line: (size: Double, maxWidth: Double?), scale: Double) {
    // Only a strip is drawn at the larger scales, to keep the pictures small.
    let size = Size(420, scale > 1 ? 2 : 200)
    let string = line.size > 100 ? "HIH" : String(repeating: "HI", count: 6)
    let extents = [2, scale].map { scale in
      let frame = render(size: size, scale: scale) {
        $0.text(
          string, at: Point(10, scale > 1 && size.height == 2 ? -line.size * 0.3 : size.height / 2),
          TextStyle(size: line.size), maxWidth: line.maxWidth)
      }
      return Double(Ink(frame).sides[2] + 1) / scale
    }
    #expect(extents[0] > 100, "\(extents)")
    #expect(abs(extents[0] - extents[1]) <= max(3, 1.5 / scale), "\(extents)")
  }

  @Test func aLineLongerThanAnyMaskIsDrawnToItsEnd() {
    let line = String(repeating: "H", count: 2000) + "I."
    let frames = [line, "HHHHI."].map { string in
      render(size: Size(100, 100)) { $0.text(string, at: Point(95, 50), TextStyle(size: 40, alignment: .right)) }
    }
    #expect(Ink(frames[0]).amount > 100)
    #expect(frames[0].difference(from: frames[1]) == 0)
  }

  @Test func emojiFadeWithTheirText() {
    let amounts = [1, 0.5, 0.01].map { opacity in
      Ink(
        render(size: Size(80, 80)) {
          $0.text("😀", at: Point(9, 40), TextStyle(size: 40, color: .black.opacity(opacity)))
        }
      )
      .amount
    }
    #expect(amounts[0] > 800, "a colour emoji font is installed")
    #expect(abs(amounts[1] / amounts[0] - 0.5) < 0.02)
    #expect(amounts[2] / amounts[0] < 0.02)
  }

  @Test(arguments: [("Émile", "E\u{301}mile"), ("Ångström", "\u{212B}ngstro\u{308}m"), ("ệ", "e\u{302}\u{323}")])
  func equivalentSpellingsLookTheSame(composed: String, other: String) {
    let frames = [composed, other].map { title in
      render(size: Size(240, 64)) { RowStyle().draw([Row(title)], top: 0, within: $0.bounds, in: &$0) }
    }
    #expect(frames[0].difference(from: frames[1]) == 0)
  }

  @Test(arguments: ["é", "e\u{301}", "🇸🇪", "👩‍👩‍👧", "각", "a"], 0..<4)
  func longTextIsCutBetweenCharacters(character: String, padding: Int) throws {
    let string = String(repeating: ".", count: padding) + String(repeating: character, count: 3000)
    let commands = record(size: Size(9, 9)) { $0.text(string, at: .zero, TextStyle()) }
    guard case .text(let line) = commands[0].operation else { throw RigError("no text") }
    #expect(line.string == string.prefix(padding + (2048 - padding) / character.utf8.count))
  }

  @Test(arguments: [(1e4, 1), (1e9, 1), (1, 1e9), (1e-9, 1), (1e9, 1e-9), (1e5, 1e5)] as [(Double, Double)])
  func textThatIsStretchedWithoutBoundSpoilsNoLaterText(x: Double, y: Double) {
    let size = Size(200, 80)
    for string in ["Sample", "Sample 😀"] {
      _ = render(size: size) { canvas in
        canvas.scaled(x: x, y: y, around: .zero) { $0.text(string, at: Point(-3, 0), TextStyle()) }
      }
    }
    // Only a size that has not been used before would be lost.
    let fresh = TextStyle(size: 50.5 + log(x) / 30 + log(y) / 70)
    #expect(Ink(render(size: size) { $0.text("H", at: size.center, fresh) }).amount > 100)
  }

  /// The first and the last column that have ink.
  private func inkedColumns(of frame: Frame) -> [Int] {
    let columns = (0..<frame.width).filter {
      frame.count(of: 0xFFFFFF, columns: $0..<$0 + 1, rows: 0..<frame.height) < frame.height
    }
    return [columns.first ?? 0, columns.last ?? 0]
  }

  @Test(arguments: [0.8, 1.03, 1.1, 1.5], [false, true])
  func aVerticalScaleLeavesWidthsAlone(factor: Double, isParagraph: Bool) {
    let string = "Sample text that is long enough to drift"
    let columns = [1, factor].map { factor in
      inkedColumns(
        of: render(size: Size(420, 60)) { canvas in
          canvas.scaled(x: 1, y: factor, around: Point(0, 30)) { canvas in
            if isParagraph {
              canvas.text(Paragraph(string, TextStyle(), width: 400), at: Point(10, 20))
            } else {
              canvas.text(string, at: Point(10, 30), TextStyle())
            }
          }
        })
    }
    #expect(zip(columns[0], columns[1]).allSatisfy { abs($0 - $1) <= 1 }, "\(columns)")
    #expect(columns[0][1] > 250)
  }

  /// Above a certain size, glyphs are drawn in another way.
  @Test(arguments: ["Hg", "Hg\u{200F}", "😀"])
  func largeGlyphsLookLikeSmallerOnes(string: String) {
    let frames = [1, 4].map { scale in
      render(size: Size(160, 120), scale: Double(scale)) { $0.text(string, at: Point(9, 60), TextStyle(size: 80)) }
        .shrunk(by: scale)
    }
    #expect(frames[0].difference(from: frames[1], tolerance: 110) < 0.02)
    #expect(frames[1].count(of: 0xFFFFFF, columns: 0..<160, rows: 0..<120) < 160 * 120 - 1000)
  }
}
