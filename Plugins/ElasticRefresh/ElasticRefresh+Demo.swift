import TwangKit

extension ElasticRefresh {
  /// A pull well past the trigger.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width * 0.5, size.height * 0.15)),
      .glide(to: Point(size.width * 0.4, size.height * 0.8), seconds: 0.9), .wait(seconds: 0.1), .release,
    ]
  }
}
