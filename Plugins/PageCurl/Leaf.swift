import TwangKit

/// A page that is in the hand or in the air. Its lengths are fractions of the book's size, so it survives a resize.
struct Leaf {
  /// How far the held point has moved to the left when the page lies turned over.
  static let turned: Double = -2

  /// The page's index. The front cover is −1.
  let page: Int
  /// How far down the right edge the page was taken.
  let grip: Double
  /// How far the held point has moved.
  var pull: MotionOf<Point>

  init(page: Int, grip: Double, isTurned: Bool) {
    self.page = page
    self.grip = grip.clamped(to: 0...1)
    pull = MotionOf(Point(isTurned ? Self.turned : 0, 0))
  }

  func curl(in size: Size, radius: Double) -> Curl? {
    let pixels = Point(pull.value.x * size.width, pull.value.y * size.height)
    return Curl(size: size, grip: grip * size.height, pull: pixels, radius: radius)
  }

  /// How far the page has moved with reduced motion, when it slides instead of curling.
  func slide(in size: Size) -> Point { Point(turnedShare * -size.width, 0) }

  func drawSlidingShadow(in canvas: inout Canvas) {
    let page = Path(canvas.bounds.inset(y: -32))
    canvas.shadow(of: page, .black.opacity(0.3 * (1 - turnedShare)), radius: 8, offset: slide(in: canvas.size))
  }

  private var turnedShare: Double { pull.value.x.progress(from: 0, to: Self.turned) }
}
