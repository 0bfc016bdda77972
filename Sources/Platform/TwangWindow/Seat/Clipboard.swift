import TwangKit
import TwangRuntime
import TwangSystem
import Wayland

/// Reads the text that a seat's user has copied.
final class Clipboard {
  /// The best first.
  private static let textTypes: [String] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"]
  /// How long to wait for the clipboard's owner, in seconds. Later key presses are held back meanwhile.
  private static let patience: Double = 1

  private let device: WlDataDevice
  private let loop: EventLoop
  private var incoming: (offer: WlDataOffer, types: [String])?
  private var selection: (offer: WlDataOffer, types: [String])?
  private var reading: (pipe: Descriptor, timer: Timer)?

  init?(seat: WlSeat, context: DeviceContext) {
    guard let manager = context.clipboards else { return nil }
    loop = context.loop
    device = manager.getDataDevice(seat: seat)
    device.onEvent = { [unowned self] in handle($0) }
  }

  deinit {
    if let reading { loop.forget(reading.pipe.number) }
    selection?.offer.destroy()
    device.release()
  }

  /// Calls `use` once, with the text. Reading stops once the text is longer than any input can be.
  func read(_ use: @escaping (String) -> Void) {
    guard let selection, let type = Self.textTypes.first(where: selection.types.contains),
      let (pipe, writer) = try? Descriptor.pipe(), let timer = try? Timer(loop: loop)
    else {
      use("")
      return
    }
    withExtendedLifetime(writer) { selection.offer.receive(mimeType: type, fd: writer.number) }
    reading = (pipe, timer)
    var bytes: [UInt8] = []
    let finish = { [unowned self] in
      if let reading { loop.forget(reading.pipe.number) }
      reading = nil
      use(String(decoding: bytes, as: UTF8.self))
    }
    timer.onFire = {
      // A part of the text must not pass for all of it.
      bytes = []
      Console.message("nothing was pasted, because the program that has the clipboard did not answer in time")
      finish()
    }
    timer.set(after: Self.patience)
    loop.watch(pipe.number) { [unowned pipe] in
      let more = pipe.readSome() ?? []
      bytes += more
      if more.isEmpty || bytes.count > Input.longestText { finish() }
    }
  }

  private func handle(_ event: WlDataDevice.Event) {
    switch event {
    case .dataOffer(let offer?):
      incoming = (offer, [])
      offer.onEvent = { [unowned self] in if case .offer(let type) = $0 { incoming?.types.append(type) } }
    case .selection(let offer):
      selection?.offer.destroy()
      selection = offer == nil ? nil : incoming.take()
    // Nothing can be dropped here.
    case .enter: incoming.take()?.offer.destroy()
    default: break
    }
  }
}
