import TwangKit

/// A sample picture. `number` determines its colours and its composition.
struct Landscape {
  private enum Subject: CaseIterable { case hills, lake, peak, pines, sail, moon }

  static let size = Size(300, 200)
  static let picturesPerAlbum: Int = 60
  /// Each album's colours: the sky, the sun, the farthest ridge and the nearest. `partner` is the album whose colours
  /// are mixed in for variety, chosen so that the mix is not muddy.
  static let moods: [(name: String, colors: [UInt32], roughness: Double, partner: Int)] = [
    ("Desert", [0xF4A259, 0xFBE0A6, 0xE4674B, 0x4A2140], 0.3, 3),
    ("Forest", [0xA5D6C5, 0xF3F5CF, 0x58A089, 0x12332F], 0.7, 2),
    ("Coast", [0x8EC9F0, 0xFDF0DA, 0x3E8FC4, 0x0F2A4F], 0.1, 3),
    ("Peaks", [0xC4B5F0, 0xFFDDE0, 0x8A78C8, 0x25204F], 1.2, 4),
    ("Night", [0x1F2A56, 0x8A78B8, 0x3A3F80, 0x0B0E24], 0.8, 3),
  ]

  private let number: Int
  private let roughness: Double
  private let sky: Color
  private let sun: Color
  private let far: Color
  private let near: Color

  init(number: Int) {
    let mood = Self.moods[number / Self.picturesPerAlbum]
    // Multiples of the golden ratio never come close to each other, so neighbours differ.
    let blend = 0.85 * (0.618 * Double(number)).truncatingRemainder(dividingBy: 1)
    let colors = zip(mood.colors, Self.moods[mood.partner].colors).map { Color($0).mixed(with: Color($1), by: blend) }
    self.number = number
    roughness = mood.roughness
    sky = colors[0]
    sun = colors[1]
    far = colors[2]
    near = colors[3]
  }

  /// Fills the canvas with the middle of the picture.
  func draw(in canvas: inout Canvas) {
    let scale = max(canvas.size.width / Self.size.width, canvas.size.height / Self.size.height)
    let frame = Rect(center: canvas.size.center, size: Size(Self.size.width * scale, Self.size.height * scale))
    let subject = Subject.allCases[wrapping: number + number / Subject.allCases.count]
    canvas.fill(canvas.bounds, subject == .moon ? near.mixed(with: far, by: 0.3) : sky)
    for (shape, color) in shapes(of: subject) { canvas.fill(shape.fitted(in: frame, viewBox: Rect(Self.size)), color) }
  }

  private func shapes(of subject: Subject) -> [(Path, Color)] {
    let x = 95 + 110 * chance(1)
    let haze = far.mixed(with: sky, by: 0.4)
    let dusk = far.mixed(with: near, by: 0.5)
    switch subject {
    case .hills:
      let ridges = [haze, far, dusk, near].enumerated().map { (ridge(at: 122 + 19 * Double($0)), $1) }
      return glow(at: Point(x, 112), radius: 20) + ridges
    case .lake:
      let glints = [0.0, 1, 2, 3].map {
        (Path(Rect(center: Point(x, 124 + 15 * $0), size: Size(64 - 15 * $0, 4)), cornerRadius: 2), sun)
      }
      let water = Path(Rect(x: 0, y: 110, width: 300, height: 90))
      return glow(at: Point(x, 50), radius: 15) + [(ridge(at: 95), dusk), (water, haze)] + glints
    case .peak:
      let top = Point(x, 30 + 30 * chance(2))
      let cap = [Point.zero, Point(30, 40), Point(12, 32), Point(0, 46), Point(-12, 33), Point(-30, 40)]
      let shade = Path(through: [top, top + Point(135, 180), top + Point(24, 180)])
      return [
        (triangle(under: top, size: Size(270, 180)), far), (shade, dusk), (Path(through: cap).moved(by: top), sun),
        (ridge(at: 178), near),
      ]
    case .pines:
      let trees = [0.0, 1, 2, 3, 4, 5].flatMap { tree in
        let top = Point(30 + 46 * tree + 20 * chance(3 + tree), 62 + 64 * chance(9 + tree))
        return [0.0, 1, 2].map {
          (triangle(under: top + Point(0, 22 * $0), size: Size(30 + 12 * $0, 44 + 12 * $0)), near)
        }
      }
      return glow(at: Point(x, 46), radius: 12) + [(ridge(at: 125), haze), (ridge(at: 184), near)] + trees
    case .sail:
      let keel = Point(300 - x, 164)
      let sails = Path(svg: "M2-84 44-14H2zM-3-72-32-14H-3z").moved(by: keel)
      let hull = Path(svg: "M-38-9h84L32 6H-26z").moved(by: keel)
      let sea = Path(Rect(x: 0, y: 140, width: 300, height: 60))
      return [
        (Path(circleAt: Point(x, 132), radius: 50), sky.mixed(with: sun, by: 0.5)), (sea, far), (sails, sun),
        (hull, near),
      ]
    case .moon:
      let stars = [0.0, 1, 2, 3, 4, 5, 6, 7, 8].map {
        (Path(circleAt: Point(16 + 33 * $0, 12 + 110 * chance(15 + $0)), radius: 1.3), sun)
      }
      let crescent = Path(svg: "M4-26a26 26 0 1 0 20 36A22 22 0 0 1 4-26z").moved(by: Point(x, 66))
      return stars + [(crescent, sun), (ridge(at: 150), far), (ridge(at: 176), near)]
    }
  }

  private func glow(at center: Point, radius: Double) -> [(Path, Color)] {
    [(2.2, 0.25), (1.6, 0.5), (1, 1)].map { size, strength in
      (Path(circleAt: center, radius: radius * size), sky.mixed(with: sun, by: strength))
    }
  }

  private func triangle(under top: Point, size: Size) -> Path {
    Path(through: [top, top + Point(size.width / 2, size.height), top + Point(-size.width / 2, size.height)])
  }

  private func ridge(at level: Double) -> Path {
    let phase = 20 * chance(level)
    let pace = 0.014 + 0.016 * chance(level + 1)
    var ridge = Path(through: [Point(0, Self.size.height)])
    ridge.plot(from: 0, to: Self.size.width, steps: 12) { x in
      Point(x, level + 11 * sin(pace * x + phase) + 5 * roughness * sin(2.7 * pace * x + 3 * phase))
    }
    ridge.line(to: Point(Self.size.width, Self.size.height))
    return ridge
  }

  /// A pseudo-random number from 0 to 1, which is always the same for a given picture and `use`.
  private func chance(_ use: Double) -> Double {
    let noise = 43758.5453 * sin(12.9898 * Double(number) + 78.233 * use)
    return noise - noise.rounded(.down)
  }
}
