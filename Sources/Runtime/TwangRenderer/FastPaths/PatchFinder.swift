import TwangKit

/// Cuts a large shape into solid boxes and thin boxes along its outline, so that only the outline costs a mask.
struct PatchFinder {
  private struct Line {
    let top: Point
    let bottom: Point
    let winding: Int
    /// A sharp outline that runs along a side of the area, or beyond it, leaves every pixel whole.
    let isAside: Bool

    func x(at y: Double) -> Double { top.x.mixed(with: bottom.x, by: y.progress(from: top.y, to: bottom.y)) }
  }

  private let shape: Shape
  private let margin: Double
  private let isSharpFill: Bool
  private var lines: [Line] = []
  private var bandLines: [Line] = []
  private var edges: [PixelRect] = []
  private var patches: [CoverageMask.Patch] = []

  /// The patches of `shape` within `window`, band by band, if its edge is smeared `spread` pixels each way.
  ///
  /// Without the fast path, each band is one mask.
  static func patches(of shape: Shape, spread: Int = 0, in window: PixelRect, fastPaths: FastPaths) -> [CoverageMask
    .Patch]
  {
    let area = shape.isInverted ? window : shape.bounds.grown(by: spread).intersection(window)
    guard !area.isEmpty else { return [] }
    var finder = PatchFinder(shape, spread: spread, area: area)
    let height = Painter.bandHeight
    for top in stride(from: area.top - area.top % height, to: area.bottom, by: height) {
      let band = PixelRect(left: area.left, top: top, right: area.right, bottom: top + height).intersection(area)
      if fastPaths.contains(.patches) {
        finder.cut(band)
      } else {
        finder.patches.append(CoverageMask.Patch(box: band, isSolid: false))
      }
    }
    return finder.patches
  }

  private init(_ shape: Shape, spread: Int, area: PixelRect) {
    self.shape = shape
    margin = shape.margin + Double(spread)
    isSharpFill = shape.pen == nil && spread == 0
    // Growing from nothing would allocate a dozen times a frame.
    lines.reserveCapacity(64)
    bandLines.reserveCapacity(64)
    edges.reserveCapacity(64)
    patches.reserveCapacity(32)
    shape.forEachLine(tolerance: 0.25) { from, to, curve in
      let isAside = isSharpFill && curve.liesBeside(area)
      let isDownward = from.y <= to.y
      lines.append(
        Line(
          top: isDownward ? from : to, bottom: isDownward ? to : from, winding: isDownward ? 1 : -1, isAside: isAside))
    }
  }

  private mutating func cut(_ band: PixelRect) {
    findEdges(in: band)
    var left = band.left
    for edge in edges {
      addIfInside(PixelRect(left: left, top: band.top, right: edge.left, bottom: band.bottom))
      addIfInside(PixelRect(left: edge.left, top: band.top, right: edge.right, bottom: edge.top))
      patches.append(CoverageMask.Patch(box: edge, isSolid: false))
      addIfInside(PixelRect(left: edge.left, top: edge.bottom, right: edge.right, bottom: band.bottom))
      left = edge.right
    }
    addIfInside(PixelRect(left: left, top: band.top, right: band.right, bottom: band.bottom))
  }

  /// Collects boxes, left to right and side by side, around every part of the outline in the band.
  private mutating func findEdges(in band: PixelRect) {
    let top = Double(band.top) - margin
    let bottom = Double(band.bottom) + margin
    bandLines.removeAll(keepingCapacity: true)
    edges.removeAll(keepingCapacity: true)
    for line in lines where line.bottom.y >= top && line.top.y <= bottom {
      bandLines.append(line)
      let first = max(line.top.y, top)
      let last = min(line.bottom.y, bottom)
      let isLevel = line.top.y == line.bottom.y
      let a = isLevel ? line.top.x : line.x(at: first)
      let b = isLevel ? line.bottom.x : line.x(at: last)
      // A sharp outline along the band's top leaves every pixel whole too.
      guard !line.isAside, !(isSharpFill && isLevel && first == Double(band.top)) else { continue }
      let box = PixelRect(covering: Point(min(a, b), first), Point(max(a, b), last), margin: margin).intersection(band)
      if !box.isEmpty { edges.append(box) }
    }
    edges.sort { $0.left < $1.left }
    var count = 0
    for edge in edges {
      if count > 0, edge.left <= edges[count - 1].right {
        edges[count - 1] = edges[count - 1].union(edge)
      } else {
        edges[count] = edge
        count += 1
      }
    }
    edges.removeLast(edges.count - count)
  }

  /// No outline crosses `box`, so testing its first pixel decides for the whole box.
  private mutating func addIfInside(_ box: PixelRect) {
    guard !box.isEmpty, shape.pen == nil else { return }
    let probe = Point(Double(box.left) + 0.5, Double(box.top) + 0.5)
    var winding = 0
    for line in bandLines where line.top.y <= probe.y && probe.y < line.bottom.y && line.x(at: probe.y) < probe.x {
      winding += line.winding
    }
    if shape.fills(winding: winding) != shape.isInverted { patches.append(CoverageMask.Patch(box: box, isSolid: true)) }
  }
}

extension Cubic {
  fileprivate func liesBeside(_ box: PixelRect) -> Bool {
    max(max(start.x, control1.x), max(control2.x, end.x)) <= Double(box.left)
      || min(min(start.x, control1.x), min(control2.x, end.x)) >= Double(box.right)
  }
}
