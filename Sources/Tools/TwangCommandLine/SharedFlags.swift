import TwangKit
import TwangRuntime
import TwangStrings

// The flags that several commands take. Each command declares its other flags itself.
extension Flag {
  package static let effect: Flag = Flag("effect", value: "NAME", help: "choose the effect")
  package static let gesture: Flag = Flag("gesture", value: "FILE", help: "play this gesture file")
  package static let size: Flag = Flag("size", value: "WxH", help: "set the size in logical pixels (420x760)")
  package static let set: Flag = Flag("set", value: "KEY=VALUE", isRepeatable: true, help: "change a parameter")
  package static let preset: Flag = Flag("preset", value: "FILE", help: "load parameter values from a preset")
  package static let points: Flag = Flag("points", help: "show the control points")
  package static let slow: Flag = Flag("slow", value: "N", help: "run N times slower")
  package static let theme: Flag = Flag(
    "theme", value: "THEME", choices: Appearance.Theme.allCases.map(\.rawValue),
    help: "be light, dark or auto; in a window, auto follows the desktop")
  package static let reducedMotion: Flag = Flag("reduced-motion", help: "leave out overshoot and ornament")
  package static let rowsFrom: Flag = Flag(
    "rows-from", value: "COMMAND", help: "show the lines that a shell command prints as rows")
  package static let plugin: Flag = Flag(
    "plugin", value: "PATH", isRepeatable: true, help: "compile and register a Swift file or folder")
  package static let help: Flag = Flag("help", short: "-h", help: "show this help")
  package static let version: Flag = Flag("version", help: "show the version")
}

extension Arguments {
  /// What `--theme` and `--reduced-motion` ask for.
  package var appearance: AppearanceOverride {
    get throws(Problem) {
      let name = value(.theme) ?? "auto"
      guard let theme = Appearance.Theme(rawValue: name.lowercased()) else {
        throw .unknown("theme", name, among: Flag.theme.choices)
      }
      return AppearanceOverride(theme: theme, reducedMotion: has(.reducedMotion))
    }
  }
}
