import Rig
import Testing
import TwangCairo
import TwangKit

@Suite struct TextTests {
  /// An invisible right-to-left mark sends a line through Pango's layout, instead of the short cut for one run.
  @Test(arguments: [TextStyle.Alignment.left, .center, .right], [1, 1.5])
  func aSingleRunLooksAsPangoLaysItOut(alignment: TextStyle.Alignment, scale: Double) {
    let size = Size(300, 60)
    let frames = ["Sample AVA fi", "Sample AVA fi\u{200F}", ""].map { text in
      var canvas = Canvas(size: size, scale: scale)
      canvas.text(text, at: Point(150, 20), TextStyle(alignment: alignment))
      canvas.text(text, at: Point(150, 40), TextStyle(size: 12, isBold: true, alignment: alignment))
      let picture = Picture()
      picture.show(canvas.commands, size: size, scale: scale)
      return picture.frame
    }
    #expect(frames[0].difference(from: frames[1]) == 0 && frames[0].difference(from: frames[2]) > 0)
  }
}
