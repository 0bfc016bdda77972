import TwangMessages
import TwangSystem

/// Prints a Markdown table row by row.
struct Table {
  init(_ headings: String...) {
    Console.result(
      "\n| " + headings.joined(separator: " | ") + " |\n|" + String(repeating: "---|", count: headings.count))
  }

  func row(_ name: String, _ figures: [Double], decimals: Int) {
    Console.result("| \(name) | " + figures.map { $0.fixed(decimals) }.joined(separator: " | ") + " |")
  }
}

extension [Double] {
  func percentile(_ percent: Int) -> Double { sorted()[Swift.min(count * percent / 100, count - 1)] }
}
