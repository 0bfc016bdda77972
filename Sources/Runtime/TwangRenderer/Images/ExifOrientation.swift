import TwangSystem

/// Reads an image's orientation from the head of its file. gdk-pixbuf tells it only after decoding, and never for a
/// PNG.
enum ExifOrientation {
  private static let orientationTag: Int = 0x0112

  /// From 1 to 8, or `nil` if the file has none. `kind` is gdk-pixbuf's name for its format.
  static func read(from file: Descriptor, kind: String) -> Int? {
    let start =
      switch kind {
      case "png": exifStart(inPNG: file)
      case "jpeg": exifStart(inJPEG: file)
      case "tiff": 0
      default: Int?.none
      }
    return start.flatMap { read(from: file, at: $0) }
  }

  /// After the signature, a chunk is its length, its type, its data and a checksum.
  private static func exifStart(inPNG file: Descriptor) -> Int? {
    var place = 8
    while case let head = file.read(8, at: place), head.count == 8, !head.suffix(4).elementsEqual("IEND".utf8) {
      if head.suffix(4).elementsEqual("eXIf".utf8) { return place + 8 }
      place += 12 + number(head.prefix(4), isBigEndian: true)
    }
    return nil
  }

  /// After the signature, a segment is 0xFF, its type and its length. 0xDA starts the pixels.
  private static func exifStart(inJPEG file: Descriptor) -> Int? {
    var place = 2
    while case let head = file.read(10, at: place), head.count == 10, head[0] == 0xFF, head[1] != 0xDA {
      if head[1] == 0xE1, head[4...].elementsEqual("Exif\0\0".utf8) { return place + 10 }
      place += 2 + number(head[2..<4], isBigEndian: true)
    }
    return nil
  }

  /// EXIF is a TIFF header, which leads to a count and then to entries of twelve bytes.
  private static func read(from file: Descriptor, at start: Int) -> Int? {
    let isBigEndian = file.read(2, at: start).elementsEqual("MM".utf8)
    func field(at offset: Int, length: Int) -> Int {
      number(file.read(length, at: start + offset)[...], isBigEndian: isBigEndian)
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
