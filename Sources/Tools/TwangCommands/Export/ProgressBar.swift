import TwangStrings
import TwangSystem

/// A line of progress on standard error, if that is a terminal.
final class ProgressBar {
  private static let width: Int = 30

  private let total: Int
  private let isShown: Bool = Console.showsProgress
  private var done: Int = 0

  init(total: Int) {
    self.total = max(total, 1)
  }

  func step() {
    done += 1
    let percent = 100 * done / total
    guard isShown, done == 1 || percent != 100 * (done - 1) / total else { return }
    Console.raw(
      "\r[\(String(repeating: "#", count: Self.width * done / total).padded(to: Self.width, with: "-"))] \(percent)%")
  }

  func clear() {
    if isShown { Console.raw("\r\u{1B}[K") }
  }
}
