import CLinux

extension [UInt8] {
  /// Where `needle` first lies wholly within `range`.
  package func firstIndex(of needle: [UInt8], in range: Range<Int>) -> Int? {
    self[range].withUnsafeBytes { haystack in
      guard let start = haystack.baseAddress, let found = memmem(start, haystack.count, needle, needle.count) else {
        return nil
      }
      return range.lowerBound + start.distance(to: found)
    }
  }

  /// Where `byte` first is within `range`.
  package func firstIndex(of byte: UInt8, in range: Range<Int>) -> Int? { self[range].position(of: byte) }
}

extension ArraySlice<UInt8> {
  /// Where `byte` first is. It is many times as fast as `firstIndex(of:)`.
  package func position(of byte: UInt8) -> Int? {
    withUnsafeBytes { haystack in
      guard let start = haystack.baseAddress, let found = memchr(start, Int32(byte), haystack.count) else { return nil }
      return startIndex + start.distance(to: found)
    }
  }
}
