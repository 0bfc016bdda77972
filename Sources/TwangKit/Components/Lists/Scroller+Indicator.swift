/// The scroll indicator, which shows while the content moves and then fades. A paging scroller has none.
extension Scroller {
  private static let indicatorDelay: Double = 0.3
  private static let indicatorFade: Double = 0.25

  var indicatorOpacity: Double {
    guard !isPaging else { return 0 }
    let fadeStart = indicatorShownUntil + Self.indicatorDelay
    guard fadeStart.isFinite else { return fadeStart > 0 ? 1 : 0 }
    return 1 - moment.time.progress(from: fadeStart, to: fadeStart + Self.indicatorFade)
  }

  /// Draws the scroll indicator along the right side of `frame`, or along its bottom for a horizontal scroller.
  public func drawIndicator(within frame: Rect, in canvas: inout Canvas) {
    if geometry.hasBadNumbers { canvas.noteBadGeometry() }
    let opacity = keepsIndicator ? 1 : indicatorOpacity
    guard end > 0, opacity > 0 else { return }
    let track = frame.size[axis] - 8
    let overshoot = abs(offset - offset.clamped(to: range))
    let length = max(max(track * viewport / self.length, 32) - overshoot, 8)
    var corner = Point(frame.maxX - 6, frame.maxY - 6)
    corner[axis] = frame.origin[axis] + 4 + (track - length) * offset.progress(from: 0, to: end)
    let thumb = Path(Rect(axis == .vertical ? Size(3, length) : Size(length, 3)), cornerRadius: 1.5)
    canvas.pixelAligned(at: corner) { $0.fill(thumb, $0.palette.shade.opacity(0.35 * opacity)) }
  }
}
