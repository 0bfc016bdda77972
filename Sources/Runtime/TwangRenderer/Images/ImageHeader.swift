import TwangKit
import TwangSystem

/// The size and orientation of an image in a common format, read from a few bytes of its file.
///
/// gdk-pixbuf cannot do this job. Many of its loaders decode the whole file to tell its size, which takes too long for
/// a frame, and none tells the orientation before decoding.
struct ImageHeader {
  private static let widthTag: Int = 0x100
  private static let heightTag: Int = 0x101
  private static let orientationTag: Int = 0x112

  /// The format's usual file ending, such as "png".
  let ending: String
  /// The size before the image is turned upright.
  private(set) var storedSize: Size = .zero
  /// The EXIF orientation, from 1 to 8.
  private(set) var orientation: Int = 1
  /// Where the compressed pixels of a JPEG start.
  private(set) var scanOffset: Int?
  private let file: Descriptor

  /// Returns `nil` for a file in any other format. In a damaged header, the size stays zero.
  init?(of file: Descriptor) {
    self.file = file
    let start = file.read(12, at: 0)
    func has(_ text: String, at offset: Int = 0) -> Bool { start.dropFirst(offset).starts(with: text.utf8) }
    if has("PNG\r\n", at: 1) {
      ending = "png"
      readPNG()
    } else if start.starts(with: [0xFF, 0xD8]) {
      ending = "jpeg"
      readJPEG()
    } else if has("II*\0") || has("MM\0*") {
      ending = "tiff"
      readTIFF()
    } else if has("RIFF"), has("WEBP", at: 8) {
      ending = "webp"
      readWebP()
    } else if ["avif", "avis", "heic", "heix", "mif1"].contains(where: { has("ftyp" + $0, at: 4) }) {
      let brands = stride(from: 8, to: 32, by: 4).map { file.read(3, at: $0) }
      ending = brands.contains(Array("avi".utf8)) ? "avif" : "heic"
      readBoxes(in: 0..<Int.max, along: ["meta", "iprp", "ipco"])
    } else if has("GIF8") {
      ending = "gif"
      setSize(number(at: 6, length: 2, isBigEndian: false), number(at: 8, length: 2, isBigEndian: false))
    } else {
      return nil
    }
  }

  /// After the signature, a chunk is its length, its type, its data and a checksum.
  private mutating func readPNG() {
    var offset = 8
    while let type = name(at: offset + 4), type != "IEND" {
      if type == "IHDR" { setSize(number(at: offset + 8, length: 4), number(at: offset + 12, length: 4)) }
      if type == "eXIf" { readExif(at: offset + 8) }
      offset += 12 + number(at: offset, length: 4)
    }
  }

  /// After the signature, a segment is one or more 0xFF, its type, and its length.
  private mutating func readJPEG() {
    var offset = 2
    while scanOffset == nil {
      let head = file.read(10, at: offset)
      guard head.count == 10 else { return }
      // Like libjpeg, skip both fill bytes and stray bytes between segments.
      guard head[0] == 0xFF, head[1] != 0xFF, head[1] != 0 else {
        offset += 1 + file.read(4096, at: offset + 1).prefix { $0 != 0xFF }.count
        continue
      }
      switch head[1] {
      case 0xE1 where head[4...].elementsEqual("Exif\0\0".utf8): readExif(at: offset + 10)
      case 0xC4, 0xC8, 0xCC: break
      case 0xC0...0xCF: setSize(number(at: offset + 7, length: 2), number(at: offset + 5, length: 2))
      case 0xDA: scanOffset = offset
      default: break
      }
      offset += 2 + number(at: offset + 2, length: 2)
    }
  }

  private mutating func readTIFF() {
    let tags = tags(at: 0)
    setSize(tags[Self.widthTag] ?? 0, tags[Self.heightTag] ?? 0)
    readExif(at: 0)
  }

