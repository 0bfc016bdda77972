import TwangKit

/// Every flag, once. The parser, `--help` and the shell completions all read this table.
enum Flag: String, CaseIterable {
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

  static let notForPasswords: [Flag] = [.apps, .rowsFrom, .index, .onlyMatch, .resident]

  /// Wayland calls a monitor an output, and no command has both meanings.
  var name: String { self == .monitor ? "output" : rawValue }
  var long: String { "--" + name }
  var short: String? { [.output: "-o", .monitor: "-o", .help: "-h", .prompt: "-p"][self] }
  var isRepeatable: Bool { self == .set || self == .plugin }
  var mayBeEmpty: Bool { [.prompt, .promptOnly, .mesg, .placeholderText, .select].contains(self) }
  var takesPath: Bool { placeholder == "FILE" || placeholder == "PATH" }

  /// The words that its value can be, if they are few.
  var choices: [String] {
    switch self {
    case .format: HandoffFormat.allCases.map(\.rawValue)
    case .theme: Appearance.Theme.allCases.map(\.rawValue)
    case .edge: ["left", "right"]
    case .matchMode: ["exact", "fzf"]
    default: []
    }
  }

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

enum Subcommand: String, CaseIterable {
  case run = ""
  case browse, list, render, new, check, handoff, menu, completions

  static var named: [Subcommand] { allCases.filter { $0 != .run } }

  /// What its one plain argument is called, if it takes one.
  var operand: String? { self == .new ? "NAME" : self == .completions ? "bash|zsh|fish" : nil }

  var summary: String {
    switch self {
    case .run: "Drag elastic effects in a Wayland window"
    case .browse: "Pick an effect by eye, from live pictures of them all"
    case .list: "Show the effects and their parameters"
    case .render: "Draw a frame, a contact sheet or a video, with no compositor"
    case .new: "Write a new effect into the current folder"
    case .check: "Test effects with random gestures, with no compositor"
    case .handoff: "Print the springs and curves of an effect for other platforms"
    case .menu: "Pick a line or launch an application, in a menu on the desktop"
    case .completions: "Print a completion script for a shell"
    }
  }

  var flags: [Flag] {
    let own: [Flag] =
      switch self {
      case .run:
        [
          .effect, .size, .set, .preset, .points, .slow, .theme, .reducedMotion, .rowsFrom, .inspect, .demo, .record,
          .replay,
          .plugin, .watch,
        ]
      case .browse: [.size, .theme, .reducedMotion, .plugin]
      case .list: [.effect, .json, .plugin]
      case .render:
        [
          .output, .effect, .gesture, .at, .from, .to, .size, .scale, .fps, .slow, .set, .preset, .points, .noFinger,
          .theme, .reducedMotion, .plugin,
        ]
      case .check: [.effect, .plugin, .gesture, .size, .set, .preset, .seed, .count]
      case .handoff: [.format, .effect, .gesture, .size, .set, .preset, .plugin]
      case .menu:
        [
          .prompt, .promptOnly, .mesg, .placeholderText, .select, .index, .password, .onlyMatch, .withNth, .acceptNth,
          .matchNth,
          .nthDelimiter, .matchMode, .noSort, .apps, .terminal, .rowsFrom, .resident, .edge, .width, .monitor,
          .iconTheme, .set, .preset, .theme, .reducedMotion,
        ]
      case .new, .completions: []
      }
    return own + [.help, .version]
  }
}
