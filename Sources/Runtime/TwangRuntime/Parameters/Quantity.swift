import TwangStrings

/// A number as a person writes it, with or without a unit.
enum Quantity {
  /// Groups of units that convert into each other. Each value is the unit's size in the group's smallest unit.
  private static let families: [[String: Double]] = [
    ["ms": 1, "msec": 1, "milliseconds": 1, "s": 1000, "sec": 1000, "secs": 1000, "second": 1000, "seconds": 1000],
    ["px": 1, "pixel": 1, "pixels": 1],
    ["%": 1, "": 100],
  ]

  /// Parses `text` and converts it to `unit`. A number without a unit is taken to be in `unit`.
  static func read(_ text: String, as name: String, unit: String, in range: ClosedRange<Double>) throws(Problem)
    -> Double
  {
    guard let (digits, given) = split(text, preferring: unit.lowercased()) else {
      return try Double(reading: text, as: name, in: range)
    }
    let sizes = families.first { $0[given] != nil && $0[unit.lowercased()] != nil } ?? [unit.lowercased(): 1]
    guard let from = sizes[given], let to = sizes[unit.lowercased()] else {
      throw .misuse("\(name) must be a number \(unit.isEmpty ? "without a unit" : "in \(unit)"), not \(text.quoted)")
    }
    let written = try Double(reading: digits, as: name, in: -Double.infinity...Double.infinity)
    // Rounding makes 0.35 s exactly 350 ms.
    let number = from == to ? written : (written * from / to * 1e9).rounded() / 1e9
    guard number.isFinite, range.contains(number) else {
      let limits = "\(range.lowerBound.exact) to \(range.upperBound.exact) \(unit)".trimmed
      throw .misuse("\(name) must be from \(limits), not \(text.quoted)")
    }
    return number
  }

  /// The number and its unit in lower case; `nil` if the text does not have both.
  private static func split(_ text: String, preferring unit: String) -> (digits: String, unit: String)? {
    let word = text.lowercased()
    // The declared unit may have digits of its own.
    if !unit.isEmpty, word.hasSuffix(unit), Double(word.dropLast(unit.count).trimmed) != nil {
      return (word.dropLast(unit.count).trimmed, unit)
    }
    guard let last = word.lastIndex(where: { $0.isNumber || $0 == "." }), last < word.index(before: word.endIndex)
    else { return nil }
    return (word[...last].trimmed, word[last...].dropFirst().trimmed)
  }
}
