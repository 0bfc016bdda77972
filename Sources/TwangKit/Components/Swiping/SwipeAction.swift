/// An action, such as Delete, whose button a swipe uncovers beside a ``Swipeable`` part.
public struct SwipeAction: Hashable, Sendable {
  /// The standard delete action: a bin icon on red, which the Delete key also triggers.
  public static let delete: SwipeAction = .init(
    "Delete", color: Color(0xE5484D),
    icon: Path(svg: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"), key: "Delete")

  /// The button's label. A screen reader gets the title in lower case, with hyphens for spaces, as the action's name.
  public var title: String
  /// The button's background colour.
  public var color: Color
  /// An icon in a square of 24 × 24 px, which is stroked above the title.
  public var icon: Path?
  /// The key that triggers the action while its item is selected in ``LazyItems``.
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
