import TwangKit
import TwangStrings

/// The part of a line that has not been read yet.
struct Words {
  private var scalars: Substring.UnicodeScalarView

  init(_ line: String) {
    scalars = line[...].unicodeScalars
  }

  /// The text between single or double quotes, or all of it if it has none.
  static func unquoting(_ text: String) -> String {
    if text.count > 1, text.first == "'", text.last == "'" { return String(text.dropFirst().dropLast()) }
    var words = Words(text)
    guard let literal = try? words.literal(), words.isEmpty else { return text }
    return literal
  }

  var isEmpty: Bool { scalars.isEmpty }

  /// The next word, or an empty one at the end of the line.
  mutating func next() -> String {
    let word = scalars.prefix { !$0.properties.isWhitespace }
    scalars = scalars[word.endIndex...].drop(while: \.properties.isWhitespace)
    return String(word)
  }

  mutating func rest() -> String {
    defer { scalars = scalars[scalars.endIndex...] }
    return String(scalars)
  }

  mutating func point(for verb: String) throws(Problem) -> Point {
    let x = next()
    let y = next()
    guard !y.isEmpty else { throw Problem("'\(verb)' needs two numbers, x and y, with a space between them") }
    let range = Input.coordinates
    return Point(try Double(reading: x, as: "x", in: range), try Double(reading: y, as: "y", in: range))
  }

  mutating func bytes(in range: ClosedRange<Int>) throws(Problem) -> Int {
    let word = next()
    guard let count = Int(word), range.contains(count) else {
      throw Problem(
        "expected a whole number of bytes from \(range.lowerBound) to \(range.upperBound), not \(word.quoted)")
    }
    return count
  }

  mutating func byteRange() throws(Problem) -> Range<Int> {
    let start = try bytes(in: 0...Input.longestText)
    return start..<(try bytes(in: start...Input.longestText))
  }

  /// Text in double quotes, with `\"`, `\\` and `\uXXXX` escapes.
  mutating func literal() throws(Problem) -> String {
    guard scalars.popFirst() == "\"" else { throw Problem("expected text in double quotes") }
    var text = String.UnicodeScalarView()
    while let scalar = scalars.popFirst() {
      if scalar == "\"" {
        scalars = scalars.drop(while: \.properties.isWhitespace)
        return String(text)
      }
      text.append(scalar == "\\" ? try escaped() : scalar)
    }
    throw Problem("the closing quote is missing")
  }

  private mutating func escaped() throws(Problem) -> Unicode.Scalar {
    let kind = scalars.popFirst()
    if let kind, kind == "\"" || kind == "\\" { return kind }
    let digits = String(scalars.prefix(4))
    guard kind == "u", digits.utf8.count == 4, let scalar = UInt32(digits, radix: 16).flatMap(Unicode.Scalar.init)
    else {
      throw Problem(#"a backslash must start \", \\ or \uXXXX"#)
    }
    scalars = scalars.dropFirst(4)
    return scalar
  }
}
