/// How a pull to refresh stands at one moment. A ``RefreshHeader`` is drawn from this alone.
public struct RefreshState: Sendable {
  /// How far the header is open.
  public struct Pull: Hashable, Sendable {
    /// The distance from the bar to the list.
    public let distance: Double
    /// The part of it beyond where the list would rest: all of it, except during a refresh.
    public let stretch: Double
  }

  /// A refresh that is under way.
  public struct Refresh: Hashable, Sendable {
    /// The pull at the release.
    public let pull: Pull
    /// How fast the pull was growing at the release.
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
    var signalWatcher: (time: Double, pull: Pull)?
  }

  /// How far the header is open below the bar, and how much of that is the hand's doing.
  public let pull: Pull
  /// How near the pull is to its trigger, from 0 to 1. It stays at 1 during a refresh.
  public let progress: Double
  /// A spinner's angle in turns: wound up by a pull past the trigger, then turning once a second.
  public let turns: Double
  /// The x of the hand, or of where it let go.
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

  /// Draws the title and the hint in the bar, to be read on `background`.
  public func drawTitle(on background: Color, in canvas: inout Canvas) {
    TopBar.drawLabels(title: title, hint: hint, on: background, in: &canvas)
  }

  /// One measure of the header, such as its height, joined up so that it never jumps.
  ///
  /// It is `held` of the pull, except after a release, when it is `rebound`. If the list is caught during the rebound,
  /// the difference between the two fades in a quarter of a second. With reduced motion the rebound is a plain ease.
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
    guard let caught = release.signalWatcher else { return scripted(at: time) }
    let since = time - caught.time
    guard since < Spring.handover.settlingTime else { return held(pull) }
    return held(pull) + Spring.handover.displacement(from: scripted(at: caught.time) - held(caught.pull), after: since)
  }
}
