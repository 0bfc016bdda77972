import TwangSystem

/// Reads the EXIF orientation of a PNG, which gdk-pixbuf does only for JPEG and TIFF.
enum PNGOrientation {
  private static let signatureLength: Int = 8
  /// EXIF is made to fit in a segment of a JPEG.
  private static let longestExif: Int = 65536
  private static let orientationTag: Int = 0x0112

  /// From 1 to 8, or `nil` if the file has none.
  static func read(from file: Descriptor) -> Int? {
    // A chunk is its length, its type, its data and a checksum.
    var place = signatureLength
    while case let head = file.read(8, at: place), head.count == 8, !head.suffix(4).elementsEqual("IEND".utf8) {
      let length = number(head.prefix(4), isBigEndian: true)
      if head.suffix(4).elementsEqual("eXIf".utf8) {
        return read(exif: file.read(min(length, longestExif), at: place + 8))
      }
      place += 12 + length
    }
    return nil
  }

  /// EXIF is a TIFF header, which leads to a count and then to entries of twelve bytes.
  private static func read(exif: [UInt8]) -> Int? {
    func field(at offset: Int, length: Int) -> Int {
      number(exif.dropFirst(offset).prefix(length), isBigEndian: exif.starts(with: "MM".utf8))
    }
    let directory = field(at: 4, length: 4)
    let entries = (0..<field(at: directory, length: 2)).map { directory + 2 + 12 * $0 }
    guard let entry = entries.first(where: { field(at: $0, length: 2) == orientationTag }) else { return nil }
    let orientation = field(at: entry + 8, length: 2)
    return (1...8).contains(orientation) ? orientation : nil
  }

  private static func number(_ bytes: ArraySlice<UInt8>, isBigEndian: Bool) -> Int {
    (isBigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
  }
}
