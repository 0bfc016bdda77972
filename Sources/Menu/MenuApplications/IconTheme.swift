import CGLib
import TwangGLib
import TwangStrings
import TwangSystem

/// Finds icons for one size, by the freedesktop icon theme specification.
package struct IconTheme {
  private static let endings: [String] = [".png", ".svg", ".xpm"]
  private static let mostThemes: Int = 32

  /// Where to look, the best place first.
  private let folders: [String]

  /// The theme that the desktop's settings name, if they are installed.
  package static var chosenName: String? {
    let schema = "org.gnome.desktop.interface"
    guard let source = g_settings_schema_source_get_default(), g_settings_schema_source_lookup(source, schema, 1) != nil
    else { return nil }
    return String(given: g_settings_get_string(g_settings_new(schema), "icon-theme"))
  }

  /// `side` is in device pixels.
  package init(named name: String?, side: Int) {
    let data = [String(lent: g_get_user_data_dir())].compactMap { $0 } + [String](lent: g_get_system_data_dirs())
    let bases = [Environment.value("HOME").map { $0 + "/.icons" }].compactMap { $0 } + data.map { $0 + "/icons" }
    var seen: [String] = []
    var folders: [String] = []
    func add(_ theme: String) {
      guard !seen.contains(theme), seen.count < Self.mostThemes else { return }
      seen.append(theme)
      let roots = bases.map { "\($0)/\(theme)" }.filter(Files.isFolder)
      let index = ThemeIndex(roots: roots)
      folders += index.folders(nearestTo: side).flatMap { folder in roots.map { "\($0)/\(folder)" } }
      for parent in index.parents where parent != "hicolor" { add(parent) }
    }
    add(name ?? "hicolor")
    add("hicolor")
    self.folders = (folders + bases + data.map { $0 + "/pixmaps" }).filter(Files.isFolder)
  }

  /// The files for an icon's name or path, the best first. Each is looked for only when it is asked for.
  package func files(for icon: String) -> AnySequence<String> {
    guard !icon.contains("/") else { return AnySequence([icon]) }
    // Some desktop files wrongly include the file extension.
    let endings = Self.endings.contains(where: icon.hasSuffix) ? [""] : Self.endings
    let paths = folders.lazy.flatMap { folder in endings.map { "\(folder)/\(icon)\($0)" } }
    return AnySequence(paths.filter { Files.obstacle(toReading: $0) == nil })
  }
}

/// A theme's `index.theme`.
private final class ThemeIndex {
  private let file: OpaquePointer? = g_key_file_new()
  private let roots: [String]

  init(roots: [String]) {
    self.roots = roots
    _ = roots.first { g_key_file_load_from_file(file, ($0 + "/index.theme").systemString, G_KEY_FILE_NONE, nil) != 0 }
  }

  deinit { g_key_file_free(file) }

  var parents: [String] { list("Inherits") }

  func folders(nearestTo side: Int) -> [String] {
    let listed = list("Directories") + list("ScaledDirectories")
    // Applications install into hicolor whether or not its index is there.
    let unlisted = { self.roots.flatMap(Files.entries).map { Files.name(of: $0) + "/apps" }.sorted(by: >) }
    return listed.isEmpty
      ? unlisted() : listed.map { ($0, distance(of: $0, from: side)) }.sorted { $0.1 < $1.1 }.map(\.0)
  }

  /// An icon that is too small counts as much further off than one that is too large, since it would be blurred.
  private func distance(of folder: String, from side: Int) -> Int {
    func number(_ key: String) -> Int? { text(key, in: folder).flatMap { Int16($0.trimmed) }.map(Int.init) }
    let size = number("Size") ?? 0
    let scale = number("Scale") ?? 1
    let isScalable = text("Type", in: folder) == "Scalable"
    let smallest = scale * (isScalable ? number("MinSize") ?? size : size)
    let largest = scale * (isScalable ? number("MaxSize") ?? size : size)
    return max(smallest - side, 16 * (side - largest), 0)
  }

  private func text(_ key: String, in group: String) -> String? {
    String(given: g_key_file_get_value(file, group.systemString, key, nil))
  }

  private func list(_ key: String) -> [String] {
    text(key, in: "Icon Theme")?.split(separator: ",").map(\.trimmed) ?? []
  }
}
