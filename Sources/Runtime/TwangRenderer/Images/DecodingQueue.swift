import TwangKit
import TwangStrings
import TwangSystem

/// Decodes images in the background, a few at a time. An image that leaves the screen while it is queued is skipped.
final class DecodingQueue {
  typealias Outcome = Result<DecodedImage, Problem>

  private final class Request {
    let file: ImageFile
    let size: Size
    var job: BackgroundJob<Outcome>?

    init(file: ImageFile, size: Size) {
      self.file = file
      self.size = size
    }
  }

  private struct Waiting {
    weak var request: Request?
  }

  /// Each decoding may hold a whole photo at its full size.
  private static let mostAtOnce: Int = 2

  private let loop: EventLoop
  private let deliver: (ImageFile, Size, Outcome) -> Void
  private var waiting: [Waiting] = []
  private var running: [Request] = []

  init(loop: EventLoop, deliver: @escaping (ImageFile, Size, Outcome) -> Void) {
    self.loop = loop
    self.deliver = deliver
  }

  var isBusy: Bool { !running.isEmpty }

  /// Returns a token. The decoding only goes ahead while the token is retained.
  func ask(for file: ImageFile, size: Size) -> AnyObject {
    let known = (running + waiting.compactMap(\.request)).first { $0.size == size && $0.file == file }
    if let known { return known }
    let request = Request(file: file, size: size)
    waiting.append(Waiting(request: request))
    return request
  }

  func startNext() {
    waiting.removeAll { $0.request == nil }
    while running.count < Self.mostAtOnce, !waiting.isEmpty, let request = waiting.removeFirst().request {
      let file = request.file
      let size = request.size
      do throws(Problem) {
        request.job = try BackgroundJob(loop: loop) {
          Result { () throws(Problem) in try DecodedImage(file, size: size) }
        } then: { [unowned self] outcome in
          running.removeAll { $0.size == size && $0.file == file }
          deliver(file, size, outcome)
          startNext()
        }
        running.append(request)
      } catch {
        deliver(file, size, .failure(error))
      }
    }
  }
}
