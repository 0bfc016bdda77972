import CGLib
import Glibc
import TwangGLib
import TwangStrings
import TwangSystem

/// An application that the desktop's menus show, as GIO knows it.
package struct InstalledApplication {
  /// Its desktop file's name.
  package let id: String
  package let name: String
  package let genericName: String
  /// The names of its program are among them.
  package let keywords: [String]
  /// A name in the icon theme, or a path.
  package let icon: String

  /// It sets the process's locale, without which gettext translates no name.
  package static func all() -> [InstalledApplication] {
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
        keywords: [String](lent: g_desktop_app_info_get_keywords(info)) + programNames(of: info, id: id),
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

  /// The names by which a user may know the program. Every Flatpak runs `flatpak`, so those go by their id and by the
  /// command inside the sandbox.
  private static func programNames(of info: OpaquePointer?, id: String) -> [String] {
    let line = String(lent: g_app_info_get_commandline(info)) ?? ""
    let words = line.split(separator: " ").map { $0.filter { $0 != "\"" && $0 != "'" } }
    let program = words.filter { !$0.contains("=") }.map { Files.name(of: $0) }.first { $0 != "env" }
    let application = String(id.dropLast(".desktop".count))
    guard let program else { return [application] }
    guard program == "flatpak", let run = words.firstIndex(of: "run") else { return [program] }
    let arguments = words[(run + 1)...]
    let commands = arguments.filter { $0.hasPrefix("--command=") }.map { String($0.dropFirst("--command=".count)) }
    return [arguments.first { !$0.hasPrefix("-") } ?? application] + commands.map { Files.name(of: $0) }
  }
}
