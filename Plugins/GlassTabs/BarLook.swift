import TwangKit

/// The shapes and colours of the bar at one instant.
struct BarLook {
  /// The lens is this many times as wide and as high as the drop.
  private static let lensGrowth = Size(1.22, 1.44)
  /// The drop grows longer by up to this share, and by most of it at `fastSpeed` pixels a second.
  private static let mostStretch: Double = 0.32
  private static let fastSpeed: Double = 1100

  let capsule: Path
  private let layout: BarLayout
  private let dropFrame: Rect
  private let swelling: Double
  private let isDark: Bool

  init(layout: BarLayout, place: Double, speed: Double, swelling: Double, isDark: Bool) {
    self.layout = layout
    self.swelling = max(swelling, 0)
    self.isDark = isDark
    capsule = Path(layout.capsule, cornerRadius: layout.capsule.height / 2)
    let last = Double(max(layout.tabCount - 1, 0))
    let shown = RubberBand(extent: 20).limit(place * layout.tabWidth, to: 0...last * layout.tabWidth) / layout.tabWidth
    let tab = layout.tab(at: shown)
    let growth = Size(1, 1).mixed(with: Self.lensGrowth, by: self.swelling)
    // The height shrinks as the width grows, which keeps the area.
    let stretch = 1 + Self.mostStretch * tanh(pow(speed * layout.tabWidth / Self.fastSpeed, 2))
    dropFrame = Rect(
      center: tab.center, size: Size(tab.width * growth.width * stretch, tab.height * growth.height / stretch))
  }

  private var drop: Path { Path(dropFrame, cornerRadius: min(dropFrame.width, dropFrame.height) / 2) }

  /// Clear glass in the shape of the drop, or `nil` while the drop is flat.
  func lens(magnification: Double) -> Glass? {
    guard swelling > 0 else { return nil }
    return Glass(
      drop, blur: 0, rim: 14, refraction: -9 * swelling, magnification: 1.mixed(with: magnification, by: swelling))
  }

  func drawBar(_ tabs: [GlassTab], selection: Int, in canvas: inout Canvas) {
    canvas.clipped(outside: capsule) { $0.shadow(of: capsule, .black.opacity(0.22), radius: 12, offset: Point(0, 6)) }
    // The tint is just strong enough for the labels to be read over black and over white.
    canvas.fill(capsule, isDark ? Color(0x10142E).opacity(0.6) : .white.opacity(0.54))
    canvas.clipped(outside: drop) { drawHighlight(along: layout.capsule, strength: 1, in: &$0) }
    canvas.fill(drop, (isDark ? Color(0x3F4568) : .white).opacity(0.72.mixed(with: 0.4, by: min(swelling, 1))))
    canvas.describe(Element(.list, "Tabs", frame: layout.capsule, count: tabs.count)) { canvas in
      for (index, tab) in tabs.enumerated() {
        let frame = layout.tab(at: Double(index))
        let state: Element.State = index == selection ? .selected : []
        canvas.describe(Element(.row, tab.title, frame: frame, state: state, actions: ["select-tab"], item: index))
      }
    }
    canvas.undescribed { canvas in
      canvas.clipped(outside: drop) {
        drawLabels(tabs, within: layout.capsule, isDark ? .white : Color(0x101218), in: &$0)
      }
      canvas.clipped(to: drop) { drawLabels(tabs, within: dropFrame, Color(isDark ? 0xA9D0FF : 0x0843C4), in: &$0) }
    }
  }

  /// Draws the lens's shadow and rim, over the glass.
  func drawLens(in canvas: inout Canvas) {
    guard swelling > 0 else { return }
    let strength = min(swelling, 1)
    canvas.clipped(outside: drop) {
      $0.shadow(of: drop, .black.opacity(0.26 * strength), radius: 6, offset: Point(0, 4))
    }
    drawHighlight(along: dropFrame, strength: strength, in: &canvas)
  }

  /// Light from above catches the top of a rim, and less of its bottom.
  private func drawHighlight(along frame: Rect, strength: Double, in canvas: inout Canvas) {
    let rim = frame.inset(by: 0.6)
    let colors = [0.95, 0.15, 0.6].map { Color.white.opacity($0 * strength * (isDark ? 0.55 : 1)) }
    let light = Gradient(colors, from: Point(rim.midX - 4, rim.minY), to: Point(rim.midX + 4, rim.maxY))
    canvas.stroke(Path(rim, cornerRadius: min(rim.width, rim.height) / 2), light, width: 1.2)
  }

  private func drawLabels(_ tabs: [GlassTab], within area: Rect, _ ink: Color, in canvas: inout Canvas) {
    let style = TextStyle(size: layout.labelSize, color: ink, isBold: true, alignment: .center)
    for (index, tab) in tabs.enumerated() {
      let frame = layout.tab(at: Double(index))
      guard frame.maxX > area.minX, frame.minX < area.maxX else { continue }
      canvas.stroke(tab.icon.moved(by: Point(frame.midX - 12, frame.y + 8)), ink, width: 2)
      canvas.text(
        tab.title, at: Point(frame.midX, frame.y + 37 + layout.labelSize / 2), style, maxWidth: frame.width - 6)
    }
  }
}
