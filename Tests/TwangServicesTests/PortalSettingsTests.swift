import CGLib
import Testing
import TwangGLib
import TwangKit
import TwangRuntime
import TwangServices

/// The keys that the portal of the other tests is too old to have.
@Suite struct PortalSettingsTests {
  @Test(
    arguments: [
      ("'color-scheme': <uint32 1>, 'accent-color': <(0.2, 0.4, 1.0)>", "", "dark accent=#3366ff"),
      ("'accent-color': <(-1.0, 0.4, 1.0)>, 'reduced-motion': <<uint32 1>>", "", "light reduced-motion"),
      (
        "'color-scheme': <uint32 2>, 'reduced-motion': <uint32 0>",
        "'color-scheme': <'prefer-dark'>, 'enable-animations': <false>", "light"
      ),
      (
        "'color-scheme': <'wrong'>", "'color-scheme': <'prefer-dark'>, 'text-scaling-factor': <9.0>",
        "dark text-scale=3"
      ),
    ])
  func aReplyGivesAnAppearance(own: String, gnome: String, expected: String) throws {
    let text = "({'org.freedesktop.appearance': @a{sv} {\(own)}, 'org.gnome.desktop.interface': @a{sv} {\(gnome)}},)"
    let reply = try #require(Variant(given: g_variant_parse(nil, text, nil, nil, nil)))
    let appearance = PortalSettings(reply).appearance
    #expect(appearance.text == expected)
    #expect(try Appearance(reading: expected) == appearance)
  }
}
