import TwangKit

extension CornerThrow {
  /// A throw across, a pinch out and in, and a throw back.
  public static func demo(in size: Size) -> [DemoStep] {
    let home = Point(size.width - 66, size.height - 90)
    let way = Point(66, 90) - home
    return [
      .press(home), .wait(seconds: 0.2), .glide(to: home + way * 0.15, seconds: 0.4), .poster,
      .fling(velocity: way * 1.6),
      .wait(seconds: 0.8), .pinch(at: Point(46, 52), scale: 1.9, seconds: 0.7), .wait(seconds: 0.6),
      .pinch(at: Point(76, 96), scale: 0.45, seconds: 0.6), .wait(seconds: 0.6), .press(Point(66, 90)),
      .fling(velocity: way * -1.6, seconds: 0.15),
    ]
  }
}
