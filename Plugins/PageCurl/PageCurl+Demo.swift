import TwangKit

extension PageCurl {
  /// A slow turn by the corner, a curl of the spinning pinwheel, two quick flicks, and a page brought back.
  public static func demo(in size: Size) -> [DemoStep] {
    func point(_ x: Double, _ y: Double) -> Point { Point(x * size.width, y * size.height) }
    let flick = DemoStep.fling(velocity: point(-2.2, -0.2))
    return [
      .press(point(0.95, 0.94)), .glide(to: point(0.25, 0.7), seconds: 1.2), .wait(seconds: 0.3), .poster, .release,
      .wait(seconds: 0.8), .tap(ChapterLayout(size: size).picture.center), .wait(seconds: 0.3),
      .press(point(0.95, 0.12)), .glide(to: point(0.2, 0.3), seconds: 1.1), .wait(seconds: 0.3), .release,
      .wait(seconds: 0.6), .press(point(0.9, 0.8)), flick, .wait(seconds: 0.06), .press(point(0.98, 0.8)), flick,
      .wait(seconds: 0.8),
      .press(point(0.1, 0.6)), .glide(to: point(0.7, 0.62), seconds: 0.9), .release,
    ]
  }
}
