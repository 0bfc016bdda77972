import CGLib
import TwangGLib

/// Normalises text so that letter case and accents make no difference to a search.
package struct Folding {
  private var known: [Unicode.Scalar: [UInt8]] = [:]

  package init() {}

  static func fold(ascii byte: UInt8) -> UInt8 {
    byte &- UInt8(ascii: "A") < 26 ? byte | 0x20 : byte
  }

  package mutating func fold(_ text: String) -> [UInt8] {
    var folded: [UInt8] = []
    fold(text, into: &folded)
    return folded
  }

  mutating func fold(_ text: String, into folded: inout [UInt8]) {
    for scalar in text.unicodeScalars {
      if scalar.isASCII {
        folded.append(Self.fold(ascii: UInt8(scalar.value)))
      } else if let spelling = known[scalar] {
        folded += spelling
      } else {
        let spelling = Self.spelling(of: scalar)
        known[scalar] = spelling
        folded += spelling
      }
    }
  }

  private static func spelling(of scalar: Unicode.Scalar) -> [UInt8] {
    // Turkish has this as the small I, and everyone else types i for it.
    guard scalar != "ı" else { return [UInt8(ascii: "i")] }
    let parts = String(given: g_utf8_normalize(String(scalar), -1, G_NORMALIZE_NFKD)) ?? ""
    let letters = String(given: g_utf8_casefold(parts, -1)) ?? ""
    return letters.unicodeScalars.filter { !isAccent($0) }.flatMap { letter in
      // Letters such as ø and ł have no accent to take off.
      let plain = (0xC0..<0x250).contains(letter.value) ? String(given: g_str_to_ascii(String(letter), "C")) : nil
      return (plain == "?" ? nil : plain)?.utf8.map(fold(ascii:)) ?? Array(letter.utf8)
    }
  }

  /// Combining classes 2 to 9 are not accents: they form different letters, as in kana and the Indic scripts.
  private static func isAccent(_ scalar: Unicode.Scalar) -> Bool {
    let kind = g_unichar_combining_class(scalar.value)
    return kind == 1 || kind >= 10 || scalar == "\u{FEFF}"
  }
}
