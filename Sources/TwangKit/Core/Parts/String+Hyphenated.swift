extension String {
  /// `waveHeight` as `wave-height`, and `LEDStrip` as `led-strip`.
  package var hyphenated: String {
    let letters = Array(self)
    var result = ""
    for (index, letter) in letters.enumerated() {
      if letter.isUppercase, index > 0, letters[index - 1] != "_" {
        let startsWord = index + 1 < letters.count && letters[index + 1].isLowercase
        if !letters[index - 1].isUppercase || startsWord { result += "-" }
      }
      result += letter == "_" ? "-" : letter.lowercased()
    }
    return result
  }
}
