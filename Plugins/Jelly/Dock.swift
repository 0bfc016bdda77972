import TwangKit

/// The shelf at the bottom of the window, with room for one icon.
struct Dock {
  static let iconSize: Double = 56

  let icon: Rect

  init(in size: Size) {
    icon = Rect(center: Point(size.width / 2, size.height - 50), size: Size(Self.iconSize, Self.iconSize))
  }

  var shelf: Rect { icon.inset(x: -30, y: -10) }

  /// Whether a hand that lets go at `location` has dropped or thrown the card into the dock.
  func isHit(from location: Point, velocity: Point) -> Bool {
    if shelf.contains(location) { return true }
    guard velocity.y > 500, location.y < shelf.minY, location.projected(by: velocity).y > shelf.minY else {
      return false
    }
    let crossing = location.x + velocity.x * (shelf.minY - location.y) / velocity.y
    return abs(crossing - shelf.midX) < 0.75 * shelf.width
  }

  func drawShelf(in canvas: inout Canvas) {
    let isDark = canvas.appearance.isDark
    canvas.fill(Path(shelf, cornerRadius: 24), .white.opacity(isDark ? 0.09 : 0.45))
    canvas.stroke(Path(shelf.inset(by: 0.5), cornerRadius: 23.5), .white.opacity(isDark ? 0.14 : 0.8))
  }
}
