/// A band along one edge of the window, pulled out to a rounded peak. Seven control points define its curve.
public struct Wave: Hashable, Sendable {
  /// The band's thickness away from the peak.
  public var base: Double
  /// How far the peak stands out from the band; negative for a dent.
  public var height: Double
  /// Where the peak is along the edge.
  public var apex: Double

  /// Creates a wave.
  public init(base: Double, height: Double, apex: Double) {
    self.base = base
    self.height = height
    self.apex = apex
  }

  /// The filled shape between `edge` and the wave.
  public func path(on edge: Edge, of size: Size, shape: WaveShape = WaveShape()) -> Path {
    let points = Points(self, edge, size, shape)
    var path = Path()
    path.move(to: points.place(0, 0))
    path.line(to: points.place(0, base))
    if points.low > 0 { path.line(to: points.l3) }
    path.curve(to: points.l1, points.l3, points.l2)
    path.curve(to: points.r1, points.c, points.r1)
    path.curve(to: points.r3, points.r1, points.r2)
    if points.high < points.span { path.line(to: points.place(points.span, base)) }
    path.line(to: points.place(points.span, 0))
    path.close()
    return path
  }

  /// Marks the seven control points, for `--points`.
  public func mark(on edge: Edge, shape: WaveShape = WaveShape(), in canvas: inout Canvas) {
    guard canvas.showsPoints else { return }
    let points = Points(self, edge, canvas.size, shape)
    let all = [points.l3, points.l2, points.l1, points.c, points.r1, points.r2, points.r3]
    for (point, label) in zip(all, ["L3", "L2", "L1", "C", "R1", "R2", "R3"]) { canvas.mark(point, label) }
  }

  private struct Points {
    let wave: Wave
    let edge: Edge
    let size: Size
    let shape: WaveShape
    let span: Double
    let peak: Double
    let low: Double
    let high: Double

    init(_ wave: Wave, _ edge: Edge, _ size: Size, _ shape: WaveShape) {
      self.shape = shape
      self.wave = wave
      self.edge = edge
      self.size = size
      span = edge == .top || edge == .bottom ? size.width : size.height
      peak = wave.apex.clamped(to: 0...max(0, span))
      // The far end slides outward as the peak leaves the middle, which keeps both flanks gentle.
      let lean = shape.lean * (peak - span / 2)
      low = min(lean, 0).mixed(with: peak, by: 1 - shape.spread)
      high = max(span + lean, span).mixed(with: peak, by: 1 - shape.spread)
    }

    var l3: Point { place(low, wave.base) }
    var l2: Point { place(low.mixed(with: peak, by: shape.foot), wave.base) }
    var l1: Point { place(low.mixed(with: peak, by: shape.shoulder), shoulderHeight) }
    var c: Point { place(peak, wave.base + shape.crest * wave.height) }
    var r1: Point { place(high.mixed(with: peak, by: shape.shoulder), shoulderHeight) }
    var r2: Point { place(high.mixed(with: peak, by: shape.foot), wave.base) }
    /// A side wave never passes the window's bottom edge, as in FlowingMenu.
    var r3: Point { place(edge == .left || edge == .right ? min(high, span) : high, wave.base) }

    private var shoulderHeight: Double { wave.base + shape.shoulderHeight * wave.height }

    /// Converts a distance along the edge and a distance away from the edge to a point in the window.
    func place(_ along: Double, _ away: Double) -> Point {
      switch edge {
      case .top: Point(along, away)
      case .bottom: Point(along, size.height - away)
      case .left: Point(away, along)
      case .right: Point(size.width - away, along)
      }
    }
  }
}
