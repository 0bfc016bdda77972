import TwangKit

extension Jelly {
  /// A tap on Play, a shake by one corner, a pour into the dock, and a slow drag back out of it.
  public static func demo(in size: Size) -> [DemoStep] {
    let halfWidth = min(140, size.width / 2 - 8)
    let corner = size.center + Point(18 - halfWidth, -78)
    let swing = (0.5 * size.width - halfWidth - 12).clamped(to: 36...160)
    let icon = Dock(in: size).icon.center
    return [
      .tap(size.center + Point(0, 58)), .wait(seconds: 0.4), .press(corner),
      .glide(to: corner + Point(swing, -0.14 * size.height), seconds: 0.3),
      .glide(to: corner + Point(-swing, -0.02 * size.height), seconds: 0.26),
      .glide(to: corner + Point(swing, -0.1 * size.height), seconds: 0.26),
      .glide(to: corner + Point(0, -0.2 * size.height), seconds: 0.2), .wait(seconds: 0.5), .release,
      .wait(seconds: 0.4), .key("m"), .wait(seconds: 1), .press(icon),
      .glide(to: icon - Point(0, 0.4 * size.height), seconds: 1.2), .wait(seconds: 0.2), .poster,
      .fling(velocity: Point(0, -600)), .wait(seconds: 0.6), .key("p"),
    ]
  }
}
