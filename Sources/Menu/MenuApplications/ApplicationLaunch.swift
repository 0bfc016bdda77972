import CGLib
import Glibc
import TwangGLib
import TwangStrings
import TwangSystem

/// Starts an application that is independent of this process. To do so, this process leaves its session, and should
/// exit afterwards.
package struct ApplicationLaunch {
  /// A program that fails within this many seconds has failed to start.
  private static let startingTime: Double = 0.08
  /// An application that takes longer to answer on the bus is taken to be starting.
  private static let answerMilliseconds: Int32 = 2000
  /// The terminals in the order in which they are tried, each with the arguments that precede a command.
  private static let terminals: KeyValuePairs<String, String> = [
    "xdg-terminal-exec": "", "foot": "", "kitty": "", "alacritty": "-e", "wezterm": "start --", "ghostty": "-e",
    "konsole": "-e", "kgx": "--", "gnome-terminal": "--", "xfce4-terminal": "-x",
  ]

  /// The arguments after which a terminal expects a command.
  private static let commandFlags: Set<String> = ["-e", "-x", "--", "--command", "--execute"]

  private let activationToken: String?
  private let terminal: String?
  private let variables: [(name: String, value: String)]

  /// `terminal` is a command line. The application's command replaces each `{cmd}` in it, or else is appended.
  package init(activationToken: String?, terminal: String?, variables: [(name: String, value: String)]) {
    self.activationToken = activationToken
    self.terminal = terminal
    self.variables = variables
  }

  package func start(_ id: String) throws(Problem) {
    guard let info = g_desktop_app_info_new(id.systemString) else { throw Problem("it is no longer installed") }
    let isOnBus = g_desktop_app_info_get_boolean(info, "DBusActivatable") != 0
    if isOnBus {
      do throws(Problem) {
        try activate(String(id.dropLast(".desktop".count)))
        return
      } catch {
        // The entry's command is the fallback.
        if g_desktop_app_info_has_key(info, "Exec") == 0 { throw error }
      }
    }
    setsid()
    let context = g_app_launch_context_new()
    for (name, value) in variables { g_app_launch_context_setenv(context, name.systemString, value.systemString) }
    for variable in ["XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"] {
      g_app_launch_context_unsetenv(context, variable)
      if let activationToken { g_app_launch_context_setenv(context, variable, activationToken) }
    }
    var error: UnsafeMutablePointer<GError>?
    let flags = [
      G_SPAWN_SEARCH_PATH, G_SPAWN_DO_NOT_REAP_CHILD, G_SPAWN_STDOUT_TO_DEV_NULL, G_SPAWN_STDERR_TO_DEV_NULL,
    ]
    g_desktop_app_info_launch_uris_as_manager(
      try launchable(info, isOnBus: isOnBus), nil, context, GSpawnFlags(flags.reduce(0) { $0 | $1.rawValue }), nil, nil,
      nil, nil, &error)
    if let error { throw Problem(String(lent: error.pointee.message) ?? "GIO gives no cause") }
    try Self.requireGoodStart()
  }

  /// GIO knows few terminals, and does not report a failed D-Bus activation. In those cases this returns a copy of the
  /// desktop entry. The copy has no D-Bus name, so GIO starts it by its command.
  private func launchable(_ info: OpaquePointer, isOnBus: Bool) throws(Problem) -> OpaquePointer {
    let terminal = g_desktop_app_info_get_boolean(info, "Terminal") != 0 ? terminal ?? Self.usualTerminal : nil
    guard isOnBus || terminal != nil else { return info }
    let file = g_key_file_new()
    g_key_file_load_from_file(file, g_desktop_app_info_get_filename(info), G_KEY_FILE_NONE, nil)
    if let start = terminal?.substituting("%%", for: "%"), let command = String(lent: g_app_info_get_commandline(info))
    {
      let whole = start.contains("{cmd}") ? start.substituting(command, for: "{cmd}") : "\(start) \(command)"
      g_key_file_set_string(file, "Desktop Entry", "Exec", whole.systemString)
      g_key_file_set_boolean(file, "Desktop Entry", "Terminal", 0)
    }
    guard let copy = g_desktop_app_info_new_from_keyfile(file) else {
      throw Problem(terminal.map { "the terminal \($0.quoted) is not installed" } ?? "it is no longer installed")
    }
    return copy
  }

  private static var usualTerminal: String? {
    let commands = [Environment.value("TERMINAL")].compactMap { $0 } + terminals.map(\.key)
    guard let command = commands.first(where: { Environment.program(named: String($0.prefix { $0 != " " })) != nil })
    else { return nil }
    let words = command.split(separator: " ").map(String.init)
    let joint = terminals.first { $0.key == Files.name(of: words[0]) }?.value ?? "-e"
    // The user may have given some or all of those arguments already.
    if words.dropFirst().contains(where: commandFlags.contains) { return command }
    return (words + joint.split(separator: " ").map(String.init).filter { !words.contains($0) }).joined(separator: " ")
  }

  /// By the desktop entry specification's `org.freedesktop.Application`.
  private func activate(_ name: String) throws(Problem) {
    guard g_dbus_is_name(name) != 0 else { throw Problem("its id is not a valid D-Bus name") }
    let path = "/" + name.substituting("/", for: ".").substituting("_", for: "-")
    let data = g_variant_dict_new(nil)
    for key in ["activation-token", "desktop-startup-id"] {
      if let activationToken { g_variant_dict_insert_value(data, key, g_variant_new_string(activationToken)) }
    }
    var error: UnsafeMutablePointer<GError>?
    if let bus = g_bus_get_sync(G_BUS_TYPE_SESSION, nil, &error) {
      g_dbus_connection_call_sync(
        bus, name, path, "org.freedesktop.Application", "Activate", g_variant_new_tuple([g_variant_dict_end(data)], 1),
        nil,
        G_DBUS_CALL_FLAGS_NONE, Self.answerMilliseconds, nil, &error)
    }
    guard let error, g_error_matches(error, g_io_error_quark(), Int32(G_IO_ERROR_TIMED_OUT.rawValue)) == 0 else {
      return
    }
    g_dbus_error_strip_remote_error(error)
    throw Problem(String(lent: error.pointee.message) ?? "the bus gives no cause")
  }

  private static func requireGoodStart() throws(Problem) {
    let deadline = Clock.now + startingTime
    var status: Int32 = 0
    while waitpid(-1, &status, WNOHANG) <= 0, Clock.now < deadline { usleep(2000) }
    guard status != 0 else { return }
    throw Problem(status & 0x7F == 0 ? "it ended at once with status \(status >> 8 & 0xFF)" : "it crashed at once")
  }
}
