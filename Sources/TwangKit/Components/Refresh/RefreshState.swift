/// The state of a pull to refresh at one moment. A ``RefreshHeader`` draws from this state alone.
public struct RefreshState: Sendable {
  /// How far the header is open.
  public struct Pull: Hashable, Sendable {
    /// The distance from the bar to the list, in pixels.
    public let distance: Double
    /// The part of ``distance`` beyond the list's resting position. The two are equal except during a refresh.
    public let stretch: Double
  }

  /// A refresh that is under way.
  public struct Refresh: Hashable, Sendable {
    /// The pull at the release.
    public let pull: Pull
    /// How fast the pull was growing at the release, in pixels a second.
    public let velocity: Double
    /// Seconds since the release.
    public let elapsed: Double
    /// Seconds since the outro began, or `nil` while loading.
    public let sinceEnd: Double?
  }

  struct Release: Sendable {
    let time: Double
    let pull: Pull
    let velocity: Double
    let turns: Double
    var isSpinning: Bool = true
    var endTime: Double?
    /// The time and the pull at which the scripted rebound was interrupted, if it was.
    var interruption: (time: Double, pull: Pull)?
  }

  /// How far the header is open below the bar, and how much of that distance is stretch.
  public let pull: Pull
  /// How near the pull is to its trigger, from 0 to 1. It stays at 1 during a refresh.
  public let progress: Double
  /// The angle for a spinner, in turns. Pulling past the trigger winds it up. During a refresh it grows by one turn a
  /// second.
  public let turns: Double
  /// The pointer's x during a pull, and afterwards its x at the release.
  public let apex: Double

  let release: Release?
  let style: RefreshStyle
  let time: Double
  let reducedMotion: Bool
  var title: String = ""
  var hint: String = ""

  /// The refresh that is under way, from the release until the header has closed.
  public var refresh: Refresh? {
    release.map { release in
      Refresh(
        pull: release.pull, velocity: release.velocity, elapsed: time - release.time,
        sinceEnd: release.endTime.map { time - $0 })
    }
  }

  /// Draws the title and the hint in the bar, in colours that are legible on `background`.
  public func drawTitle(on background: Color, in canvas: inout Canvas) {
    TopBar.drawLabels(title: title, hint: hint, on: background, in: &canvas)
  }

  /// Computes one dimension of the header, such as its height, so that it never jumps between the pull and the rebound.
  ///
  /// `held` gives the value for a pull, and `rebound` gives the value after a release. If the list is grabbed during
  /// the rebound, the result returns to `held`, and the difference fades out over 0.25 s. With reduced motion, a plain
  /// ease replaces `rebound`.
  public func measure(held: (Pull) -> Double, rebound: (Refresh) -> Double) -> Double {
    guard let release else { return held(pull) }
    func scripted(at time: Double) -> Double {
      let elapsed = time - release.time
      if reducedMotion {
        let progress = Curve.easeOut.value(at: elapsed.progress(from: 0, to: style.settle))
        return held(release.pull).mixed(with: held(Pull(distance: style.hold, stretch: 0)), by: progress)
      }
      return rebound(
        Refresh(pull: release.pull, velocity: release.velocity, elapsed: elapsed, sinceEnd: nil))
    }
    guard let caught = release.interruption else { return scripted(at: time) }
    let since = time - caught.time
    guard since < Spring.handover.settlingTime else { return held(pull) }
    return held(pull) + Spring.handover.displacement(from: scripted(at: caught.time) - held(caught.pull), after: since)
  }
}
