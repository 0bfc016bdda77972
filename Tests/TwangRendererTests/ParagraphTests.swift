import Rig
import Testing
import TwangKit
import TwangRenderer

@Suite struct ParagraphTests {
  private static let words: String = "HHH HHH HHH HHH HHH HHH HHH"

  private let size = Size(260, 240)
  private let style = TextStyle(size: 20, family: "DejaVu Sans")
  private let measurer = CairoMeasurer()

  private func frame(_ paragraph: Paragraph, scale: Double = 1) -> Frame {
    render(size: size, scale: scale) { $0.text(paragraph, at: Point(10, 10)) }
  }

  @Test func itWrapsBetweenWordsAndMeasuresByTheFontsOwnWidths() {
    // In DejaVu Sans, H advances 1540 and a space 651 of 2048 units.
    let measured = measurer.size(of: Paragraph(Self.words, style, width: 160, lineHeight: 1.5))
    #expect(abs(measured.width - (9 * 1540 + 2 * 651) * 20 / 2048) < 0.01)
    #expect(measured.height == 90)
    #expect(measurer.size(of: Paragraph(Self.words, style, width: measured.width, lineHeight: 1.5)) == measured)
    #expect(
      measurer.size(of: Paragraph(String(repeating: "H", count: 25), style, width: 160, lineHeight: 1)).height == 60)
  }

  @Test(arguments: [0.5, 1, 1.25, 3], [TextStyle.Alignment.left, .center, .right])
  func itIsDrawnWhereItMeasuresAtEveryScale(scale: Double, alignment: TextStyle.Alignment) throws {
    var style = style
    style.alignment = alignment
    let paragraph = Paragraph(Self.words, style, width: 160, lineHeight: 1.5)
    let width = measurer.size(of: paragraph).width
    let left = 10 + (160 - width) * [.left: 0, .center: 0.5, .right: 1][alignment, default: 0]
    // An H has a margin of 2 on either side, and is 14.6 high.
    let expected = [left + 2, 25 - 7.3, left + width - 2, 85 + 7.3]
    let vector = try renderAsSVG(size: size, scale: scale) { $0.text(paragraph, at: Point(10, 10)) }.frame
    for frame in [frame(paragraph, scale: scale), vector] {
      #expect(zip(Ink(frame).sides, expected).allSatisfy { abs(Double($0) + 0.5 - $1 * scale) < 1.6 }, "\(Ink(frame))")
    }
  }

  @Test(arguments: [
    ("One\nTwo\nThree", "One\nTwo…"), ("One\r\nTwo", "One\nTwo"), ("One\n\nThree", "One\n…"),
    (words, "HHH HHH HHH\nHHH HHH HH…"), ("<b>&amp;\0x", "<b>&amp; x"),
  ])
  func theLineLimitEndsWithAnEllipsis(text: String, shown: String) {
    let limited = Paragraph(text, style, width: 160, lineLimit: 2)
    #expect(frame(limited).difference(from: frame(Paragraph(shown, style)), tolerance: 8) == 0)
    #expect(measurer.size(of: limited).height == measurer.size(of: Paragraph(shown, style)).height)
  }

  @Test func familyAndWeightChooseTheFont() {
    func width(_ text: String, _ weight: TextStyle.Weight = .regular, _ family: String?) -> Double {
      measurer.size(of: Paragraph(text, TextStyle(weight: weight, family: family))).width
    }
    #expect(width("iii", .regular, "Monospace") == width("WWW", .regular, "Monospace"))
    #expect(width("iii", .bold, "DejaVu Sans") > width("iii", .regular, "DejaVu Sans"))
    #expect(width("iii", .regular, "No Such Sample Family") == width("iii", .regular, nil))
  }

  @Test(arguments: [1, 1.25, 2])
  func aLineThatIsGivenItsMeasuredWidthIsWhole(scale: Double) {
    let frames = [0, -3, 100].map { slack in
      render(size: size, scale: scale) {
        $0.text("A sample line", at: Point(9, 20), style, maxWidth: $0.width(of: "A sample line", style) + slack)
      }
    }
    #expect(frames[0] == frames[2])
    #expect(frames[0] != frames[1])
  }

  @Test func aLongTextIsDrawnToItsEnd() {
    let text = Paragraph(String(repeating: "Sample\n", count: 5000) + "End", style, lineHeight: 1)
    let end = render(size: size) { $0.text(text, at: Point(10, 10 - 5000 * 20)) }
    let short = render(size: size) { $0.text(Paragraph("Sample\nEnd", style, lineHeight: 1), at: Point(10, -10)) }
    #expect(Ink(end).amount > 50)
    #expect(end.difference(from: short, tolerance: 8) == 0)
  }

  @Test(arguments: [("HHH ", 3.0), ("H", 10)])
  func aLongOneBreaksAsAShortOneDoes(piece: String, piecesInALine: Double) {
    let paragraph = Paragraph(String(repeating: piece, count: 3000), style, width: 160, lineHeight: 1)
    #expect(measurer.size(of: paragraph).height == 20 * 3000 / piecesInALine)
  }
}
