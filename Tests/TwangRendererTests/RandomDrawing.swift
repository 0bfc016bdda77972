import TwangCheck
import TwangKit

/// A picture that uses every command, each part placed by a seed of its own so that it can change alone.
struct RandomDrawing {
  static let size = Size(301, 263)

  var seeds: [Int]
  /// How far each part has drifted from where its seed put it.
  var drift: [Double]
  var image: Image
  /// Whether to use what the renderer moves to whole pixels, and SVG does not: text, and rectangles at any place.
  var snaps: Bool = true
  /// Whether to use warps, blurs and glass.
  var hasFilters: Bool = false

  func draw(in canvas: inout Canvas) {
    canvas.fill(canvas.bounds, .page)
    for (seed, drift) in zip(seeds, drift) {
      var random = SeededRandom(seed: seed)
      draw(&random, drift: drift, depth: 0, in: &canvas)
    }
  }

  private func draw(_ random: inout SeededRandom, drift: Double, depth: Int, in canvas: inout Canvas) {
    let color = Color(UInt32(random.whole(below: 1 << 24))).opacity(random.pick([1, 1, 0.4]))
    let extent = random.pick([20.0, 90, 260, 500])
    let point = Point(random.number(0...300), random.number(0...260) + drift * random.pick([0, 1]))
    var box = Rect(center: point, size: Size(extent + drift * random.pick([0, 1]), extent * 0.8))
    if !snaps { box = Rect(x: box.x.rounded(), y: box.y.rounded(), width: box.width, height: box.height) }
    let path = random.pick([
      Path(ellipseIn: box), Path(box, cornerRadius: 14), Path(Rect(x: 0, y: 32, width: 200 + drift, height: 96)),
      Wave(base: 64, height: drift * 5, apex: point.x).path(on: random.pick([.top, .left, .right]), of: Self.size),
      Path(arcAround: point, radius: extent / 4, from: drift / 50, to: drift / 50 + 0.9),
      Path(through: (0..<5).map { point + Point(turns: Double($0) * 0.4, length: extent) }),
      Path(through: (0..<5).map { point + Point(turns: Double($0) * 0.4, length: extent) }).evenOdd,
      Path(svg: "M0 0a9 5 30 1 1 9 9q-9 0-9-9zm4 1h3v3z").evenOdd.fitted(in: box),
    ])
    let gradient = Gradient([color, .white.opacity(0)], center: point, radius: extent)
    var inner = random
    func members(_ canvas: inout Canvas) {
      for _ in 0..<2 { draw(&inner, drift: drift, depth: depth + 1, in: &canvas) }
    }
    let blur = random.pick([0.2, 1, 6, 6 + drift / 9, 30])
    switch random.whole(below: depth >= 2 ? 13 : hasFilters ? 29 : 23) - 5 {
    case -5: canvas.shadow(of: path, color, radius: blur, offset: Point(0, 4))
    case -4:
      let drops = [path, Path(circleAt: point + Point(extent / 2 + drift, 0), radius: 25)]
      if extent > 90 { canvas.goo(drops, gradient, radius: blur) } else { canvas.goo(drops, color, radius: blur) }
    case -3: canvas.stroke(path.dashed([14, 9], phase: drift), color, width: 5, cap: random.pick([.round, .butt]))
    case -2: canvas.image(image, in: box, random.pick([.fit, .fill]))
    case -1:
      let string = random.pick(["A sample that wraps, and then\ngoes on for too long", "A sample 😀 of emoji"])
      if snaps { canvas.text(Paragraph(string, TextStyle(color: color), width: extent, lineLimit: 3), at: point) }
    case 0: canvas.fill(box, color)
    case 1, 2: canvas.fill(path, color)
    case 3:
      canvas.stroke(
        path.trimmed(to: 0.8), color, width: random.pick([0.5, 9]), cap: random.pick([.round, .square, .butt]))
    case 4 where !snaps: canvas.stroke(path, gradient, width: 30)
    case 4: canvas.text(random.pick(["Sample", "مثال 例 😀"]), at: point, TextStyle(color: color), maxWidth: extent)
    case 5: canvas.fill(path, gradient)
    case 6: canvas.image(image, in: box)
    case 7: canvas.fill(canvas.bounds, color.opacity(0.2 + abs(drift) / 200))
    case 8, 9: canvas.clipped(to: path, members)
    case 10: canvas.clipped(outside: path, members)
    case 11: canvas.clipped(to: box, members)
    case 12: canvas.faded(to: 0.5 + drift / 100, members)
    case 13: canvas.masked(by: members, content: { $0.fill(path, color) })
    case 14: canvas.rotated(turns: drift / 90, around: point, members)
    case 15: canvas.translated(by: Point(drift, 0), members)
    case 16: canvas.pixelAligned(at: Point(0, drift), members)
    case 17: canvas.masked(by: { $0.fill(box, gradient) }, content: members)
    case 18: canvas.blurred(by: blur, members)
    case 19: canvas.underGlass(Glass(path, blur: blur, magnification: random.pick([1, 1.4 + drift / 99])), members)
    case 20: canvas.warped(box, by: .tilt(x: random.pick([0, 0.1]), y: 0.1 + drift / 99), members)
    default:
      let warp = Warp.random(over: canvas.bounds, wildness: random.pick([5, 60]) + drift, using: &random)
      canvas.warped(by: random.pick([warp, warp, warp.front, warp.back]), members)
    }
  }
}

extension Warp {
  /// A grid whose vertices are shaken by up to `wildness`, so that it folds over itself if that is large.
  static func random(over area: Rect, wildness: Double, using random: inout SeededRandom) -> Warp {
    let isShaded = random.pick([false, true])
    return Warp(over: area, columns: random.pick([1, 3, 14]), rows: random.pick([1, 2, 13])) { point in
      let shake = Point(random.number(-1...1), random.number(-1...1)) * wildness
      return Vertex(
        point + shake, depth: wildness * random.number(-1...1), shade: isShaded ? random.number(-0.5...0.5) : 0)
    }
  }
}
