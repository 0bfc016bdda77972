import CCairo
import TwangKit
import TwangStrings
import TwangSystem

/// Decodes image files on first use, near the size at which they are drawn, and keeps the recent ones.
package final class ImageFiles {
  /// The best pixels that are available for an image now.
  struct Pixels {
    let naturalSize: Size
    var decoded: DecodedImage?
    /// Whether it has at least four pixels for each that is drawn.
    let isThumbnail: Bool
    /// A pending decode of better pixels. The decode is dropped once nothing retains the request.
    var awaited: AnyObject?
  }

  /// What is known of a file. Nothing more is tried once it has failed.
  private final class FileRecord {
    var file: ImageFile?
    var versions: [Version] = []
  }

  private struct Version {
    weak var image: DecodedImage?
  }

  private struct Key: Hashable {
    let path: String
    let size: Size
  }

  /// So many pixels of icons and the like are decoded within a frame, which spares them a placeholder.
  private static let pixelsInFrame: Double = 128 * 1024

  /// Called when ``paths`` has grown. Files are noted only while there is such a listener.
  package var onNewFile: (() -> Void)?
  /// Grows whenever what was drawn from these files may have become stale.
  package private(set) var generation: Int = 0
  private var entries = Cache<String, FileRecord>(budget: 4 << 20)
  private var decoded = Cache<Key, DecodedImage>(budget: 32 << 20)
  private var stamps: [String: String] = [:]
  /// Thumbnails that were decoded elsewhere, by the paths that stand for them.
  private var adopted: [String: DecodedImage] = [:]
  private var queue: DecodingQueue?
  private var allowance: Double = 0

  package init() {}

  /// From now on, a large image is decoded beside the loop, and ``generation`` says when it is ready.
  package func decodeInBackground(of loop: EventLoop) {
    queue = DecodingQueue(loop: loop) { [weak self] file, size, outcome in
      guard let self else { return }
      let entry = entry(for: file.path)
      guard entry.file?.stamp == file.stamp else { return }
      _ = keep(outcome, as: Key(path: file.path, size: size), in: entry)
      generation += 1
    }
  }

  /// Whether the current frame lacks pixels that are on their way.
  package var isDecoding: Bool { queue?.isBusy == true }

  /// A file fitted into a square, for another process to adopt.
  package static func thumbnail(of path: String, side: Int) throws(Problem) -> [UInt8] {
    let size = Size(Double(side), Double(side))
    let file = try ImageFile(path: path)
    let image = Image(file: Files.absolute(path))
    let images = ImageFiles()
    images.adopted[image.path] = try DecodedImage(file, size: file.decodedSize(for: size, .fit))
    let bitmap = Bitmap(width: side, height: side)
    bitmap.draw { context in
      context.use(image, in: Rect(size), .fit, images: images)
      cairo_paint(context.pointer)
    }
    return bitmap.bytes
  }

  /// Draws `image` from a thumbnail's pixels, and never from a file, until it is dropped.
  package func adopt(_ pixels: [UInt8], side: Int, as image: Image) {
    adopted[image.path] = DecodedImage(pixels: pixels, side: side)
  }

  package func drop(_ image: Image) {
    adopted[image.path] = nil
  }

  /// Why a file cannot be drawn, if it cannot.
  package static func failure(of path: String) -> String? {
    do throws(Problem) {
      let file = try ImageFile(path: path)
      _ = try DecodedImage(file, size: file.decodedSize(for: Size(64, 64), .fit))
      return nil
    } catch {
      return error.description
    }
  }

  /// The files that have been asked for, whether or not they could be read.
  package var paths: [String] { stamps.keys.sorted() }
  var cachedBytes: Int { decoded.cost }

  /// Starts afresh if a file is no longer as it was read, and says whether that was so.
  package func forgetChangedFiles() -> Bool {
    guard stamps.contains(where: { Files.stamp($0.key) != $0.value }) else { return false }
    stamps.removeAll()
    entries.removeAll()
    decoded.removeAll()
    generation += 1
    return true
  }

  func beginFrame() {
    allowance = Self.pixelsInFrame
  }

  func endFrame() {
    queue?.startNext()
  }

  /// The image with enough pixels for an area of `drawn` device pixels, or `nil` if it cannot be read.
  func pixels(of image: Image, for drawn: Size, _ scaling: Image.Scaling) -> Pixels? {
    if let own = adopted[image.path] { return Pixels(naturalSize: own.naturalSize, decoded: own, isThumbnail: true) }
    let entry = entry(for: image.path)
    guard let file = entry.file else { return nil }
    let key = Key(path: file.path, size: file.decodedSize(for: drawn, scaling))
    var pixels = Pixels(naturalSize: file.size, isThumbnail: file.size.area >= 4 * drawn.area)
    // An image that the cache has dropped stays alive while it is on the screen.
    pixels.decoded = decoded.value(for: key) ?? entry.versions.first { $0.image?.storedSize == key.size }?.image
    guard pixels.decoded == nil else { return pixels }
    let work = max(file.size.area, key.size.area)
    if let queue, work > allowance {
      pixels.decoded = entry.versions.compactMap(\.image).max { $0.size.area < $1.size.area }
      pixels.awaited = queue.ask(for: file, size: key.size)
      return pixels
    }
    allowance -= work
    pixels.decoded = keep(Result { () throws(Problem) in try DecodedImage(file, size: key.size) }, as: key, in: entry)
    return pixels.decoded == nil ? nil : pixels
  }

  private func entry(for path: String) -> FileRecord {
    if let onNewFile, stamps[path] == nil {
      stamps[path] = Files.stamp(path)
      onNewFile()
    }
    return entries.value(for: path) {
      let entry = FileRecord()
      do throws(Problem) { entry.file = try ImageFile(path: path) } catch { Console.message(error.description) }
      return (entry, 256 + path.utf8.count)
    }
  }

  private func keep(_ outcome: Result<DecodedImage, Problem>, as key: Key, in entry: FileRecord) -> DecodedImage? {
    switch outcome {
    case .success(let image):
      entry.versions = entry.versions.filter { $0.image != nil } + [Version(image: image)]
      return decoded.value(for: key) { (image, 1024 + image.byteCount) }
    case .failure(let problem):
      Console.message(problem.description)
      entry.file = nil
      return nil
    }
  }
}

extension Size {
  var area: Double { width * height }
}
