extension Scratch {
  /// Starts a session bus for the programs that come after it.
  package func startBus() throws -> Program {
    // It starts nothing by itself, so that no process outlives a test.
    try write(
      """
      <busconfig><type>session</type><listen>unix:path=\(self["bus"])</listen>
      <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
      </busconfig>
      """, to: "bus.conf")
    environment["DBUS_SESSION_BUS_ADDRESS"] = "unix:path=" + self["bus"]
    let bus = try start(["dbus-daemon", "--config-file=bus.conf", "--nofork"])
    try waitUntil("the bus") { exists("bus") }
    return bus
  }
}
