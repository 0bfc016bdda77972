/// Every flag, once. The parser, `--help` and the shell completions all read this table.
package enum Flag: String, CaseIterable {
  case output, format, effect, gesture, at, from, to, size, scale, fps, set, preset, points, slow, theme
  case reducedMotion = "reduced-motion"
  case noFinger = "no-finger"
  case rowsFrom = "rows-from"
  case inspect, demo, record, replay, plugin, watch, json, seed, count, help, version
  case prompt, index, password, apps, resident, edge, monitor
  case onlyMatch = "only-match"
  case iconTheme = "icon-theme"
  case mesg, placeholderText = "placeholder", select, width, terminal
  case promptOnly = "prompt-only"
  case withNth = "with-nth"
  case acceptNth = "accept-nth"
  case matchNth = "match-nth"
  case nthDelimiter = "nth-delimiter"
  case matchMode = "match-mode"
  case noSort = "no-sort"

  package static let notForPasswords: [Flag] = [.apps, .rowsFrom, .index, .onlyMatch, .resident]

  /// Wayland calls a monitor an output, and no command has both meanings.
  var name: String { self == .monitor ? "output" : rawValue }
  package var long: String { "--" + name }
  var short: String? { [.output: "-o", .monitor: "-o", .help: "-h", .prompt: "-p"][self] }
  var isRepeatable: Bool { self == .set || self == .plugin }
  var mayBeEmpty: Bool { [.prompt, .promptOnly, .mesg, .placeholderText, .select].contains(self) }
  var takesPath: Bool { placeholder == "FILE" || placeholder == "PATH" }

  /// What its value is called, or `nil` if it takes none.
  var placeholder: String? {
    switch self {
    case .output, .gesture, .preset, .record, .replay: "FILE"
    case .effect, .monitor, .iconTheme: "NAME"
    case .prompt, .promptOnly, .mesg, .placeholderText, .select: "TEXT"
    case .withNth, .acceptNth, .matchNth: "COLUMNS"
    case .nthDelimiter: "CHAR"
    case .matchMode: "MODE"
    case .edge: "SIDE"
    case .theme: "THEME"
    case .format: "FORMAT"
    case .at, .from, .to: "SECONDS"
    case .size: "WxH"
    case .scale, .fps, .slow, .seed, .count, .width: "N"
    case .set: "KEY=VALUE"
    case .rowsFrom, .terminal: "COMMAND"
    case .plugin: "PATH"
    case .points, .noFinger, .reducedMotion, .inspect, .demo, .watch, .json, .help, .version: nil
    case .index, .password, .apps, .resident, .onlyMatch, .noSort: nil
    }
  }

  var help: String {
    switch self {
    case .output: "write a .png, .svg, .gif, .mp4 or .webm file"
    case .effect: "choose the effect"
    case .gesture: "play this gesture file"
    case .at: "write the one frame at this time"
    case .format: "print css, swiftui, motion or json"
    case .from: "start a video or a sheet at this time"
    case .to: "end a video or a sheet at this time"
    case .noFinger: "leave out the finger and the pointer"
    case .size: "set the size in logical pixels (420x760)"
    case .scale: "set the device pixels to a logical one (1)"
    case .fps: "set the frames a second (60, or 50 for GIF)"
    case .set: "change a parameter"
    case .preset: "load parameter values from a preset"
    case .points: "show the control points"
    case .slow: "run N times slower"
    case .theme: "be light, dark or auto, which follows the desktop"
    case .reducedMotion: "leave out overshoot and ornament"
    case .rowsFrom: "show the lines that a shell command prints as rows"
    case .inspect: "open the inspector"
    case .demo: "play the demo gesture in a loop"
    case .record: "write all input to a gesture file"
    case .replay: "play a gesture file in the window"
    case .plugin: "compile and register a Swift file or folder"
    case .watch: "reload plugins when they are saved"
    case .json: "print JSON"
    case .seed: "start from this random seed (1)"
    case .count: "try this many random gestures (200)"
    case .prompt: "show this above the search field"
    case .promptOnly: "show this prompt, and read no lines"
    case .mesg: "show this below the prompt"
    case .placeholderText: "show this in the empty field"
    case .select: "start on the first line that holds this"
    case .width: "be N characters wide, and not as wide as the lines"
    case .terminal: "start terminal applications with this command"
    case .withNth: "show column N, or text with {N}, {N..M} or {N..}"
    case .acceptNth: "print these columns of the chosen line"
    case .matchNth: "search these columns, and not those that show"
    case .nthDelimiter: "split columns at this character, and not at tabs"
    case .matchMode: "match exact words, or with fzf letters in order"
    case .noSort: "keep the matches in the order of the input"
    case .index: "print the number of the line, from 0"
    case .password: "ask for text that is not shown"
    case .onlyMatch: "refuse text that is not one of the lines"
    case .apps: "launch an application"
    case .resident: "wait at the edge of the screen to be dragged out"
    case .edge: "come from the left or the right"
    case .monitor: "show on the monitor of this name"
    case .iconTheme: "take icons from this theme"
    case .help: "show this help"
    case .version: "show the version"
    }
  }
}
