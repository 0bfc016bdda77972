import TwangKit

/// Where the capsule and its tabs lie.
struct BarLayout {
  static let bottomMargin: Double = 24
  static let widestTab: Double = 96
  /// The gap between the drop and the capsule's edge.
  static let padding: Double = 4

  let capsule: Rect
  let tabCount: Int
  let tabWidth: Double
  let labelSize: Double

  init(in size: Size, tabCount: Int, textScale: Double) {
    self.tabCount = tabCount
    let room = size.width - 2 * min(0.05 * size.width, Self.bottomMargin) - 2 * Self.padding
    tabWidth = (room / Double(max(tabCount, 1))).clamped(to: 1...Self.widestTab * max(textScale, 1))
    labelSize = min(11 * textScale, 0.21 * tabWidth, 22)
    let width = size.width > 0 ? Double(tabCount) * tabWidth + 2 * Self.padding : 0
    let height = 53 + labelSize.rounded()
    capsule = Rect(
      x: (size.width - width) / 2, y: size.height - Self.bottomMargin - height, width: width, height: height)
  }

  /// The frame of the tab at `place`, which may lie between two tabs.
  func tab(at place: Double) -> Rect {
    let inner = capsule.inset(by: Self.padding)
    return Rect(x: inner.x + place * tabWidth, y: inner.y, width: tabWidth, height: inner.height)
  }

  func place(at x: Double) -> Double { (x - tab(at: 0).midX) / tabWidth }
}
