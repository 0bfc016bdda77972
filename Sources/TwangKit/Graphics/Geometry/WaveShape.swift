/// The proportions of a ``Wave``. Run an effect with `--points` to see the control points that they place.
///
///                      crest
///             shoulder ╭─╮
///         foot ───────╯   ╰───────
///     ├──────────── spread ────────────┤
public struct WaveShape: Hashable, Sendable {
  /// The share of the edge that the wave covers. Try 0.4 for a narrow wave.
  public var spread: Double
  /// Where a flank starts to rise, as a share of the way from the wave's end to its peak.
  public var foot: Double
  /// Where a flank is steepest, as a share of the same way.
  public var shoulder: Double
  /// The height of the shoulder, as a share of the wave's height.
  public var shoulderHeight: Double
  /// The height of the control point above the peak, as a share of the wave's height.
  public var crest: Double
  /// How far the wave's end slides past the window as the peak nears it, as a share of the peak's way from the middle.
  public var lean: Double

  /// Creates a shape. The defaults are those of DGElasticPullToRefresh.
  public init(
    spread: Double = 1, foot: Double = 0.44, shoulder: Double = 0.71, shoulderHeight: Double = 0.64,
    crest: Double = 1.36, lean: Double = 0.28
  ) {
    self.spread = spread
    self.foot = foot
    self.shoulder = shoulder
    self.shoulderHeight = shoulderHeight
    self.crest = crest
    self.lean = lean
  }
}
