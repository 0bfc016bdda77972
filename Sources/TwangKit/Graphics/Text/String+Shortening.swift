extension String {
  /// The whole characters that fit in `limit` bytes of UTF-8.
  package func prefix(bytes limit: Int) -> String {
    guard utf8.count > limit else { return self }
    // One more scalar shows where the last character starts, without reading all of a huge one.
    var end = utf8.index(utf8.startIndex, offsetBy: limit + 1)
    while end < endIndex, UTF8.isContinuation(utf8[end]) { end = utf8.index(after: end) }
    return String(String(decoding: utf8[..<end], as: UTF8.self).dropLast())
  }

  /// The text in Unicode's normalisation form C (NFC). Strings that are equal under Swift's `==` get the same bytes.
  package var composed: String {
    guard utf8.contains(where: { $0 >= 0x80 }) else { return self }
    var bytes: [UInt8] = []
    _withNFCCodeUnits { bytes.append($0) }
    return String(decoding: bytes, as: UTF8.self)
  }
}
