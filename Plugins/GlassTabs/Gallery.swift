import TwangKit

/// A page of sample posters, under a large title.
struct Gallery: Part {
  private static let margin: Double = 16
  private static let narrowestPoster: Double = 320

  let tab: GlassTab
  let colors: [Color]
  let words: [String]

  func height(in context: Context) -> Double {
    frames(width: context.size.width, textScale: context.appearance.textScale).last?.maxY ?? 0
  }

  func draw(in canvas: inout Canvas) {
    canvas.atTextSize { canvas in
      let left = (Self.margin + 4) / canvas.appearance.textScale
      let width = canvas.size.width - 2 * left
      canvas.text(
        tab.title, at: Point(left, 42), TextStyle(size: 30, color: canvas.palette.ink, isBold: true), maxWidth: width)
      canvas.text(
        GlassTabs.description.hint, at: Point(left, 72), TextStyle(size: 13, color: canvas.palette.faintInk),
        maxWidth: width)
    }
    for (index, frame) in frames(width: canvas.size.width, textScale: canvas.appearance.textScale).enumerated() {
      let inks = colors.indices.map { colors[($0 + index) % colors.count] }
      let pattern = Poster.Pattern.allCases[(index + tab.title.count) % Poster.Pattern.allCases.count]
      canvas.draw(Poster(word: words[index % words.count], pattern: pattern, colors: inks), in: frame)
    }
  }

  private func frames(width: Double, textScale: Double) -> [Rect] {
    let columns = Int((width / Self.narrowestPoster).clamped(to: 1...3))
    let posterWidth = ((width - Self.margin) / Double(columns) - Self.margin).rounded(.down)
    let size = Size(posterWidth, (0.62 * posterWidth).rounded())
    return (0..<6 * columns).map { index in
      let (row, column) = index.quotientAndRemainder(dividingBy: columns)
      let left = Self.margin + Double(column) * (size.width + Self.margin)
      return Rect(size).moved(by: Point(left, (96 * textScale).rounded() + Double(row) * (size.height + Self.margin)))
    }
  }
}

extension Gallery {
  static let samples: [Gallery] = [
    Gallery(
      tab: GlassTab(
        "Sun",
        icon: Path(
          svg:
            "M12 8a4 4 0 0 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5"
        )),
      colors: [0xDC3018, 0xFFB400, 0x2B1055, 0xFF2E88, 0xFFE9B0].map { Color($0) },
      words: ["Dawn", "Noon", "Blaze", "Amber", "Dusk", "Ember"]),
    Gallery(
      tab: GlassTab(
        "Sea", icon: Path(svg: "M2 6q2.5-3 5 0t5 0 5 0 5 0M2 12q2.5-3 5 0t5 0 5 0 5 0M2 18q2.5-3 5 0t5 0 5 0 5 0")),
      colors: [0x0057FF, 0x00D1E0, 0x061A4D, 0xFF6F59, 0xD6F7FF].map { Color($0) },
      words: ["Swell", "Reef", "Deep", "Coral", "Foam", "Tide"]),
    Gallery(
      tab: GlassTab("Forest", icon: Path(svg: "M12 2 6 10h3l-5 8h16l-5-8h3zM12 18v4")),
      colors: [0x00A35C, 0xC6F021, 0x06331F, 0xFF8A1F, 0xF1FFD6].map { Color($0) },
      words: ["Fern", "Shoot", "Moss", "Maple", "Glade", "Pine"]),
    Gallery(
      tab: GlassTab("Night", icon: Path(svg: "M20.5 14.5A9 9 0 1 1 9.5 3.5a8.2 8.2 0 0 0 11 11z")),
      colors: [0x6A1BFF, 0xFF3DCB, 0x120A33, 0x2EF2D0, 0xFFE14D].map { Color($0) },
      words: ["Neon", "Pulse", "Orbit", "Glow", "Star", "Late"]),
  ]
}
