import TwangKit

/// Turns the pointer's and the touchpad's inputs into well-formed drags and taps, whatever order they come in.
package struct InputRouter {
  private var pan: PanRecognizer?
  private var isScrolling: Bool = false
  private(set) var pointer: Point?

  package init() {}

  /// Where the hand is while it drags.
  package var finger: Point? { pan?.drag.location }

  package mutating func events(for input: Input, at time: Double, in size: Size) -> [Event] {
    switch input {
    case .down(let point):
      pointer = point
      return cancel() + begin(at: point, time: time, scrolling: false)
    case .move(let point):
      pointer = point
      return isScrolling ? [] : move(to: point, time: time)
    case .up: return isScrolling ? [] : release(time: time)
    case .scroll(let distance):
      guard pan == nil || isScrolling else { return [] }
      let opening = pan == nil ? begin(at: pointer ?? size.center, time: time, scrolling: true) : []
      return opening + move(to: (finger ?? .zero) - distance, time: time)
    case .scrollEnd: return isScrolling ? release(time: time) : []
    case .cancel: return cancel()
    default: return []
    }
  }

  private mutating func begin(at point: Point, time: Double, scrolling: Bool) -> [Event] {
    pan = PanRecognizer(pressAt: point, time: time)
    isScrolling = scrolling
    return step
  }

  private mutating func move(to point: Point, time: Double) -> [Event] {
    pan?.move(to: point, time: time)
    return step
  }

  private mutating func release(time: Double) -> [Event] {
    pan?.release(time: time)
    defer { forgetDrag() }
    guard let drag = pan?.drag, !isScrolling, let point = TapRecognizer.tap(endedBy: drag) else { return step }
    return step + [.tap(point)]
  }

  private mutating func cancel() -> [Event] {
    pan?.cancel()
    defer { forgetDrag() }
    return step
  }

  private mutating func forgetDrag() {
    pan = nil
    isScrolling = false
  }

  private var step: [Event] { pan.map { [.drag($0.drag)] } ?? [] }
}
