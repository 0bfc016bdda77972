import CCairo
import TwangKit
import TwangSystem
import TwangText

/// What gdk-pixbuf finds at the head of an image file.
struct ImageFile {
  private static let mostPixels: Double = 268_435_456
  private static let mostDecodedPixels: Double = 33_554_432
  private static let longestDecodedSide: Double = 16384

  let path: String
  /// As it is stored, which for a photo may be on its side.
  let storedSize: Size
  /// Whether its loader has less to do for a smaller size.
  let scalesWhileDecoding: Bool
  /// As EXIF counts it.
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

  /// How often it can be halved and still have a pixel for each that is drawn. A drawing is doubled instead.
  func halvings(for drawn: Size, _ scaling: Image.Scaling) -> Int {
    let needed = scaling.size(of: storedSize, in: turned(drawn))
    let factor = max(needed.width / storedSize.width, needed.height / storedSize.height)
    var count = isScalable ? -14 : 0
    while count < 32, pow(0.5, Double(count + 1)) >= factor - 1e-9 || isTooLarge(size(halved: count)) { count += 1 }
    return count
  }

  func size(halved count: Int) -> Size {
    let factor = pow(0.5, Double(count))
    return Size((storedSize.width * factor).rounded(.up), (storedSize.height * factor).rounded(.up))
  }

  /// The orientations from 5 on swap the sides.
  private func turned(_ size: Size) -> Size { orientation ?? 1 >= 5 ? Size(size.height, size.width) : size }

  private func isTooLarge(_ size: Size) -> Bool {
    size.width * size.height > Self.mostDecodedPixels || max(size.width, size.height) > Self.longestDecodedSide
  }
}
