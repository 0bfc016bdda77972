package enum Subcommand: String, CaseIterable {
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
          .replay, .plugin, .watch,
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
          .matchNth, .nthDelimiter, .matchMode, .noSort, .apps, .terminal, .rowsFrom, .resident, .edge, .width,
          .monitor, .iconTheme, .set, .preset, .theme, .reducedMotion,
        ]
      case .new, .completions: []
      }
    return own + [.help, .version]
  }
}
