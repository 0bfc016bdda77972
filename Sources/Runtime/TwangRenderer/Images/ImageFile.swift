import CCairo
import TwangKit
import TwangStrings
import TwangSystem

/// What gdk-pixbuf finds at the head of an image file.
struct ImageFile: Equatable, Sendable {
  private static let mostPixels: Double = 268_435_456
  private static let mostDecodedPixels: Double = 33_554_432

  let path: String
  /// A value that changes whenever the file does.
  let stamp: String
  /// The size as stored, before the EXIF orientation is applied.
  let storedSize: Size
  /// Whether the format's loader decodes faster at a smaller size.
  let scalesWhileDecoding: Bool
  /// The EXIF orientation, from 1 to 8.
  let orientation: Int?
  private let isScalable: Bool

  init(path: String) throws(Problem) {
    if let cause = Files.obstacle(toReading: path) { throw Problem("cannot load \(path): \(cause)") }
    var width: Int32 = 0
    var height: Int32 = 0
    guard let format = gdk_pixbuf_get_file_info(path.systemString, &width, &height), width > 0, height > 0 else {
      throw Problem("cannot load \(path): it is damaged, or of a kind for which gdk-pixbuf has no loader")
    }
    self.path = path
    stamp = Files.stamp(path)
    storedSize = Size(Double(width), Double(height))
    isScalable = gdk_pixbuf_format_is_scalable(format) != 0
    let name = gdk_pixbuf_format_get_name(format)
    defer { g_free(name) }
    let kind = name.map { String(cString: $0) } ?? ""
    scalesWhileDecoding = isScalable || kind == "jpeg"
    orientation = (try? Descriptor(reading: path)).flatMap { ExifOrientation.read(from: $0, kind: kind) }
    guard isScalable || storedSize.width * storedSize.height <= Self.mostPixels else {
      throw Problem(
        "cannot load \(path): \(width)x\(height) pixels is past the limit of \(Self.mostPixels.exact) in all")
    }
  }

  /// Its size when it is upright.
  var size: Size { turned(storedSize) }

  /// Its stored size, halved for as long as it has a pixel for each that is drawn. A drawing is doubled too.
  func decodedSize(for drawn: Size, _ scaling: Image.Scaling) -> Size {
    let needed = scaling.size(of: storedSize, in: turned(drawn))
    func factor(from stored: Double, to needed: Double) -> Double {
      var factor = isScalable ? 0x1p14 : 1
      while factor > 0x1p-32, factor / 2 >= needed / stored - 1e-9 { factor /= 2 }
      return factor
    }
    var factors = Point(
      factor(from: storedSize.width, to: needed.width), factor(from: storedSize.height, to: needed.height))
    // A drawing's loader would keep its proportions anyway.
    if isScalable { factors = Point(1, 1) * max(factors.x, factors.y) }
    var size: Size { Size((storedSize.width * factors.x).rounded(.up), (storedSize.height * factors.y).rounded(.up)) }
    while size.area > Self.mostDecodedPixels || max(size.width, size.height) > Double(Texture.longestSide) {
      factors = factors / 2
    }
    return size
  }

  /// The orientations from 5 on swap the sides.
  private func turned(_ size: Size) -> Size { orientation ?? 1 >= 5 ? Size(size.height, size.width) : size }
}
