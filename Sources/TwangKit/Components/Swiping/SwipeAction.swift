/// Something that a swipe uncovers beside a ``Swipeable`` part.
public struct SwipeAction: Hashable, Sendable {
  /// A bin on red, and the Delete key.
  public static let delete: SwipeAction = .init(
    "Delete", color: Color(0xE5484D),
    icon: Path(svg: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"), key: "Delete")

  /// What it shows. A screen reader knows it by this in lower case, with hyphens for spaces.
  public var title: String
  /// What lies behind the title.
  public var color: Color
  /// Lines in a square of 24, which are drawn above the title.
  public var icon: Path?
  /// The key that does the same while its item is the selected one of ``LazyItems``.
  public var key: Key?

  /// Creates an action.
  public init(_ title: String, color: Color, icon: Path? = nil, key: Key? = nil) {
    self.title = title
    self.color = color
    self.icon = icon
    self.key = key
  }

  var spokenName: String { title.lowercased().split(separator: " ").joined(separator: "-") }

  /// Draws the icon and the title around `center`, or the icon alone where both would not fit.
  func drawLabel(at center: Point, width: Double, in canvas: inout Canvas) {
    let ink = color.contrasting
    let hasTitle = icon == nil || canvas.size.height >= 50
    canvas.pixelAligned(at: center) { canvas in
      if let icon { canvas.translated(by: Point(-12, hasTitle ? -20 : -12)) { $0.stroke(icon, ink, width: 1.8) } }
      guard hasTitle else { return }
      let style = TextStyle(size: icon == nil ? 14 : 11, color: ink, isBold: true, alignment: .center)
      canvas.text(title, at: Point(0, icon == nil ? 0 : 13), style, maxWidth: width - 8)
    }
  }
}
