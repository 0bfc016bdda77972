import TwangKit
import TwangStrings
import TwangSystem

/// Reads images in the background, a few at a time. An image that leaves the screen while it is queued is skipped.
final class DecodingQueue {
  /// One piece of work on one version of a file.
  struct Job: Equatable, Sendable {
    let image: Image
    let stamp: String
    /// The file and the size to decode it at. Without these, the job asks the loader for the file's size.
    var decoding: Decoding?

    func run() -> Outcome {
      do throws(ImageFault) {
        guard let decoding else { return .measured(try ImageFile(askingLoaderAbout: image.path)) }
        return .decoded(try DecodedImage(decoding.file, size: decoding.size))
      } catch {
        return .failed(error)
      }
    }
  }

  struct Decoding: Equatable, Sendable {
    let file: ImageFile
    let size: Size
  }

  enum Outcome: Sendable {
    case measured(ImageFile)
    case decoded(DecodedImage)
    case failed(ImageFault)
  }

  private final class Request {
    let job: Job
    var thread: BackgroundJob<Outcome>?

    init(_ job: Job) {
      self.job = job
    }
  }

  private struct Waiting {
    weak var request: Request?
  }

  /// Each job may hold a whole photo at its full size.
  private static let mostAtOnce: Int = 2

  private let loop: EventLoop
  private let deliver: (Job, Outcome) -> Void
  private var waiting: [Waiting] = []
  private var running: [Request] = []

  init(loop: EventLoop, deliver: @escaping (Job, Outcome) -> Void) {
    self.loop = loop
    self.deliver = deliver
  }

  var isBusy: Bool { !running.isEmpty }

  /// Returns a token. The job only goes ahead while the token is retained.
  func ask(for job: Job) -> AnyObject {
    if let known = (running + waiting.compactMap(\.request)).first(where: { $0.job == job }) { return known }
    let request = Request(job)
    waiting.append(Waiting(request: request))
    return request
  }

  func startNext() {
    waiting.removeAll { $0.request == nil }
    while running.count < Self.mostAtOnce, !waiting.isEmpty, let request = waiting.removeFirst().request {
      let job = request.job
      do throws(Problem) {
        request.thread = try BackgroundJob(loop: loop, work: job.run) { [unowned self] outcome in
          running.removeAll { $0.job == job }
          deliver(job, outcome)
          startNext()
        }
        running.append(request)
      } catch {
        deliver(job, .failed(ImageFault(error.description)))
      }
    }
  }
}
