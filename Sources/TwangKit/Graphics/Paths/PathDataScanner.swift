/// The position and the cause of a syntax error in SVG path data.
package struct PathDataFlaw: Error, Hashable, Sendable, CustomStringConvertible {
  enum Cause: String {
    case noMove = "it must start with M or m"
    case noCommand = "expected a command letter"
    case noNumber = "expected a number"
    case noFlag = "expected an arc's flag, 0 or 1"
    case hugeNumber = "a number is past the limit of 1e15"
  }

  let cause: Cause
  /// Counted from 1.
  let position: Int

  package var description: String { "bad SVG path data at character \(position): \(cause.rawValue)" }
}

/// Takes SVG path data apart into letters, numbers and flags.
struct PathDataScanner {
  private static let largestNumber: Double = 1e15

  private let bytes: [UInt8]
  private var index: Int = 0

  init(_ data: String) {
    bytes = Array(data.utf8)
    skipSpace()
  }

  var isAtEnd: Bool { index == bytes.count }
  var isAtNumber: Bool { isAt("+-.") || isAtDigit }

  func flaw(_ cause: PathDataFlaw.Cause) -> PathDataFlaw { PathDataFlaw(cause: cause, position: index + 1) }

  /// Takes the next character if it is one of `letters`.
  mutating func letter(among letters: String) -> Character? {
    guard isAt(letters) else { return nil }
    let letter = Character(Unicode.Scalar(bytes[index]))
    index += 1
    skipSpace()
    return letter
  }

  mutating func point() throws(PathDataFlaw) -> Point { Point(try number(), try number()) }

  /// Reads a number. It ends at the first character that cannot continue it, so `1.5.5-2` is three numbers.
  mutating func number() throws(PathDataFlaw) -> Double {
    let start = index
    let missing = flaw(.noNumber)
    let huge = flaw(.hugeNumber)
    skip("+-")
    skipDigits()
    if skip(".") { skipDigits() }
    if skip("eE") {
      skip("+-")
      skipDigits()
    }
    guard let number = Double(String(decoding: bytes[start..<index], as: UTF8.self)) else { throw missing }
    guard abs(number) <= Self.largestNumber else { throw huge }
    skipSeparator()
    return number
  }

  /// A flag is one digit, and needs no space after it.
  mutating func flag() throws(PathDataFlaw) -> Bool {
    let isSet = isAt("1")
    guard skip("01") else { throw flaw(.noFlag) }
    skipSeparator()
    return isSet
  }

  private var isAtDigit: Bool { isAt("0123456789") }

  private func isAt(_ characters: String) -> Bool { !isAtEnd && characters.utf8.contains(bytes[index]) }

  @discardableResult
  private mutating func skip(_ characters: String) -> Bool {
    guard isAt(characters) else { return false }
    index += 1
    return true
  }

  private mutating func skipDigits() {
    while isAtDigit { index += 1 }
  }

  private mutating func skipSpace() {
    while isAt(" \t\n\r\u{C}") { index += 1 }
  }

  private mutating func skipSeparator() {
    skipSpace()
    if skip(",") { skipSpace() }
  }
}
