/// The bar along the top of the built-in effects.
public enum TopBar {
  /// The bar's height in logical pixels. It does not grow with the text size.
  public static let height: Double = 50

  /// Draws a title and a hint, to be read on `background`. The bar's own shape is the effect's to draw.
  public static func drawLabels(title: String, hint: String, on background: Color, in canvas: inout Canvas) {
    let ink = background.contrasting
    let middle = canvas.size.width / 2
    let room = canvas.size.width - 88
    let titleStyle = TextStyle(size: 14, color: ink, isBold: true, alignment: .center)
    canvas.text(title, at: Point(middle, hint.isEmpty ? 25 : 18), titleStyle, maxWidth: room)
    let hintStyle = TextStyle(size: 11, color: ink.opacity(0.78), alignment: .center)
    canvas.text(hint, at: Point(middle, 34), hintStyle, maxWidth: room)
  }
}
