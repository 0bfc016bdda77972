import TwangKit

/// The page behind the player.
struct Desktop: Part {
  func draw(in canvas: inout Canvas) {
    let isDark = canvas.appearance.isDark
    let size = canvas.size
    canvas.fillBackground(Color(isDark ? 0x17182A : 0xECEBF7))
    for (index, height) in [0.66, 0.8].enumerated() {
      var dune = Path(through: [Point(0, size.height)])
      dune.plot(from: 0, to: 1) {
        Point($0 * size.width, (height + 0.04 * sin(5 * $0 + 2.6 * Double(index))) * size.height)
      }
      dune.line(to: Point(size.width, size.height))
      canvas.fill(dune, MusicPlayer.color.opacity(0.09))
    }
    canvas.atTextSize { canvas in
      let style = TextStyle(size: 13, color: canvas.palette.faintInk, alignment: .center)
      canvas.text(Paragraph(Jelly.description.hint, style, width: canvas.size.width - 32), at: Point(16, 18))
    }
  }
}
