import TwangKit
import TwangStrings

/// A spring as the straight lines of CSS's `linear()`, over its settling time.
enum LinearEasing {
  /// How far a line may stray, as a share of the whole way.
  private static let tolerance: Double = 0.002

  static func text(for spring: Spring) -> String {
    // The samples must be close against the swing, and against the quick start of a creeping spring.
    let count = Int((spring.settlingTime * spring.frequency * 40).clamped(to: 400...100_000))
    let values = (0...count).map {
      1 - spring.displacement(from: 1, after: spring.settlingTime * Double($0) / Double(count))
    }
    let inner = corners(of: values, from: 0, to: count).map { index in
      "\(values[index].fixed(3)) \((100 * Double(index) / Double(count)).brief)%"
    }
    return "linear(" + (["0"] + inner + ["1"]).joined(separator: ", ") + ")"
  }

  /// The indices between two others at which the line must bend.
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
