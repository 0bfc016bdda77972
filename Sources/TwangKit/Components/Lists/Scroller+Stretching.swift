/// Android 12's stretch, with its figures.
extension Scroller {
  static let stretchRebound = Spring(response: 0.255, dampingRatio: 0.98)
  /// A fling that hits the end stretches the content as a pull this many times as fast would.
  static let stretchImpactGain: Double = 13
  private static let stretchIntensity: Double = 0.016
  private static let stretchCells: Int = 24

  var isStretching: Bool { overscroll == .stretch && !isDriven }
  /// The offset at which the content is drawn.
  var shownOffset: Double { isStretching && geometry.isKnown ? motion.value.clamped(to: range) + pendingShift : offset }

  /// The warp for content that is being stretched, or else `nil`. Apply it to the viewport, whose size is `size`, and clip
  /// the result. ``List``, ``LazyItems`` and ``ScrollView`` do that themselves.
  public func stretch(in size: Size) -> Warp? {
    let length = size[axis]
    let pull = isStretching ? (motion.value - motion.value.clamped(to: range)) / length : 0
    guard pull != 0, pull.isFinite, !moment.appearance.reducedMotion else { return nil }
    let share = min(abs(pull), 1)
    let amount = Self.stretchIntensity * (share + 1 - exp(-share * exp(1) / 0.33))
    let (columns, rows) = axis == .vertical ? (1, Self.stretchCells) : (Self.stretchCells, 1)
    return Warp(over: visibleArea(in: size), columns: columns, rows: rows) { point in
      // Android's formula says which content each row shows. This is its inverse. Both count from the pulled edge.
      let source = pull < 0 ? point[axis] / length : 1 - point[axis] / length
      let rest = 1 / (1 + amount) - source
      let shown = 1 - rest * (1 + 0.3 * amount) / (1 - 0.7 * amount * rest)
      var place = point
      place[axis] = length * (pull < 0 ? shown : 1 - shown)
      return Warp.Vertex(place)
    }
  }
}

extension Members {
  /// Lists the content of a scrolling part, clipped to its viewport and stretched as the scroller asks.
  mutating func viewport(of scroller: Scroller, describedAs element: Element, _ content: (inout Members) -> Void) {
    group(placed: Placement(clip: .rect(scroller.visibleArea(in: bounds.size))), describedAs: element) { members in
      guard let warp = scroller.stretch(in: members.bounds.size) else {
        content(&members)
        return
      }
      members.group(placed: Placement(warp: warp), content)
    }
  }
}
