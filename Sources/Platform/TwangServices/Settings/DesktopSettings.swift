import TwangGLib
import TwangKit
import TwangRuntime
import TwangStrings
import TwangSystem

/// Follows the desktop's appearance, and whether its accessibility is on.
///
/// It starts with what the desktop said last time, so the first frame need not wait for the bus.
package final class DesktopSettings {
  private static let accessibility = SessionBus.Service(
    name: "org.a11y.Bus", path: "/org/a11y/bus", interface: "org.freedesktop.DBus.Properties")

  package var onChange: (Appearance) -> Void = { _ in }
  /// Called once, if ever accessibility is on.
  package var onAccessibility: ((ScreenReader) -> Void)?

  private let override: AppearanceOverride
  private let address: String? = SessionBus.address
  private let memoryFile: String? = Environment.cacheFolder.map { $0 + "/appearance" }
  private var desktop = Appearance()
  private var portal: PortalSettings?
  private var context: GLibContext?
  private var bus: SessionBus?

  package init(_ override: AppearanceOverride) {
    self.override = override
    guard address != nil, let memoryFile, Files.obstacle(toReading: memoryFile) == nil,
      let bytes = try? Files.readStart(memoryFile)
    else { return }
    desktop = (try? Appearance(reading: String(decoding: bytes, as: UTF8.self))) ?? desktop
  }

  package var appearance: Appearance { override.applied(to: desktop) }

  package func connect(loop: EventLoop) {
    guard let address, let context = GLibContext(loop: loop) else { return }
    self.context = context
    SessionBus.connect(to: address) { [weak self] bus in
      self?.bus = bus
      self?.followPortal(on: bus)
      self?.followAccessibility(on: bus)
    }
  }

  private func followPortal(on bus: SessionBus) {
    bus.subscribe(PortalSettings.service, "SettingChanged") { [weak self] change in
      self?.portal?.set(change?[0], change?[1], to: change?[2])
      self?.takePortal()
    }
    bus.nowAndAtEachStart(of: PortalSettings.service) { [weak self] in
      self?.bus?.call(PortalSettings.service, "ReadAll", PortalSettings.request, starts: true) { reply in
        // A portal that dies leaves things as they are. A desktop that has none has no settings.
        if reply != nil || self?.portal == nil { self?.portal = PortalSettings(reply) }
        self?.takePortal()
      }
    }
  }

  private func takePortal() {
    guard let new = portal?.appearance, new != desktop else { return }
    let before = appearance
    desktop = new
    if appearance != before { onChange(appearance) }
    // A folder that cannot be written costs only a flash at the next start.
    try? remember()
  }

  private func remember() throws(Problem) {
    guard let memoryFile else { return }
    try Files.makeFolder(Files.folder(of: memoryFile))
    let file = try AtomicFile(for: memoryFile)
    try file.append((desktop.text + "\n").utf8)
    try file.commit(syncing: false)
  }

  private func followAccessibility(on bus: SessionBus) {
    bus.subscribe(Self.accessibility, "PropertiesChanged", first: "org.a11y.Status") { [weak self] change in
      if change?[1]?["IsEnabled"]?.bool == true { self?.startScreenReader() }
    }
    bus.nowAndAtEachStart(of: Self.accessibility) { [weak self] in
      self?.bus?.call(Self.accessibility, "Get", "('org.a11y.Status', 'IsEnabled')", starts: false) { reply in
        if reply?[0]?.bool == true { self?.startScreenReader() }
      }
    }
  }

  private func startScreenReader() {
    guard let context, let use = onAccessibility.take() else { return }
    do throws(Problem) { use(try ScreenReader(context: context)) } catch { Console.message(error.description) }
  }
}
