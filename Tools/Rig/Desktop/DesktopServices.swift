import Foundation

/// A private session bus beside a sway, with the real settings portal and the real accessibility bus on demand.
package final class DesktopServices {
  package let bus: Program
  private let scratch: Scratch
  private var portal: [Program] = []
  private var accessibility: Program?

  package init(beside sway: Sway) throws {
    let scratch = sway.scratch
    self.scratch = scratch
    try scratch.write("[preferred]\ndefault=gtk\n", to: ".config/xdg-desktop-portal/portals.conf")
    scratch.environment["GSETTINGS_BACKEND"] = "keyfile"
    scratch.environment["XDG_CURRENT_DESKTOP"] = "GNOME"
    bus = try scratch.startBus()
    try set("color-scheme", to: "default")
  }

  /// Changes one of GNOME's interface settings.
  package func set(_ key: String, to value: String) throws {
    try scratch.require(["gsettings", "set", "org.gnome.desktop.interface", key, value])
  }

  /// Starts the portal, in place of any earlier one, and returns it.
  @discardableResult
  package func startPortal() throws -> Program {
    portal = []
    portal.append(try start("xdg-desktop-portal-gtk", owning: "org.freedesktop.impl.portal.desktop.gtk"))
    portal.append(try start("xdg-desktop-portal", owning: "org.freedesktop.portal.Desktop"))
    return portal[1]
  }

  package func stopPortal() {
    portal = []
  }

  package func startAccessibilityBus() throws {
    accessibility = try start("at-spi-bus-launcher", owning: "org.a11y.Bus")
  }

  package func enableAccessibility() throws {
    try scratch.require([
      "gdbus", "call", "--session", "-d", "org.a11y.Bus", "-o", "/org/a11y/bus", "-m",
      "org.freedesktop.DBus.Properties.Set", "org.a11y.Status", "IsEnabled", "<true>",
    ])
  }

  /// Starts a screen reader that prints a line for each event.
  package func listen() throws -> Program {
    let listener = try scratch.start(Self.reader + ["listen"])
    try waitUntil("the screen reader") { listener.output.hasPrefix("ready") }
    return listener
  }

  /// A line for each element: its role, name, description, any text and place, and what is notable of its state.
  package func elements() throws -> [String] {
    try scratch.require(Self.reader + ["tree"]).split(separator: "\n").map(String.init)
  }

  package func perform(_ action: String, of name: String) throws {
    try scratch.require(Self.reader + ["do", name, action])
  }

  private static let reader: [String] = ["/usr/bin/python3", Project.root + "/Tools/Rig/Desktop/reader.py"]

  private func start(_ program: String, owning name: String) throws -> Program {
    let service = try scratch.start(["/usr/libexec/" + program], with: ["NO_AT_BRIDGE": "1", "GIO_USE_VFS": "local"])
    try scratch.require(["gdbus", "wait", "--session", "--timeout", "40", name])
    return service
  }
}
