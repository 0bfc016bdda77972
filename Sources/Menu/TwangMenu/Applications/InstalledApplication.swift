import CGLib
import Glibc
import TwangServices
import TwangStrings
import TwangSystem

/// An application that the desktop's menus show, as GIO knows it.
struct InstalledApplication {
  /// Its desktop file's name.
  let id: String
  let name: String
  let genericName: String
  /// With its program's name among them.
  let keywords: [String]
  /// A name in the icon theme, or a path.
  let icon: String

  /// It sets the process's locale, without which gettext translates no name.
  static func all() -> [InstalledApplication] {
    setlocale(LC_ALL, "")
    let list = g_app_info_get_all()
    defer { g_list_free_full(list, g_object_unref) }
    return (0..<g_list_length(list)).compactMap { index in
      let info = OpaquePointer(g_list_nth_data(list, index))
      guard g_app_info_should_show(info) != 0, let id = String(lent: g_app_info_get_id(info)) else { return nil }
      return InstalledApplication(
        id: id, name: translation(of: "Name", in: info) ?? String(lent: g_app_info_get_name(info)) ?? id,
        genericName: translation(of: "GenericName", in: info) ?? String(lent: g_desktop_app_info_get_generic_name(info))
          ?? "",
        keywords: [String](lent: g_desktop_app_info_get_keywords(info)) + [program(of: info)],
        icon: String(given: g_desktop_app_info_get_string(info, "Icon")) ?? "")
    }
  }

  /// Some distributions keep an entry's translations in a catalogue beside its data folder, which not every GLib reads.
  private static func translation(of key: String, in info: OpaquePointer?) -> String? {
    let domains = ["X-GNOME-Gettext-Domain", "X-Ubuntu-Gettext-Domain"].lazy
    guard let domain = domains.compactMap({ String(given: g_desktop_app_info_get_string(info, $0)) }).first,
      let text = String(given: g_desktop_app_info_get_string(info, key)),
      let file = String(lent: g_desktop_app_info_get_filename(info))
    else { return nil }
    let catalogues = Files.folder(of: Files.folder(of: file)) + "/locale"
    if Files.isFolder(catalogues) { bindtextdomain(domain, catalogues.systemString) }
    bind_textdomain_codeset(domain, "UTF-8")
    let translated = text.withCString { String(lent: dgettext(domain, $0)) }
    return translated == text ? nil : translated
  }

  private static func program(of info: OpaquePointer?) -> String {
    let words = (String(lent: g_app_info_get_commandline(info)) ?? "").split(separator: " ")
    let names = words.filter { !$0.contains("=") }.map { Files.name(of: $0.filter { $0 != "\"" }) }
    return names.first { $0 != "env" } ?? ""
  }
}
