/// The resistance of content that is dragged past its end, as in UIScrollView.
public struct RubberBand: Hashable, Sendable {
  /// An extent of zero is a hard stop, and must not be divided by.
  private static let leastExtent: Double = 1e-9

  /// Beyond this share of its extent, a band is so stiff that content caught there would seem stuck.
  private static let farthestCatch: Double = 0.75

  private let extent: Double
  private let gain: Double

  /// Creates a band that never lets the content move as far as `extent`, which is typically the viewport's length.
  ///
  /// The extent can be in pixels, rows or any other unit, as long as the distances are in the same unit.
  public init(extent: Double) {
    self.init(extent: extent, reaching: 0)
  }

  /// Creates a band that lets the content move `reach` pixels, as to a refresh trigger. The band is loosened, if
  /// necessary, until a drag over 60% of `extent` moves the content that far.
  package init(extent: Double, reaching reach: Double) {
    self.extent = max(extent, Self.leastExtent)
    gain = max(reach / (0.248 * self.extent), 1)
  }

  /// How far the content moves for a drag of `distance`: (1 − 1/(0.55·d/H + 1))·H, with the drag's sign.
  public func offset(for distance: Double) -> Double {
    gain * 0.55 * distance / resistance(distance)
  }

  /// The content's speed as a fraction of the pointer's speed, after a drag of `distance`.
  public func slope(at distance: Double) -> Double {
    gain * 0.55 / (resistance(distance) * resistance(distance))
  }

  /// Applies the band to a dragged `position`. A position within `range` is unchanged, and any excess beyond the range
  /// is reduced by ``offset(for:)``.
  public func limit(_ position: Double, to range: ClosedRange<Double>) -> Double {
    let inside = position.clamped(to: range)
    return inside + offset(for: position - inside)
  }

  /// The dragged position that ``limit(_:to:)`` turns into `value`. Start a drag from it, so that content which is
  /// caught beyond an end holds still under the hand.
  ///
  /// A spring can carry content farther than any drag could, so the excess counts only up to 75% of the extent.
  public func position(showing value: Double, beyond range: ClosedRange<Double>) -> Double {
    let inside = value.clamped(to: range)
    let share = ((value - inside) / (gain * extent)).clamped(to: -Self.farthestCatch...Self.farthestCatch)
    return inside + extent * share / (0.55 * (1 - abs(share)))
  }

  /// The content's speed as a fraction of the pointer's speed, under ``limit(_:to:)``. Multiply a drag's velocity by
  /// this to get the content's velocity at the release.
  public func slope(at position: Double, beyond range: ClosedRange<Double>) -> Double {
    range.contains(position) ? 1 : slope(at: position - position.clamped(to: range))
  }

  private func resistance(_ distance: Double) -> Double { 0.55 * abs(distance) / extent + 1 }
}
