import CCairo
import TwangKit
import TwangStrings
import TwangSystem

/// Decodes image files on first use, near the size at which they are drawn, and keeps the recent ones. A file that
/// changes is read again. The measurer and the renderer share one of these, so they agree about every file.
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

  private struct Key: Hashable {
    let image: Image
    let stamp: String
    let size: Size
  }

  /// The size at which a file is decoded only to learn about it.
  private static let probeSize = Size(64, 64)
  /// So many pixels of icons and the like are decoded within a frame, which spares them a placeholder.
  private static let pixelsInFrame: Double = 128 * 1024

  /// Called when ``paths`` has grown. Files are noted only while there is such a listener.
  package var onNewFile: (() -> Void)?
  /// Grows whenever what was drawn from these files may have become stale.
  package private(set) var generation: Int = 0
  private var records = Cache<Image, ImageRecord>(budget: 4 << 20)
  private var decoded = Cache<Key, DecodedImage>(budget: 32 << 20)
  private var stamps: [String: String] = [:]
  /// Thumbnails that were decoded elsewhere, by the paths that stand for them.
  private var adopted: [String: DecodedImage] = [:]
  private var queue: DecodingQueue?
  private var allowance: Double = 0
  private var hasRecords: Bool = false

  package init() {}

  /// From now on, a large image is decoded beside the loop, and ``generation`` says when it is ready.
  package func decodeInBackground(of loop: EventLoop) {
    queue = DecodingQueue(loop: loop) { [weak self] job, outcome in
      guard let self else { return }
      let record = record(for: job.image)
      if record.stamp == job.stamp { keep(outcome, in: record) }
      generation += 1
    }
  }

  /// Whether the current frame lacks pixels that are on their way.
  package var isDecoding: Bool { queue?.isBusy == true }

  /// A file fitted into a square, for another process to adopt.
  package static func thumbnail(of path: String, side: Int) throws(Problem) -> [UInt8] {
    let size = Size(Double(side), Double(side))
    let image = Image(file: Files.absolute(path))
    let images = ImageFiles()
    let record = images.record(for: image)
    images.decodeNow(record, for: size, .fit)
    if let fault = record.fault { throw Problem(fault.message(about: path)) }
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
    let images = ImageFiles()
    let record = images.record(for: Image(file: path, beside: ""))
    images.decodeNow(record, for: probeSize, .fit)
    return record.fault?.message(about: path)
  }

  /// The files that have been asked for, whether or not they could be read.
  package var paths: [String] { stamps.keys.sorted() }
  var cachedBytes: Int { decoded.cost }

  /// Starts afresh if a file is no longer as it was read, and says whether that was so.
  package func forgetChangedFiles() -> Bool {
    guard stamps.contains(where: { Files.stamp($0.key) != $0.value }) else { return false }
    stamps.removeAll()
    records.removeAll()
    decoded.removeAll()
    generation += 1
    return true
  }

  /// Starts a frame that draws `commands`, and notices if any of its files has changed.
  func beginFrame(of commands: DisplayList) {
    allowance = Self.pixelsInFrame
    guard hasRecords else { return }
    for command in commands.flattened {
      guard case .image(let image, _, _) = command.paint else { continue }
      if records.value(for: image)?.isOutOfDate() == true { forget(image) }
    }
  }

  func endFrame() {
    queue?.startNext()
  }

  /// The image's upright size. For an uncommon format, this waits until the file has been decoded.
  func size(of image: Image) -> Size? {
    let record = record(for: image)
    if record.file?.isSizeCertain != true { decodeNow(record, for: Self.probeSize, .fit) }
    return record.file?.size
  }

  /// What is known of the image. In a window this never waits. Elsewhere it decodes the file, and so finds any damage.
  func state(of image: Image) -> Image.State {
    let record = record(for: image)
    if queue == nil, record.isOpaque == nil { decodeNow(record, for: Self.probeSize, .fit) }
    if let fault = record.fault { return .failed(cause: fault.summary) }
    return record.file.map { .ready(size: $0.size, isOpaque: record.isOpaque ?? true) } ?? .loading
  }

  /// The image with enough pixels for an area of `drawn` device pixels, or `nil` if it cannot be read.
  func pixels(of image: Image, for drawn: Size, _ scaling: Image.Scaling) -> Pixels? {
    if let own = adopted[image.path] { return Pixels(naturalSize: own.naturalSize, decoded: own, isThumbnail: true) }
    let record = record(for: image)
    let job = record.job(for: drawn, scaling)
    var found = job.decoding.flatMap { cachedPixels(of: record, size: $0.size) }
    var awaited: AnyObject?
    if found == nil, record.fault == nil {
      let work = job.decoding.map { max($0.file.size.area, $0.size.area) } ?? .infinity
      if let queue, work > allowance {
        found = record.decodedVersions.max { $0.size.area < $1.size.area }
        awaited = queue.ask(for: job)
      } else {
        allowance -= work
        let isFirst = record.isOpaque == nil
        found = decodeNow(record, for: drawn, scaling)
        // The parts have drawn this frame without knowing of any damage or transparency.
        if isFirst, queue != nil, record.isOpaque != true { generation += 1 }
      }
    }
    record.reportFault()
    guard record.fault == nil else { return nil }
    let natural = record.file?.size ?? drawn
    return Pixels(naturalSize: natural, decoded: found, isThumbnail: natural.area >= 4 * drawn.area, awaited: awaited)
  }

  private func cachedPixels(of record: ImageRecord, size: Size) -> DecodedImage? {
    decoded.value(for: Key(image: record.image, stamp: record.stamp, size: size))
      ?? record.decodedVersions.first { $0.requestedSize == size }
  }

  @discardableResult
  private func decodeNow(_ record: ImageRecord, for drawn: Size, _ scaling: Image.Scaling) -> DecodedImage? {
    // A file in an uncommon format takes two jobs.
    while record.fault == nil {
      let outcome = record.job(for: drawn, scaling).run()
      keep(outcome, in: record)
      if case .decoded(let pixels) = outcome { return pixels }
    }
    return nil
  }

  private func record(for image: Image) -> ImageRecord {
    if let onNewFile, stamps[image.path] == nil {
      stamps[image.path] = Files.stamp(image.path)
      onNewFile()
    }
    hasRecords = true
    if records.value(for: image)?.isOutOfDate() == true { forget(image) }
    return records.value(for: image) { (ImageRecord(image), 256 + image.path.utf8.count) }
  }

  private func forget(_ image: Image) {
    records.remove(image)
    generation += 1
  }

  private func keep(_ outcome: DecodingQueue.Outcome, in record: ImageRecord) {
    record.take(outcome)
    guard case .decoded(let pixels) = outcome else { return }
    let key = Key(image: record.image, stamp: record.stamp, size: pixels.requestedSize)
    _ = decoded.value(for: key) { (pixels, 1024 + pixels.byteCount) }
  }
}
