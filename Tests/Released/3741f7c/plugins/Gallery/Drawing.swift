import TwangKit

extension Gallery {
  func drawFills(in canvas: inout Canvas) {
    let card = Rect(x: 10, y: 10, width: 60, height: 50)
    var warm = Color(red: 1, green: 0.5, blue: 0.2, alpha: 0.9)
    warm.red -= warm.green * warm.blue * warm.alpha
    canvas.fill(Path(card, cornerRadius: corner == .veryRound ? 20 : 0), ink)
    canvas.fill(card.inset(by: 18), ink.contrasting)
    let band = Rect(center: Point(110, card.midY), size: card.size)
    canvas.fill(band, Gradient([ink, warm], from: band.origin, to: Point(band.maxX, band.maxY)))
    let glow = Gradient([.white, ink.mixed(with: warm, by: 0.5)], center: Point(175, 35), radius: 25)
    canvas.fill(Path(circleAt: Point(175, 35), radius: 25), glow)
    let star = (0..<points).map { Point(240, 36) + Point(turns: Double($0 * 2) / Double(points), length: 28) }
    canvas.fill(Path(through: star), warm.opacity(0.8))
  }

  func drawStrokes(in canvas: inout Canvas) {
    for (index, cap) in [LineCap.butt, .round, .square].enumerated() {
      let y = 80 + 14 * Double(index)
      let tint: Color =
        switch cap {
        case .butt: ink
        case .round: .black
        case .square: Color(0x2E7D6B)
        }
      canvas.stroke(Path(through: [Point(16, y), Point(64, y + 3)]), tint, width: penWidth, cap: cap)
    }
    var path = Path()
    path.move(to: Point(84, 112))
    path.line(to: Point(84, 92))
    path.curve(to: Point(114, 76), Point(84, 76))
    path.curve(to: Point(140, 96), Point(128, 76), Point(140, 84))
    path.arc(center: Point(124, 96), radius: 16, from: 0.25, to: 0.5)
    path.close()
    canvas.stroke(path, ink)
    let fade = Gradient([ink, .white], from: Point(150, 0), to: Point(230, 0))
    canvas.stroke(
      Path(ellipseIn: Rect(x: 156, y: 76, width: 50, height: 38)).trimmed(from: 0.1, to: 0.8), fade, width: 3)
    canvas.stroke(Path(arcAround: Point(244, 95), radius: 18, from: turn.value, to: turn.value + 0.8), ink, width: 2)
  }

  func drawGroups(in canvas: inout Canvas) {
    let tile = Rect(Size(44, 44))
    let disc = Path(circleAt: tile.center, radius: 17)
    canvas.pixelAligned(at: Point(10.3, 130)) { $0.clipped(to: disc) { $0.fill(tile, ink) } }
    canvas.pixelAligned(at: Point(62, 130)) { $0.clipped(outside: disc) { $0.fill(tile, ink) } }
    canvas.pixelAligned(at: Point(114, 130)) { $0.clipped(to: tile.inset(by: 8)) { $0.fill(disc, ink) } }
    canvas.pixelAligned(at: Point(166, 130)) { canvas in
      canvas.rotated(turns: turn.value, around: tile.center) { $0.fill(tile.inset(by: 6), ink) }
    }
    canvas.pixelAligned(at: Point(218, 130)) { canvas in
      canvas.scaled(x: 1.2, y: 0.6, around: tile.center) { $0.fill(disc, ink) }
    }
    canvas.pixelAligned(at: Point(10, 186)) { canvas in
      canvas.faded(to: 0.5) { canvas in
        canvas.fill(tile, .black)
        canvas.fill(disc, ink)
      }
    }
    canvas.pixelAligned(at: Point(62, 186)) { canvas in
      canvas.masked { mask in
        mask.fill(tile, Gradient([.white, .white.opacity(0)], from: .zero, to: Point(0, 44)))
      } content: { canvas in
        canvas.fill(disc, ink)
      }
    }
    canvas.image(Image(file: "checks.png"), in: Rect(x: 114, y: 186, width: 44, height: 44))
    canvas.pixelAligned(at: Point(166, 186)) { canvas in
      var drop = Droplet(y: 40, radius: 10, parting: 1)
      drop.y -= drop.radius * 2.4
      drop.parting += 0.2
      canvas.fill(drop.header(width: 96, sides: 36, control: 44), ink)
      canvas.fill(drop.ball(width: 96, sides: 36, control: 44), .white)
    }
  }

  func drawText(in canvas: inout Canvas) {
    for (index, alignment) in [TextStyle.Alignment.left, .center, .right].enumerated() {
      var style = TextStyle(size: 12, color: ink, isBold: false, alignment: alignment)
      let x: Double =
        switch style.alignment {
        case .left: 10
        case .center: 140
        case .right: 270
        }
      style.size += 2 * Double(index)
      style.isBold = index == 1
      if index == 2 { style.color = .black }
      canvas.text("Sample <b>text</b>", at: Point(x, 250 + 20 * Double(index)), style)
    }
    canvas.text("A sample line that is cut short", at: Point(10, 314), TextStyle(), maxWidth: 140)
    let about = Self.description
    let caption = "\(about.name) \(about.summary.count) \(about.hint.count) \(about.keys.count) \(plottedValue)"
    canvas.text(caption, at: Point(10, 338), TextStyle())
  }
}
