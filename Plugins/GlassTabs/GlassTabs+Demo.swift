import TwangKit

extension GlassTabs {
  /// A scroll under the glass, a slow drag of the lens, a throw, and a tap.
  public static func demo(in size: Size) -> [DemoStep] {
    let layout = BarLayout(in: size, tabCount: Gallery.samples.count, textScale: 1)
    func tab(_ place: Double) -> Point { layout.tab(at: place).center }
    let page = Point(0.5 * size.width, 0.6 * size.height)
    return [
      .press(page), .glide(to: page - Point(0, 0.4 * size.height), seconds: 1.2), .release, .wait(seconds: 0.3),
      .press(tab(0)), .wait(seconds: 0.4), .glide(to: tab(1.45), seconds: 1), .wait(seconds: 0.2),
      .poster,
      .glide(to: tab(2), seconds: 0.4), .release, .wait(seconds: 0.9), .press(tab(2)), .wait(seconds: 0.2),
      .fling(velocity: Point(-4 * layout.tabWidth, 0), seconds: 0.2), .wait(seconds: 0.9), .tap(tab(3)),
    ]
  }
}
