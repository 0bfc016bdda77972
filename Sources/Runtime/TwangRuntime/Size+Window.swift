import TwangKit
import TwangStrings

extension Size {
  /// Reads `WxH`.
  package init(reading text: String) throws(Problem) {
    let parts = text.lowercased().split(omittingEmptySubsequences: false) { $0 == "x" || $0 == "×" }.map {
      Int($0.trimmed)
    }
    guard parts.count == 2, let width = parts[0], let height = parts[1] else {
      throw .misuse("a size is two whole numbers like 420x760, not \(text.quoted)")
    }
    self.init(Double(width), Double(height))
    guard self == withinWindowLimits else {
      throw .misuse("the size must be from \(Size.smallestWindow.text) to \(Size.largestWindow.text), not \(self.text)")
    }
  }

  /// The nearest size that a window can ask for.
  package func forWindow() throws(Problem) -> Size {
    guard width.isFinite, height.isFinite else { throw Problem("the window's size must be finite") }
    return Size(width.rounded(), height.rounded()).withinWindowLimits
  }

  package var text: String { "\(width.exact)x\(height.exact)" }

  package var withinWindowLimits: Size {
    Size(
      width.clamped(to: Size.smallestWindow.width...Size.largestWindow.width),
      height.clamped(to: Size.smallestWindow.height...Size.largestWindow.height))
  }
}
