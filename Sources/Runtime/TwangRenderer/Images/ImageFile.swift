import CCairo
import TwangKit
import TwangStrings
import TwangSystem

/// What is known of an image file before it is decoded.
struct ImageFile: Equatable, Sendable {
  private static let mostPixels: Double = 268_435_456
  private static let mostDecodedPixels: Double = 33_554_432
  /// An SVG file of up to this many bytes is an icon or the like, whose loader can tell its size within a frame.
  private static let largestQuickDrawing: Int = 1 << 15

  let path: String
  /// The size when it is upright. For an uncommon format, only decoding shows whether the sides must be swapped.
  var size: Size
  /// Whether ``size`` is known to allow for the orientation.
  var isSizeCertain: Bool
  /// The orientation to apply if the loader names none. The loaders of TIFF, AVIF and HEIC either name the orientation
  /// or have applied it already, but those of PNG and WebP may ignore it.
  private(set) var fallbackOrientation: Int?
  private var isScalable: Bool = false
  /// Where the compressed pixels start, if the file is a JPEG.
  private var scanOffset: Int?

  /// Reads the file's header. Returns `nil` if only the loader can tell the size, which may take as long as decoding.
  init?(quickly path: String) throws(ImageFault) {
    let file = try Self.open(path)
    guard let header = ImageHeader(of: file) else {
      guard path.hasSuffix(".svg"), file.read(1, at: Self.largestQuickDrawing).isEmpty else { return nil }
      try self.init(askingLoaderAbout: path)
      return
    }
    guard Self.hasLoader(for: header.ending) else { throw .noLoader(for: header.ending) }
    guard header.storedSize.area > 0 else { throw .damaged() }
    self.init(path: path, size: header.storedSize.turned(by: header.orientation), isSizeCertain: true)
    if ["png", "webp", "jpeg"].contains(header.ending) { fallbackOrientation = header.orientation }
    scanOffset = header.scanOffset
    try checkLimit()
  }

  init(askingLoaderAbout path: String) throws(ImageFault) {
    var width: Int32 = 0
    var height: Int32 = 0
    guard let format = gdk_pixbuf_get_file_info(path.systemString, &width, &height), width > 0, height > 0 else {
      let words = Files.name(of: path).split(separator: ".").dropFirst()
      guard let ending = words.last?.lowercased() else { throw ImageFault("not a known image") }
      throw Self.hasLoader(for: ending) ? .damaged() : .noLoader(for: ending)
    }
    let isScalable = gdk_pixbuf_format_is_scalable(format) != 0
    self.init(path: path, size: Size(Double(width), Double(height)), isSizeCertain: isScalable)
    self.isScalable = isScalable
    try checkLimit()
  }

  private init(path: String, size: Size, isSizeCertain: Bool) {
    self.path = path
    self.size = size
    self.isSizeCertain = isSizeCertain
  }

  /// Whether the format's loader decodes faster at a smaller size.
  var scalesWhileDecoding: Bool { isScalable || scanOffset != nil }

  /// Throws if the file is a JPEG without its end marker. The loader would fill in the rest, and say nothing.
  func checkEnd() throws(ImageFault) {
    guard var offset = scanOffset else { return }
    let file = try Self.open(path)
    while true {
      let bytes = file.read(1 << 18, at: offset)
      guard bytes.count > 1 else { throw .cutOff }
      if bytes.firstIndex(of: [0xFF, 0xD9], in: bytes.indices) != nil { return }
      offset += bytes.count - 1
    }
  }

  /// Its upright size, halved for as long as it has a pixel for each that is drawn. A drawing is doubled too.
  func decodedSize(for drawn: Size, _ scaling: Image.Scaling) -> Size {
    let needed = scaling.size(of: size, in: drawn)
    func factor(from stored: Double, to needed: Double) -> Double {
      var factor = isScalable ? 0x1p14 : 1
      while factor > 0x1p-32, factor / 2 >= needed / stored - 1e-9 { factor /= 2 }
      return factor
    }
    var factors = Point(factor(from: size.width, to: needed.width), factor(from: size.height, to: needed.height))
    // A drawing's loader would keep its proportions anyway.
    if isScalable { factors = Point(1, 1) * max(factors.x, factors.y) }
    var result: Size { Size((size.width * factors.x).rounded(.up), (size.height * factors.y).rounded(.up)) }
    while result.area > Self.mostDecodedPixels || max(result.width, result.height) > Double(Texture.longestSide) {
      factors = factors / 2
    }
    return result
  }

  private func checkLimit() throws(ImageFault) {
    guard !isScalable, size.area > Self.mostPixels else { return }
    let detail = "\(size.width.exact)x\(size.height.exact) pixels is past the limit of \(Self.mostPixels.exact) in all"
    throw ImageFault("it is too large", detail: detail)
  }

  private static func open(_ path: String) throws(ImageFault) -> Descriptor {
    if let cause = Files.obstacle(toReading: path) { throw ImageFault(cause) }
    guard let file = try? Descriptor(reading: path) else { throw ImageFault("it cannot be opened") }
    return file
  }

  private static func hasLoader(for ending: String) -> Bool {
    let formats = gdk_pixbuf_get_formats()
    defer { g_slist_free(formats) }
    return (0..<g_slist_length(formats)).contains { index in
      let format = OpaquePointer(g_slist_nth_data(formats, index))
      guard let endings = gdk_pixbuf_format_get_extensions(format) else { return false }
      defer { g_strfreev(endings) }
      return (0..<Int(g_strv_length(endings))).contains { endings[$0].map { String(cString: $0) } == ending }
    }
  }
}

extension Size {
  var area: Double { width * height }

  /// The size after an EXIF orientation is applied or undone. The orientations from 5 on swap the sides.
  func turned(by orientation: Int) -> Size { orientation >= 5 ? Size(height, width) : self }
}
