import TwangKit

extension Tasks {
  /// Adds a task, marks one as done, deletes and restores one, and moves one.
  public static func demo(in size: Size) -> [DemoStep] {
    func swipe(from start: Double, to end: Double, y: Double) -> [DemoStep] {
      [.press(Point(size.width * start, y)), .glide(to: Point(size.width * end, y), seconds: 0.8)]
    }
    let pause = DemoStep.wait(seconds: 0.8)
    let undo = Point(size.width / 2 + min(size.width / 2 - 12, 220) - 40, size.height - 36)
    var steps: [DemoStep] = [.key("n"), pause]
    steps += swipe(from: 0.15, to: 0.9, y: 190) + [.poster, .release, pause]
    steps += swipe(from: 0.9, to: 0.15, y: 246) + [.release, pause, .tap(undo), pause]
    steps += [.longPress(Point(size.width / 2, 134)), .glide(to: Point(size.width / 2, 320), seconds: 0.9), .release]
    return steps
  }
}
