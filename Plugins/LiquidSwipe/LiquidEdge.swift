import TwangKit

/// The strip and the bump through which another page shows.
struct LiquidEdge {
  /// The bump's vertical position at rest, as a share of the height.
  static let restingCenter: Double = 0.717
  private static let restingHalfHeight: Double = 82
  /// The bump swells until this progress, and then swings back as a damped wave.
  private static let fullSwell: Double = 0.4
  /// The swollen bump's depth and half height, as shares of the page's width and height.
  private static let swollenSize = Size(0.8, 0.9)
  /// How fast the swing dies away, and how many radians it runs through, over the rest of the turn.
  private static let swing = (decay: 2.04, angle: 4.68)
  /// The strip crosses the page during this part of the turn.
  private static let crossing = (start: 0.2, end: 0.8)
  private static let chevron = Path(svg: "M3-7l-7 7 7 7")

  let size: Size
  let progress: Double
  let center: Double
  var resting: (strip: Double, depth: Double) = (0, 0)
  /// With reduced motion, the strip alone wipes across.
  let isFlat: Bool

  var arrow: Point { Point(size.width - strip - depth + 30, center) }

  private var swelling: Double { progress.progress(from: 0, to: Self.fullSwell) }

  private var halfHeight: Double {
    Self.restingHalfHeight.mixed(with: Self.swollenSize.height * size.height, by: isFlat ? 0 : swelling)
  }

  private var strip: Double {
    let crossed = isFlat ? progress : progress.progress(from: Self.crossing.start, to: Self.crossing.end)
    return resting.strip.mixed(with: size.width, by: crossed)
  }

  private var depth: Double {
    let deepest = isFlat ? 0 : Self.swollenSize.width * size.width
    guard progress > Self.fullSwell else { return resting.depth.mixed(with: deepest, by: swelling) }
    let time = progress.progress(from: Self.fullSwell, to: 1)
    let ending = 1 - Curve.easeInOut.value(at: time.progress(from: 0.85, to: 1))
    return deepest * exp(-Self.swing.decay * time) * cos(Self.swing.angle * time) * ending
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
