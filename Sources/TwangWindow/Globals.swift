import TwangMessages
import TwangSystem
import Wayland

/// The compositor's global objects. Each is bound at the newest version whose events and rules we follow.
final class Globals {
  private struct Offer {
    let name: UInt32
    let interface: String
    let version: UInt32
  }

  /// The registry, with what it has offered so far.
  private final class Directory {
    let registry: WlRegistry
    var offers: [Offer] = []

    init(_ registry: WlRegistry) {
      self.registry = registry
    }

    func bind<Global: Bindable>(_ offer: Offer, upTo version: UInt32) -> Global {
      registry.bind(name: offer.name, version: min(offer.version, version))
    }

    func optional<Global: Bindable>(upTo version: UInt32 = 1) -> Global? {
      offers.first { $0.interface == Global.table.name }.map { bind($0, upTo: version) }
    }

    func required<Global: Bindable>(upTo version: UInt32) throws(Problem) -> Global {
      guard let global: Global = optional(upTo: version) else {
        throw Problem("the compositor does not offer \(Global.table.name), which twang needs")
      }
      return global
    }
  }

  let compositor: WlCompositor
  let shm: WlShm
  let wmBase: XdgWmBase
  let subcompositor: WlSubcompositor?
  let decorations: ZxdgDecorationManagerV1?
  let viewporter: WpViewporter?
  let fractionalScale: WpFractionalScaleManagerV1?
  let presentation: WpPresentation?
  let seats: Seats
  private(set) var outputs: [UInt32: Output] = [:]
  private let directory: Directory

  init(connection: Connection, loop: EventLoop, interruption: Interruption) throws(Problem) {
    let directory = Directory(connection.display.getRegistry())
    self.directory = directory
    directory.registry.onEvent = { [unowned directory] event in
      if case .global(let name, let interface, let version) = event {
        directory.offers.append(Offer(name: name, interface: interface, version: version))
      }
    }
    try Self.roundTrip(connection, loop: loop, interruption: interruption)
    // Version 4 has damage_buffer, and 6 preferred_buffer_scale.
    compositor = try directory.required(upTo: 6)
    shm = try directory.required(upTo: 1)
    // Version 6 has the suspended state. WSLg offers only version 1, which is enough.
    wmBase = try directory.required(upTo: 6)
    subcompositor = directory.optional()
    decorations = directory.optional()
    viewporter = directory.optional()
    fractionalScale = directory.optional()
    presentation = directory.optional()
    // Version 1 of the gestures has the pinch, and 3 the hold.
    seats = Seats(
      cursors: CursorSource(shapes: directory.optional(), compositor: compositor, shm: shm),
      gestures: directory.optional(upTo: 3))
    wmBase.onEvent = { [unowned wmBase] event in
      if case .ping(let serial) = event { wmBase.pong(serial: serial) }
    }
    directory.offers.forEach(add)
    directory.registry.onEvent = { [unowned self] event in
      switch event {
      case .global(let name, let interface, let version): add(Offer(name: name, interface: interface, version: version))
      case .globalRemove(let name):
        outputs.removeValue(forKey: name)?.proxy.release()
        seats.remove(name: name)
      }
    }
  }

  private func add(_ offer: Offer) {
    switch offer.interface {
    // Version 2 has the scale, and 3 release.
    case WlOutput.table.name: outputs[offer.name] = Output(directory.bind(offer, upTo: 3))
    // Version 5 has axis sources, and 8 high-resolution wheels. From 10 on, key repeat may be the compositor's.
    case WlSeat.table.name: seats.add(directory.bind(offer, upTo: 9), name: offer.name)
    default: break
    }
  }

  private static func roundTrip(_ connection: Connection, loop: EventLoop, interruption: Interruption) throws(Problem) {
    var isDone = false
    let callback = connection.display.sync()
    callback.onEvent = { _ in isDone = true }
    loop.watch(connection.descriptor) {}
    defer { withExtendedLifetime(callback) { loop.forget(connection.descriptor) } }
    while !isDone {
      loop.setAwaitsWriting(connection.descriptor, try !connection.flush())
      loop.turn()
      try interruption.check("interrupted while waiting for the compositor")
      try connection.dispatch()
    }
  }
}

/// A monitor, for its scale.
final class Output {
  let proxy: WlOutput
  private(set) var scale: Int32 = 1

  init(_ proxy: WlOutput) {
    self.proxy = proxy
    proxy.onEvent = { [unowned self] event in
      if case .scale(let factor) = event { scale = factor }
    }
  }
}
