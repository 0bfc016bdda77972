extension StringProtocol {
  /// The text without white space at its ends.
  package var trimmed: String {
    guard let last = lastIndex(where: { !$0.isWhitespace }) else { return "" }
    return String(self[...last].drop(while: \.isWhitespace))
  }

  /// The text with `new` in place of each `old`. Unlike `replacing`, it finds one that a combining mark follows, as
  /// escaping must.
  package func substituting(_ new: String, for old: String) -> String {
    var result: [UInt8] = []
    for byte in utf8 {
      result.append(byte)
      if result.suffix(old.utf8.count).elementsEqual(old.utf8) {
        result.replaceSubrange((result.count - old.utf8.count)..., with: new.utf8)
      }
    }
    return String(decoding: result, as: UTF8.self)
  }

  /// The text in quotes for a message, cut short if it is long.
  package var quoted: String {
    let start = String(String.UnicodeScalarView(unicodeScalars.prefix(1000))).prefix(81)
    return "'" + start.prefix(80) + (start.count > 80 ? "…'" : "'")
  }

  /// The text without control characters and stray bytes, which could break a line or steer a terminal.
  package var printable: String {
    var result = ""
    for scalar in unicodeScalars {
      if let byte = scalar.strayByte {
        result += "\\x" + String(byte, radix: 16)
      } else {
        result.unicodeScalars.append(scalar.properties.generalCategory == .control ? " " : scalar)
      }
    }
    return result
  }

  /// The text as a JSON string literal.
  package var jsonLiteral: String {
    var result = "\""
    for scalar in unicodeScalars {
      switch scalar {
      case "\"", "\\": result += "\\\(scalar)"
      case "\0"..<" ", "\u{7F}":
        result += "\\u" + String(scalar.value, radix: 16).padded(to: 4, with: "0", leading: true)
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }

  package func padded(to width: Int, with filler: Character = " ", leading: Bool = false) -> String {
    let padding = String(repeating: filler, count: Swift.max(width - count, 0))
    return leading ? padding + self : self + padding
  }
}

extension Double {
  /// The shortest text that reads back as exactly this number.
  package var exact: String {
    Int(exactly: self).map(String.init) ?? description
  }

  /// The number with a fixed count of decimals.
  package func fixed(_ decimals: Int) -> String {
    let unit = (0..<decimals).reduce(1) { product, _ in product * 10 }
    guard let scaled = Int(exactly: (abs(self) * Double(unit)).rounded()) else { return description }
    let fraction = decimals > 0 ? "." + String(scaled % unit).padded(to: decimals, with: "0", leading: true) : ""
    return (self < 0 && scaled > 0 ? "-" : "") + String(scaled / unit) + fraction
  }

  /// Reads a plain decimal number, and names the cause where a person's spelling of one is ambiguous.
  package init(reading text: some StringProtocol, as what: String, in range: ClosedRange<Double>) throws(Problem) {
    guard text.utf8.allSatisfy("0123456789+-.eE".utf8.contains), let number = Double(text), number.isFinite else {
      let isComma = text.contains(",") && Double(String(text.map { $0 == "," ? "." : $0 })) != nil
      let advice = isComma ? "; write a decimal point, and no commas" : ""
      throw .misuse("\(what) must be a finite number, not \(text.quoted)\(advice)")
    }
    guard range.contains(number) else {
      throw .misuse("\(what) must be from \(range.lowerBound.exact) to \(range.upperBound.exact), not \(text.quoted)")
    }
    self = number
  }
}
