import TwangGLib
import TwangKit

/// What the settings portal has said. Its own keys win over GNOME's, which older portals have alone.
package struct PortalSettings {
  static let service = SessionBus.Service(
    name: "org.freedesktop.portal.Desktop", path: "/org/freedesktop/portal/desktop",
    interface: "org.freedesktop.portal.Settings")
  private static let own: String = "org.freedesktop.appearance"
  private static let gnome: String = "org.gnome.desktop.interface"
  /// The arguments of `ReadAll`.
  static let request: String = "(['\(own)', '\(gnome)'],)"

  private var values: [String: [String: Variant]] = [:]

  /// Takes the reply to `ReadAll`.
  package init(_ reply: Variant?) {
    for group in reply?[0]?.children ?? [] {
      for entry in group[1]?.children ?? [] { set(group[0], entry[0], to: entry[1]) }
    }
  }

  mutating func set(_ group: Variant?, _ key: Variant?, to value: Variant?) {
    guard let group = group?.string, group == Self.own || group == Self.gnome, let key = key?.string else { return }
    values[group, default: [:]][key] = value
  }

  package var appearance: Appearance {
    let own = values[Self.own] ?? [:]
    let gnome = values[Self.gnome] ?? [:]
    let scale = gnome["text-scaling-factor"]?.double.flatMap { $0 > 0 ? $0 : nil } ?? 1
    var appearance = Appearance(
      isDark: own["color-scheme"]?.unsigned.map { $0 == 1 } ?? (gnome["color-scheme"]?.string == "prefer-dark"),
      reducedMotion: own["reduced-motion"]?.unsigned.map { $0 == 1 } ?? (gnome["enable-animations"]?.bool == false),
      textScale: scale.clamped(to: Appearance.textScales))
    // A component out of its range stands for no accent.
    let channels = own["accent-color"]?.children.compactMap(\.double).filter((0...1).contains) ?? []
    if channels.count == 3 { appearance.accentCode = channels.reduce(0) { $0 << 8 | UInt32(($1 * 255).rounded()) } }
    return appearance
  }
}
