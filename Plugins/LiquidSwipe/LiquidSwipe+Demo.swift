import TwangKit

extension LiquidSwipe {
  /// A slow drag, a tap on the arrow, and a fling.
  public static func demo(in size: Size) -> [DemoStep] {
    let bump = Point(size.width - 33, size.height * LiquidEdge.restingCenter)
    return [
      .press(bump), .glide(to: Point(size.width * 0.4, size.height * 0.55), seconds: 0.8), .release,
      .wait(seconds: 1.3),
      .tap(bump), .wait(seconds: 1.5), .press(bump - Point(0, 60)), .fling(velocity: Point(-2.5 * size.width, 0)),
    ]
  }
}
