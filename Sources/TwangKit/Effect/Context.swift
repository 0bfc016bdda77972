/// The circumstances of an event, and the way to ask the host for something.
public struct Context: Sendable {
  /// The time of the event, in seconds.
  public internal(set) var time: Double
  /// The effect's size.
  public let size: Size
  /// Whether the user asked for no overshoot and no ornament. The kit's motions see to that by themselves.
  public let reducedMotion: Bool
  /// Each request, with how long the animation runs before the user sees it begin.
  package internal(set) var requests: [(request: Request, lead: Double)] = []

  package init(time: Double, size: Size, reducedMotion: Bool) {
    self.time = time
    self.size = size
    self.reducedMotion = reducedMotion
  }

  /// Asks the host for something.
  public mutating func request(_ request: Request) {
    requests.append((request, 0))
  }

  /// The same circumstances at another time, to start a motion exactly when an earlier one ends.
  func at(_ time: Double) -> Context {
    Context(time: time, size: size, reducedMotion: reducedMotion)
  }

  static var initial: Context { Context(time: 0, size: .defaultWindow, reducedMotion: false) }
}
