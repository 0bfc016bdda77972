import TwangKit

/// What a window needs in order to show a ``PartHost`` or an ``EffectHost``. Times are seconds since the host started.
package protocol Host {
  /// What the content sends to the application: reports and requests.
  associatedtype Output

  var isAtRest: Bool { get }
  /// Whether nothing moves, apart from loops.
  var isSettled: Bool { get }
  /// What the content needs from a window that shows nothing else.
  var windowRequests: HostRequests { get }

  mutating func apply(_ input: Input, at time: Double)
  mutating func apply(_ command: HostCommand, at time: Double)
  mutating func advance(to time: Double)
  /// Whether frames are needed after the one for `handTime`, to show a drag or a pinch between its samples.
  func isHandMoving(at handTime: Double) -> Bool
  /// Draws the content with the hand where it is estimated to be at `handTime`.
  func draw(in canvas: inout Canvas, handTime: Double)
  /// Removes and returns the output since the last call, or `nil` if there is none.
  mutating func takeOutput() -> Output?
}

extension PartHost: Host {
  package var windowRequests: HostRequests { hostRequests }

  package mutating func takeOutput() -> Outbox? {
    let outbox = takeOutbox()
    return outbox.isEmpty ? nil : outbox
  }
}

extension EffectHost: Host {
  package var windowRequests: HostRequests {
    var requests = hostRequests
    requests.wakeTime = wakeTime
    requests.grabArea = Rect(options.size)
    return requests
  }

  package mutating func takeOutput() -> [Request]? {
    let requests = takeRequests()
    return requests.isEmpty ? nil : requests
  }
}
