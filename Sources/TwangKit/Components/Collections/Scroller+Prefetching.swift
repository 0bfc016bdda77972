/// What a collection needs of its scroller to have only the parts that can be seen.
extension Scroller {
  private static let prefetchStep: Double = 1 / 120
  /// What content may move beyond the places that are sampled, where it turns round.
  private static let prefetchMargin: Double = 16

  /// What of the content a viewport of `height` shows until a time by which it has scrolled by as much, or with
  /// `nil` until the next event.
  func prefetchRange(height: Double) -> (span: ClosedRange<Double>, until: Double?) {
    var tops = (least: -contentTop, most: -contentTop)
    var ahead = self
    var until: Double?
    while ahead.isScrolling, until == nil {
      ahead.advance(to: ahead.moment.time + Self.prefetchStep)
      tops = (min(tops.least, -ahead.contentTop), max(tops.most, -ahead.contentTop))
      if tops.most - tops.least > height || ahead.moment.time > moment.time + 1 { until = ahead.moment.time }
    }
    let margin = isScrolling ? Self.prefetchMargin : 0
    return (tops.least - max(overhang, 0) - margin...tops.most + height + margin, until)
  }

  /// Leaves out all but the end of a long glide, whose middle nobody could see.
  mutating func skipFarWay() {
    let longest = 3 * max(viewport, 1)
    let target = motion.target
    guard case .spring(let spring) = motion.timing, abs(offset - target) > longest else { return }
    motion.jump(to: target + Double(signOf: offset - target, magnitudeOf: longest / 2))
    motion.spring(to: target, by: spring, in: moment.context)
  }
}
