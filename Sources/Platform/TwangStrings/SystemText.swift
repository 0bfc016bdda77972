/// File names, arguments and the environment are bytes, which need not be UTF-8. Each stray byte is carried through a
/// `String` as one of the last 128 private-use scalars, so that it goes back to the system as it came.
extension String {
  package init(systemBytes bytes: some Collection<UInt8>) {
    var scalars = String.UnicodeScalarView()
    var rest = bytes[...]
    while let first = rest.first {
      var parser = UTF8.ForwardParser()
      var input = rest.makeIterator()
      if case .valid(let units) = parser.parseScalar(from: &input), UTF8.decode(units).strayByte == nil {
        scalars.append(UTF8.decode(units))
        rest = rest.dropFirst(units.count)
      } else {
        scalars.append(Unicode.Scalar(Unicode.Scalar.strayBase + UInt32(first)) ?? "?")
        rest = rest.dropFirst()
      }
    }
    self.init(scalars)
  }

  package var systemBytes: [UInt8] {
    unicodeScalars.flatMap { scalar in scalar.strayByte.map { [$0] } ?? Array(scalar.utf8) }
  }

  /// The text with the replacement character in place of each stray byte, as it is drawn or spoken.
  package var withoutStrayBytes: String {
    guard utf8.contains(0xF4) else { return self }
    return String(UnicodeScalarView(unicodeScalars.map { $0.strayByte == nil ? $0 : "\u{FFFD}" }))
  }

  /// The same bytes, for a C function.
  package var systemString: [CChar] { systemBytes.map(CChar.init(truncatingIfNeeded:)) + [0] }
}

extension Unicode.Scalar {
  fileprivate static var strayBase: UInt32 { 0x10FF00 }

  var strayByte: UInt8? { value >= Self.strayBase + 0x80 ? UInt8(value - Self.strayBase) : nil }
}
