import TwangKit
import TwangStrings

/// A spring as the straight lines of CSS's `linear()`, over its settling time.
enum LinearEasing {
  /// The largest error of a line segment, as a fraction of the distance travelled.
  private static let tolerance: Double = 0.002

  static func text(for spring: Spring) -> String {
    // The samples must be dense enough to resolve both an oscillation and the quick start of an overdamped spring.
    let count = Int((spring.settlingTime * spring.frequency * 40).clamped(to: 400...100_000))
    let values = (0...count).map {
      1 - spring.displacement(from: 1, after: spring.settlingTime * Double($0) / Double(count))
    }
    let inner = corners(of: values, from: 0, to: count).map { index in
      "\(values[index].fixed(3)) \((100 * Double(index) / Double(count)).brief)%"
    }
    return "linear(" + (["0"] + inner + ["1"]).joined(separator: ", ") + ")"
  }

  /// The indices between `first` and `last` at which the polyline must bend to stay within `tolerance`.
  private static func corners(of values: [Double], from first: Int, to last: Int) -> [Int] {
    func error(at index: Int) -> Double {
      abs(values[index] - values[first].mixed(with: values[last], by: Double(index - first) / Double(last - first)))
    }
    guard let worst = (first + 1..<last).max(by: { error(at: $0) < error(at: $1) }), error(at: worst) > tolerance else {
      return []
    }
    return corners(of: values, from: first, to: worst) + [worst] + corners(of: values, from: worst, to: last)
  }
}
