import TwangKit

/// What a filled shape covers of a rectangle, as plain pieces that do not overlap.
///
/// SVG has no inverted clip, and viewers miss the even-odd rule of a clip as Cairo writes it.
struct Trapezoids {
  private struct Edge {
    let top: Point
    let bottom: Point
    let winding: Int

    func x(at y: Double) -> Double { top.x.mixed(with: bottom.x, by: y.progress(from: top.y, to: bottom.y)) }
  }

  /// In device pixels.
  private static let tolerance: Double = 0.02

  private let shape: Shape
  private let left: Double
  private let right: Double
  private var result = Path()

  static func path(of shape: Shape, in area: Rect) -> Path {
    let edges = edges(of: shape).sorted { $0.top.y < $1.top.y }
    let places = edges.flatMap { [$0.top, $0.bottom] } + [area.origin, Point(area.maxX, area.maxY)]
    let levels = Set(places.map { $0.y.clamped(to: area.y...area.maxY) }).sorted()
    var pieces = Trapezoids(
      shape: shape, left: places.map(\.x).min() ?? area.x, right: places.map(\.x).max() ?? area.maxX)
    var waiting = edges[...]
    var active: [Edge] = []
    for (top, bottom) in zip(levels, levels.dropFirst()) {
      while let edge = waiting.first, edge.top.y <= top { active.append(waiting.removeFirst()) }
      active.removeAll { $0.bottom.y <= top }
      pieces.addSlab(from: top, to: bottom, crossedBy: active)
    }
    return pieces.result
  }

  private static func edges(of shape: Shape) -> [Edge] {
    var edges: [Edge] = []
    shape.forEachLine(tolerance: tolerance) { from, to, _ in
      if from.y < to.y { edges.append(Edge(top: from, bottom: to, winding: 1)) }
      if from.y > to.y { edges.append(Edge(top: to, bottom: from, winding: -1)) }
    }
    return edges
  }

  /// A slab is halved until no two edges cross in it.
  private mutating func addSlab(from top: Double, to bottom: Double, crossedBy edges: [Edge]) {
    let middle = (top + bottom) / 2
    let sorted = edges.sorted { $0.x(at: middle) < $1.x(at: middle) }
    let haveCrossing = zip(sorted, sorted.dropFirst()).contains { first, second in
      max(first.x(at: top) - second.x(at: top), first.x(at: bottom) - second.x(at: bottom)) > Self.tolerance
    }
    if haveCrossing, bottom - top > Self.tolerance {
      addSlab(from: top, to: middle, crossedBy: sorted)
      addSlab(from: middle, to: bottom, crossedBy: sorted)
      return
    }
    var opening = Edge(top: Point(left, top), bottom: Point(left, bottom), winding: 0)
    var winding = 0
    for edge in sorted + [Edge(top: Point(right, top), bottom: Point(right, bottom), winding: 0)] {
      if shape.fills(winding: winding) != shape.isInverted {
        result.move(to: Point(opening.x(at: top), top))
        result.line(to: Point(edge.x(at: top), top))
        result.line(to: Point(edge.x(at: bottom), bottom))
        result.line(to: Point(opening.x(at: bottom), bottom))
        result.close()
      }
      winding += edge.winding
      opening = edge
    }
  }
}
