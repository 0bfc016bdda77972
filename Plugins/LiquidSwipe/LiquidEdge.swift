import TwangKit

/// The strip and the bump through which another page shows.
struct LiquidEdge {
  static let restingCenter: Double = 0.717
  private static let chevron = Path(svg: "M3-7l-7 7 7 7")

  let size: Size
  let progress: Double
  let center: Double
  var resting: (strip: Double, depth: Double) = (0, 0)
  /// With reduced motion, the strip alone wipes across.
  let isFlat: Bool

  var arrow: Point { Point(size.width - strip - depth + 30, center) }

  private var swelling: Double { progress.progress(from: 0, to: 0.4) }
  private var halfHeight: Double { isFlat ? 82 : 82.mixed(with: 0.9 * size.height, by: swelling) }
  private var strip: Double {
    resting.strip.mixed(with: size.width, by: isFlat ? progress : progress.progress(from: 0.2, to: 0.8))
  }

  private var depth: Double {
    guard progress > 0.4, !isFlat else { return resting.depth.mixed(with: isFlat ? 0 : 0.8 * size.width, by: swelling) }
    let time = progress.progress(from: 0.4, to: 1)
    let ending = 1 - Curve.easeInOut.value(at: time.progress(from: 0.85, to: 1))
    return 0.8 * size.width * exp(-2.04 * time) * cos(4.68 * time) * ending
  }

  func path(isMirrored: Bool) -> Path {
    let depth = depth
    func point(inward: Double, y: Double) -> Point { Point(isMirrored ? inward : size.width - inward, y) }
    var path = Path(through: [point(inward: 0, y: -size.height), point(inward: strip, y: -size.height)])
    path.plot(from: -1, to: 1) { point(inward: strip + depth * pow(1 - $0 * $0, 3), y: center + $0 * halfHeight) }
    path.line(to: point(inward: strip, y: 2 * size.height))
    path.line(to: point(inward: 0, y: 2 * size.height))
    return path
  }

  func drawArrow(_ color: Color, in canvas: inout Canvas) {
    let ink = color.opacity(1 - progress.progress(from: 0.1, to: 0.3))
    canvas.pixelAligned(at: arrow) { canvas in
      canvas.stroke(Path(circleAt: .zero, radius: 18), ink.opacity(0.35))
      canvas.stroke(Self.chevron, ink, width: 2)
    }
  }
}
