import TwangKit
import TwangRuntime
import TwangStrings
import TwangSystem

/// `--rows-from`: runs the user's command for each refresh, and delivers its lines as rows.
final class CommandSource {
  private let command: String
  private let loop: EventLoop
  private let deliver: (HostCommand) -> Void
  private var child: Subprocess?
  private var parser = RowParser()

  init(command: String, loop: EventLoop, deliver: @escaping (HostCommand) -> Void) {
    self.command = command
    self.loop = loop
    self.deliver = deliver
  }

  func handle(_ request: Request) {
    if case .choose = request { return }
    stop()
    guard request != .abandon else { return }
    do throws(Problem) {
      child = try Subprocess(["sh", "-c", command], loop: loop) { [unowned self] bytes in
        do throws(Problem) { try parser.feed(bytes) } catch { fail(error.description) }
      } onExit: { [unowned self] exit in
        guard exit.status == 0 else {
          fail(exit.cause)
          return
        }
        do throws(Problem) {
          let rows = try parser.finish()
          stop()
          deliver(.rows(rows))
        } catch { fail(error.description) }
      }
    } catch {
      fail(error.description)
    }
  }

  private func stop() {
    child?.cancel()
    child = nil
    parser = RowParser()
  }

  private func fail(_ message: String) {
    stop()
    let message = message.prefix(bytes: 1000)
    Console.message("--rows-from: \(message)")
    deliver(.failure(message))
  }
}
