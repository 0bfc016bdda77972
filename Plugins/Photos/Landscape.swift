import TwangKit

/// A sample picture: a sun, and ridges that darken as they come nearer. `number` determines the whole picture.
struct Landscape {
  static let size = Size(300, 200)
  /// Each album's colours, from the sky over the horizon to the nearest ridge, and how jagged its ridges are.
  static let moods: [(name: String, colors: [UInt32], roughness: Double)] = [
    ("Desert", [0xF7B267, 0xFBE0A6, 0xE4674B, 0x4A2140], 0.3),
    ("Forest", [0xA5D6C5, 0xF3F5CF, 0x58A089, 0x12332F], 0.7),
    ("Coast", [0x8EC9F0, 0xFDF0DA, 0x3E8FC4, 0x0F2A4F], 0.1), ("Peaks", [0xC4B5F0, 0xFFDDE0, 0x8A78C8, 0x25204F], 1.2),
    ("Night", [0x1F2A56, 0x8A78B8, 0x3A3F80, 0x0B0E24], 0.8),
  ]

  let number: Int

  func draw(in canvas: inout Canvas) {
    let mood = Self.moods[number / 60]
    // Each album's colours are blended with those of another album, chosen so that the mix is not muddy.
    let other = Self.moods[[3, 2, 3, 0, 3][number / 60]]
    let blend = number == 0 ? 0 : 0.1 + 0.75 * chance(1)
    let colors = zip(mood.colors, other.colors).map { Color($0).mixed(with: Color($1), by: blend) }
    let sky = number == 0 ? Color(0xF4A259) : colors[0]
    let scale = max(canvas.size.width / Self.size.width, canvas.size.height / Self.size.height)
    let origin = canvas.size.center - Self.size.center * scale
    canvas.fill(canvas.bounds, sky)
    let sun = origin + Point(90 + 120 * chance(3), 112) * scale
    for (radius, strength) in [(44.0, 0.25), (32, 0.5), (20, 1)] {
      canvas.fill(Path(circleAt: sun, radius: radius * scale), sky.mixed(with: colors[1], by: strength))
    }
    for layer in [0.0, 1, 2, 3] {
      let (phase, pace) = (20 * chance(4 + layer), 0.014 + 0.016 * chance(8 + layer))
      var ridge = Path()
      ridge.move(to: origin + Point(0, 200) * scale)
      ridge.plot(from: 0, to: 300, steps: 12) { x in
        let height = 11 * sin(pace * x + phase) + 5 * mood.roughness * sin(2.7 * pace * x + 3 * phase)
        return origin + Point(x, 122 + 19 * layer + height) * scale
      }
      ridge.line(to: origin + Point(300, 200) * scale)
      canvas.fill(ridge, colors[2].mixed(with: layer == 0 ? sky : colors[3], by: layer == 0 ? 0.4 : (layer - 1) / 2))
    }
  }

  /// A pseudo-random number from 0 to 1, which is always the same for a given picture and `use`.
  private func chance(_ use: Double) -> Double {
    let noise = 43758.5453 * sin(12.9898 * Double(number) + 78.233 * use)
    return noise - noise.rounded(.down)
  }
}
