import TwangKit
import TwangSystem

/// What is known of one version of an image file. Nothing more is tried on a version that has failed.
final class ImageRecord {
  private struct Version {
    weak var pixels: DecodedImage?
  }

  /// A file that is in use is compared with its record this often, in seconds.
  private static let checkInterval: Double = 0.1

  let image: Image
  /// A value that changes whenever the file does.
  let stamp: String
  /// It is `nil` after a fault, and until the loader has told the size of a file in an uncommon format.
  private(set) var file: ImageFile?
  private(set) var fault: ImageFault?
  /// It is `nil` until the file has been decoded once.
  private(set) var isOpaque: Bool?
  private var versions: [Version] = []
  private var checkTime: Double = Clock.now
  private var isReported: Bool = false

  init(_ image: Image) {
    self.image = image
    stamp = Files.stamp(image.path)
    do throws(ImageFault) { file = try ImageFile(quickly: image.path) } catch { fault = error }
  }

  /// The sizes at which the image is still decoded. A size that the cache has dropped lives on while it is on the screen.
  var decodedVersions: [DecodedImage] { versions.compactMap(\.pixels) }

  /// Whether the file has been replaced, removed or written to.
  func isOutOfDate() -> Bool {
    let now = Clock.now
    guard now - checkTime >= Self.checkInterval else { return false }
    checkTime = now
    return Files.stamp(image.path) != stamp
  }

  /// The job that decodes the file for an area of `drawn` device pixels, or that must come before decoding.
  func job(for drawn: Size, _ scaling: Image.Scaling) -> DecodingQueue.Job {
    let decoding = file.map { DecodingQueue.Decoding(file: $0, size: $0.decodedSize(for: drawn, scaling)) }
    return DecodingQueue.Job(image: image, stamp: stamp, decoding: decoding)
  }

  func take(_ outcome: DecodingQueue.Outcome) {
    switch outcome {
    case .measured(let measured): file = file ?? measured
    case .decoded(let pixels):
      versions = versions.filter { $0.pixels != nil } + [Version(pixels: pixels)]
      file?.size = pixels.naturalSize
      file?.isSizeCertain = true
      isOpaque = !pixels.opaque.isEmpty
    case .failed(let found):
      file = nil
      fault = found
    }
  }

  /// Names the fault on standard error, once.
  func reportFault() {
    guard let fault, !isReported else { return }
    isReported = true
    Console.message(fault.message(about: image.path))
  }
}
