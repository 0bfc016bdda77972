import TwangKit

extension Photos {
  /// Opens an album and a picture, flings to the next picture, and goes back with two drags.
  public static func demo(in size: Size) -> [DemoStep] {
    let middle = size.center
    return [
      .tap(Point(middle.x, 86)), .wait(seconds: 0.8), .poster, .tap(Point(66, 116)), .wait(seconds: 0.9),
      .press(middle + Point(90, 0)), .fling(velocity: Point(-1200, 0), seconds: 0.15), .wait(seconds: 0.8),
      .press(middle), .glide(to: middle + Point(-30, 160), seconds: 0.9), .release, .wait(seconds: 0.9),
      .press(Point(30, middle.y)), .glide(to: Point(size.width * 0.7, middle.y), seconds: 0.7), .release,
    ]
  }
}
