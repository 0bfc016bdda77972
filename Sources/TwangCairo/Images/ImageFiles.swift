import CCairo
import TwangKit
import TwangSystem
import TwangText

/// Decodes image files on first use, near the size at which they are drawn, and keeps the recent ones.
package final class ImageFiles {
  /// What is known of a file. Nothing more is tried once it has failed.
  private final class Entry {
    var file: ImageFile?
  }

  private struct Key: Hashable {
    let path: String
    let halvings: Int
  }

  /// Hears when ``paths`` has grown. Files are noted only while there is such a listener.
  package var onNewFile: (() -> Void)?
  /// Grows whenever what was drawn from these files has become stale.
  private(set) var generation: Int = 0
  private var entries = Cache<String, Entry>(budget: 4 << 20)
  private var decoded = Cache<Key, DecodedImage>(budget: 64 << 20)
  private var stamps: [String: String] = [:]
  /// Thumbnails that were decoded elsewhere, by the paths that stand for them.
  private var adopted: [String: DecodedImage] = [:]

  package init() {}

  /// A file fitted into a square, for another process to adopt.
  package static func thumbnail(of path: String, side: Int) throws(Problem) -> [UInt8] {
    let size = Size(Double(side), Double(side))
    let file = try ImageFile(path: path)
    let image = Image(file: Files.absolute(path))
    let images = ImageFiles()
    images.adopted[image.path] = try DecodedImage(file, halvings: file.halvings(for: size, .fit))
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
      _ = try DecodedImage(file, halvings: file.halvings(for: Size(64, 64), .fit))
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

  /// Whether the image has at least four pixels for each of an area of `drawn` device pixels.
  func isThumbnail(_ image: Image, drawn: Size) -> Bool {
    if adopted[image.path] != nil { return true }
    guard let stored = entry(for: image).file?.storedSize else { return false }
    return stored.width * stored.height >= 4 * drawn.width * drawn.height
  }

  /// The image with enough pixels for an area of `drawn` device pixels, or `nil` if it cannot be read.
  func decode(_ image: Image, for drawn: Size, _ scaling: Image.Scaling) -> DecodedImage? {
    if let thumbnail = adopted[image.path] { return thumbnail }
    let entry = entry(for: image)
    guard let file = entry.file else { return nil }
    do throws(Problem) {
      return try decode(file, halvings: file.halvings(for: drawn, scaling))
    } catch {
      Console.message(error.description)
      entry.file = nil
      return nil
    }
  }

  private func entry(for image: Image) -> Entry {
    if let onNewFile, stamps[image.path] == nil {
      stamps[image.path] = Files.stamp(image.path)
      onNewFile()
    }
    return entries.value(for: image.path) {
      let entry = Entry()
      do throws(Problem) { entry.file = try ImageFile(path: image.path) } catch { Console.message(error.description) }
      return (entry, 256 + image.path.utf8.count)
    }
  }

  private func decode(_ file: ImageFile, halvings: Int) throws(Problem) -> DecodedImage {
    try decoded.value(for: Key(path: file.path, halvings: halvings)) { () throws(Problem) in
      let image = try DecodedImage(file, halvings: halvings)
      return (image, 1024 + image.byteCount)
    }
  }
}
