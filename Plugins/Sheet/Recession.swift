import TwangKit

/// How the page behind a sheet shrinks, dims and gets round corners as `amount` goes to 1.
struct Recession {
  let placement: Placement?
  private let amount: Double
  private let shrinking: Double

  init(amount: Double, in context: Context) {
    let size = context.size
    self.amount = amount
    shrinking = context.reducedMotion ? 0 : amount
    // The page's top moves down as far as its sides move in.
    let anchor = Point(0.5, size.width / 2 / size.height)
    placement = shrinking > 0 ? Placement(scale: 1 - shrinking * 26 / size.width, anchor: anchor) : nil
  }

  func drawSurroundings(in canvas: inout Canvas) {
    if shrinking > 0 { canvas.fill(canvas.bounds, .black) }
  }

  /// Painting the corners costs less than clipping the whole page to them.
  func drawShade(in canvas: inout Canvas) {
    canvas.fill(canvas.bounds, .black.opacity(0.3 * amount))
    guard shrinking > 0 else { return }
    var border = Path(canvas.bounds.inset(by: -1)).evenOdd
    border.append(Path(canvas.bounds, cornerRadius: 8 * shrinking))
    canvas.fill(border, .black)
  }
}
