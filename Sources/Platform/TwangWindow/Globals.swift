import TwangKit
import TwangStrings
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
  let layerShell: ZwlrLayerShellV1?
  let activation: XdgActivationV1?
  let seats: Seats
  /// Only KWin has Plasma's own shell.
  var isKWin: Bool { directory.offers.contains { $0.interface == "org_kde_plasma_shell" } }
  private(set) var outputs: [UInt32: Output] = [:]
  /// Grows whenever an output comes or goes.
  private(set) var outputChanges: Int = 0
  /// The serials of unanswered pings. Pongs are held back while the compositor is not reading.
  var pings: ArraySlice<UInt32> = []
  private(set) var presentationClock: Int32?
  private let directory: Directory

  init(connection: Connection, loop: EventLoop, signalWatcher: SignalWatcher, meanwhile: () -> Void) throws(Problem) {
    let directory = Directory(connection.display.getRegistry())
    self.directory = directory
    directory.registry.onEvent = { [unowned directory] event in
      if case .global(let name, let interface, let version) = event {
        directory.offers.append(Offer(name: name, interface: interface, version: version))
      }
    }
    try connection.roundTrip(in: loop, until: signalWatcher, meanwhile: meanwhile)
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
    // Version 4 can take the keyboard on demand.
    layerShell = directory.optional(upTo: 4)
    activation = directory.optional()
    // Version 1 of the gestures has the pinch, and 3 the hold.
    seats = Seats(
      display: connection.display,
      cursors: CursorSource(shapes: directory.optional(), compositor: compositor, shm: shm),
      gestures: directory.optional(upTo: 3), tablets: directory.optional(), textInputs: directory.optional(),
      clipboards: directory.optional(upTo: 3),
      loop: loop)
    wmBase.onEvent = { [unowned self] event in
      if case .ping(let serial) = event { pings.append(serial) }
    }
    presentation?.onEvent = { [unowned self] event in
      if case .clockId(let id) = event { presentationClock = Int32(truncatingIfNeeded: id) }
    }
    directory.offers.forEach(add)
    directory.registry.onEvent = { [unowned self] event in
      switch event {
      case .global(let name, let interface, let version): add(Offer(name: name, interface: interface, version: version))
      case .globalRemove(let name):
        outputChanges += outputs[name] == nil ? 0 : 1
        outputs.removeValue(forKey: name)?.proxy.release()
        seats.remove(name: name)
      }
    }
  }

  private func add(_ offer: Offer) {
    switch offer.interface {
    case WlOutput.table.name:
      // Version 2 has the scale, 3 release, and 4 the name.
      outputs[offer.name] = Output(directory.bind(offer, upTo: 4))
      outputChanges += 1
    // Version 5 has axis sources, and 8 high-resolution wheels. From 10 on, key repeat may be the compositor's.
    case WlSeat.table.name: seats.add(directory.bind(offer, upTo: 9), name: offer.name)
    default: break
    }
  }

  /// Limits the presses that a surface takes to `area`, from its next commit on.
  func setInputArea(_ area: Rect, of surface: WlSurface) {
    withRegion(area) { surface.setInputRegion(region: $0) }
  }

  func withRegion(_ area: Rect, _ use: (WlRegion) -> Void) {
    let region = compositor.createRegion()
    if !area.isEmpty {
      region.add(x: Int32(area.x), y: Int32(area.y), width: Int32(area.width), height: Int32(area.height))
    }
    use(region)
    region.destroy()
  }
}
