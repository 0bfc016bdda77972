import CGLib
import Glibc
import TwangSystem
import TwangText

/// An application that the desktop's menus show, as GIO knows it.
package struct InstalledApplication {
  /// A program that fails within this many seconds has failed to start.
  private static let startingTime: Double = 0.08

  /// Its desktop file's name.
  package let id: String
  package let name: String
  package let genericName: String
  package let keywords: [String]
  /// A name in the icon theme, or a path.
  package let icon: String

  package static func all() -> [InstalledApplication] {
    let list = g_app_info_get_all()
    defer { g_list_free_full(list, g_object_unref) }
    return (0..<g_list_length(list)).compactMap { index in
      let info = OpaquePointer(g_list_nth_data(list, index))
      guard g_app_info_should_show(info) != 0, let id = String(lent: g_app_info_get_id(info)) else { return nil }
      return InstalledApplication(
        id: id, name: String(lent: g_app_info_get_name(info)) ?? id,
        genericName: String(lent: g_desktop_app_info_get_generic_name(info)) ?? "",
        keywords: [String](lent: g_desktop_app_info_get_keywords(info)),
        icon: String(given: g_desktop_app_info_get_string(info, "Icon")) ?? "")
    }
  }

  /// Starts one that owes nothing to this process, which leaves its session for that and should end afterwards.
  package static func launch(id: String, activationToken: String?) throws(Problem) {
    guard let info = launchable(id: id) else { throw Problem("it is no longer installed") }
    setsid()
    let context = g_app_launch_context_new()
    for variable in ["XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"] {
      g_app_launch_context_unsetenv(context, variable)
      if let activationToken { g_app_launch_context_setenv(context, variable, activationToken) }
    }
    var error: UnsafeMutablePointer<GError>?
    let flags = [
      G_SPAWN_SEARCH_PATH, G_SPAWN_DO_NOT_REAP_CHILD, G_SPAWN_STDOUT_TO_DEV_NULL, G_SPAWN_STDERR_TO_DEV_NULL,
    ]
    g_desktop_app_info_launch_uris_as_manager(
      info, nil, context, GSpawnFlags(flags.reduce(0) { $0 | $1.rawValue }), nil, nil, nil, nil, &error)
    if let error { throw Problem(String(lent: error.pointee.message) ?? "GIO gives no cause") }
    try requireGoodStart()
  }

  /// A call over the bus would not say whether it has failed, so an application that has a command is started by that.
  private static func launchable(id: String) -> OpaquePointer? {
    guard let info = g_desktop_app_info_new(id.systemString) else { return nil }
    guard g_desktop_app_info_get_boolean(info, "DBusActivatable") != 0, g_desktop_app_info_has_key(info, "Exec") != 0
    else { return info }
    let file = g_key_file_new()
    g_key_file_load_from_file(file, g_desktop_app_info_get_filename(info), G_KEY_FILE_NONE, nil)
    return g_desktop_app_info_new_from_keyfile(file) ?? info
  }

  private static func requireGoodStart() throws(Problem) {
    let deadline = Clock.now + startingTime
    var status: Int32 = 0
    while waitpid(-1, &status, WNOHANG) <= 0, Clock.now < deadline { usleep(2000) }
    guard status != 0 else { return }
    throw Problem(status & 0x7F == 0 ? "it ended at once with status \(status >> 8 & 0xFF)" : "it crashed at once")
  }
}
