import TwangKit

/// How the page behind a sheet shrinks, dims and gets round corners as `amount` goes to 1.
struct Recession {
  /// How many pixels narrower the page gets.
  private static let narrowing: Double = 26
  private static let dimming: Double = 0.3
  private static let cornerRadius: Double = 8

  let placement: Placement?
  private let amount: Double
  private let shrinking: Double

  init(amount: Double, in context: Context) {
    let size = context.size
    self.amount = amount
    shrinking = context.reducedMotion ? 0 : amount
    // The page's top moves down as far as its sides move in.
    let anchor = Point(0.5, size.width / 2 / size.height)
    placement = shrinking > 0 ? Placement(scale: 1 - shrinking * Self.narrowing / size.width, anchor: anchor) : nil
  }

  func drawSurroundings(in canvas: inout Canvas) {
    if shrinking > 0 { canvas.fill(canvas.bounds, .black) }
  }

  /// Painting the corners costs less than clipping the whole page to them.
  func drawShade(in canvas: inout Canvas) {
    // A dark page is lightened instead, or it would vanish into its black surroundings.
    let veil: Color = canvas.appearance.isDark ? .white.opacity(0.1 * amount) : .black.opacity(Self.dimming * amount)
    canvas.fill(canvas.bounds, veil)
    guard shrinking > 0 else { return }
    var border = Path(canvas.bounds.inset(by: -1)).evenOdd
    border.append(Path(canvas.bounds, cornerRadius: Self.cornerRadius * shrinking))
    canvas.fill(border, .black)
  }
}