  /// After the signature, a chunk is its type, its length, and its data padded to an even length.
  private mutating func readWebP() {
    var offset = 12
    while let type = name(at: offset) {
      func field(at start: Int, length: Int) -> Int {
        number(at: offset + 8 + start, length: length, isBigEndian: false)
      }
      switch type {
      case "VP8X": setSize(field(at: 4, length: 3) + 1, field(at: 7, length: 3) + 1)
      case "VP8 " where storedSize == .zero:
        setSize(field(at: 6, length: 2) & 0x3FFF, field(at: 8, length: 2) & 0x3FFF)
      case "VP8L" where storedSize == .zero:
        setSize(field(at: 1, length: 4) & 0x3FFF + 1, field(at: 1, length: 4) >> 14 & 0x3FFF + 1)
      // Some writers keep the prefix that EXIF has in a JPEG.
      case "EXIF": readExif(at: offset + (name(at: offset + 8) == "Exif" ? 14 : 8))
      default: break
      }
      let length = field(at: -4, length: 4)
      offset += 8 + length + length % 2
    }
  }

  /// AVIF and HEIC are nested boxes, each of which starts with its length and its type. `path` leads to the box of
  /// properties. The largest size there is the picture's, and the others are those of tiles and thumbnails.
  private mutating func readBoxes(in range: Range<Int>, along path: ArraySlice<String>) {
    var offset = range.lowerBound
    while offset < range.upperBound, let type = name(at: offset + 4) {
      let length = number(at: offset, length: 4)
      guard length >= 12 || length >= 8 && type != "meta" else { return }
      if type == path.first {
        // The `meta` box has a version before its contents.
        readBoxes(in: offset + (type == "meta" ? 12 : 8)..<offset + length, along: path.dropFirst())
        return
      }
      if type == "ispe" {
        let size = Size(Double(number(at: offset + 12, length: 4)), Double(number(at: offset + 16, length: 4)))
        if size.area > storedSize.area { storedSize = size }
      }
      if type == "irot" { orientation = [1, 8, 3, 6][number(at: offset + 8, length: 1) % 4] }
      offset += length
    }
  }

  private mutating func readExif(at start: Int) {
    if let found = tags(at: start)[Self.orientationTag], (1...8).contains(found) { orientation = found }
  }

  /// EXIF is a TIFF header. That leads to a count, and then to entries of twelve bytes: tag, type, count and value.
  private func tags(at start: Int) -> [Int: Int] {
    let isBigEndian = file.read(2, at: start).elementsEqual("MM".utf8)
    func field(at offset: Int, length: Int) -> Int {
      number(at: start + offset, length: length, isBigEndian: isBigEndian)
    }
    let directory = field(at: 4, length: 4)
    var tags: [Int: Int] = [:]
    for index in 0..<field(at: directory, length: 2) {
      let entry = directory + 2 + 12 * index
      let tag = field(at: entry, length: 2)
      guard [Self.widthTag, Self.heightTag, Self.orientationTag].contains(tag) else { continue }
      let isShort = field(at: entry + 2, length: 2) == 3
      tags[tag] = field(at: entry + 8, length: isShort ? 2 : 4)
    }
    return tags
  }

  private mutating func setSize(_ width: Int, _ height: Int) {
    storedSize = Size(Double(width), Double(height))
  }

  /// The type of a chunk or a box. It is `nil` at the end of the file, and for bytes that are no type, such as the
  /// zeros of an unfinished download.
  private func name(at offset: Int) -> String? {
    let bytes = file.read(4, at: offset)
    return bytes.count == 4 && bytes.allSatisfy { $0 >= 0x20 && $0 < 0x7F }
      ? String(decoding: bytes, as: UTF8.self) : nil
  }

  private func number(at offset: Int, length: Int, isBigEndian: Bool = true) -> Int {
    let bytes = file.read(length, at: offset)
    return (isBigEndian ? bytes : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
  }
}
