import TwangStrings

/// Prints a Markdown table row by row.
struct Table {
  init(_ headings: String...) {
    print(
      "\n| " + headings.joined(separator: " | ") + " |\n|" + String(repeating: "---|", count: headings.count))
  }

  func row(_ name: String, _ figures: [Double], decimals: Int) {
    print("| \(name) | " + figures.map { $0.fixed(decimals) }.joined(separator: " | ") + " |")
  }
}

extension [Double] {
  func percentile(_ percent: Int) -> Double { sorted()[Swift.min(count * percent / 100, count - 1)] }
}
