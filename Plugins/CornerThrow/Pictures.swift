import TwangKit

/// The sample picture in the card: a balloon in an evening sky.
struct Balloon: Part {
  private static let grid = Size(86, 130)
  private static let envelope = Path(
    svg: "M43 18c15 0 25 11 25 25 0 14-13 24-18 34H36c-5-10-18-20-18-34 0-14 10-25 25-25z")
  private static let stripes = Path(svg: "M43 18c17 8 18 30 4 59h-8c-14-29-13-51 4-59z")
  private static let middle = Path(svg: "M43 18c7 10 7 34 1.5 59h-3C36 52 36 28 43 18z")
  private static let ropes = Path(svg: "M37 77l2 9M49 77l-2 9")
  private static let hills = Path(svg: "M0 114q20-12 44-2t42-6v24H0z")

  func draw(in canvas: inout Canvas) {
    let size = canvas.size
    canvas.fill(canvas.bounds, Gradient([Color(0xF2F23A), Color(0xF7A51C)], from: .zero, to: Point(0, size.height)))
    canvas.scaled(x: size.width / Self.grid.width, y: size.height / Self.grid.height, around: .zero) { canvas in
      canvas.fill(Self.hills, Color(0xE0801A))
      canvas.stroke(Self.ropes, Color(0x6B3410), width: 1)
      canvas.fill(Self.envelope, Color(0xD9402B))
      canvas.fill(Self.stripes, Color(0xFFF4DC))
      canvas.fill(Self.middle, Color(0xD9402B))
      canvas.fill(Path(Rect(x: 37.5, y: 85, width: 11, height: 8), cornerRadius: 2), Color(0x6B3410))
    }
  }
}

/// The sample picture behind the card: the mountains that the balloon looks down on.
struct Valley: Part {
  func draw(in canvas: inout Canvas) {
    let size = canvas.size
    let isDark = canvas.appearance.isDark
    let sky = Color(isDark ? 0x161C33 : 0x9CC7E8)
    let nearest = Color(isDark ? 0x0D1A26 : 0x1C4A5E)
    let haze = Color(isDark ? 0x3C4C7C : 0x6FA3C8)
    canvas.fillBackground(sky)
    for layer in [0.0, 1, 2, 3] {
      let peaks = stride(from: -40.0, through: size.width + 70, by: 70).enumerated().map { index, x in
        let jag = sin(Double(index) * 2.6 + 1.9 * layer) + 0.5 * sin(Double(index) * 0.9 + layer)
        return Point(x + 9 * layer, (0.6 + 0.105 * layer) * size.height + (26 - 4 * layer) * jag)
      }
      let ridge = Path(through: [Point(-40, size.height)] + peaks + [Point(size.width + 100, size.height)])
      canvas.fill(ridge, haze.mixed(with: nearest, by: layer / 3))
    }
    // A small window has no room for words between its two rows of homes.
    guard size.height >= 380 else { return }
    let middle = Point(size.width / 2, 0.43 * size.height)
    let ink = Color(isDark ? 0xE3E6EE : 0x14304A)
    canvas.text(
      "Corner Throw", at: middle - Point(0, 12), TextStyle(size: 20, color: ink, isBold: true, alignment: .center))
    canvas.text(
      CornerThrow.description.hint, at: middle + Point(0, 14),
      TextStyle(size: 13, color: ink.opacity(0.85), alignment: .center))
  }
}
