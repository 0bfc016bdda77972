import TwangStrings
import TwangSystem
import Wayland

/// The compositor that one window will be shown by, and what it offers.
package final class WaylandClient {
  let loop: EventLoop
  let signalWatcher: SignalWatcher
  let connection: Connection
  let globals: Globals

  /// `meanwhile` runs while the compositor is answering.
  package init(loop: EventLoop, signalWatcher: SignalWatcher, meanwhile: () -> Void = {}) throws(Problem) {
    self.loop = loop
    self.signalWatcher = signalWatcher
    connection = try Connection()
    globals = try Globals(connection: connection, loop: loop, signalWatcher: signalWatcher, meanwhile: meanwhile)
  }

  package var hasDesktopLayers: Bool { LayerProtocols(globals) != nil }

  /// Takes the window off the screen and frees the keyboard, whatever the program goes on to do.
  package func disconnect() {
    connection.hangUp()
  }

  func requireOutput(named name: String) throws(Problem) {
    try connection.roundTrip(in: loop, until: signalWatcher)
    let names = globals.outputs.values.compactMap(\.name).sorted()
    guard names.contains(name) else { throw .unknown("output", name, among: names) }
  }
}
