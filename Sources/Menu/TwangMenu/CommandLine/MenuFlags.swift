import TwangCommandLine

extension Flag {
  static let prompt: Flag = Flag(
    "prompt", short: "-p", value: "TEXT", mayBeEmpty: true, help: "show this above the search field")
  static let promptOnly: Flag = Flag(
    "prompt-only", value: "TEXT", mayBeEmpty: true, help: "show this prompt, and read no lines")
  static let mesg: Flag = Flag("mesg", value: "TEXT", mayBeEmpty: true, help: "show this below the prompt")
  static let placeholderText: Flag = Flag(
    "placeholder", value: "TEXT", mayBeEmpty: true, help: "show this in the empty field")
  static let select: Flag = Flag(
    "select", value: "TEXT", mayBeEmpty: true, help: "start on the first line that holds this")
  static let index: Flag = Flag("index", help: "print the number of the line, from 0")
  static let password: Flag = Flag("password", help: "ask for text that is not shown")
  static let onlyMatch: Flag = Flag("only-match", help: "refuse text that is not one of the lines")
  static let withNth: Flag = Flag(
    "with-nth", value: "COLUMNS", help: "show column N, or text with {N}, {N..M} or {N..}")
  static let acceptNth: Flag = Flag("accept-nth", value: "COLUMNS", help: "print these columns of the chosen line")
  static let matchNth: Flag = Flag("match-nth", value: "COLUMNS", help: "search these columns, and not those that show")
  static let nthDelimiter: Flag = Flag(
    "nth-delimiter", value: "CHAR", help: "split columns at this character, and not at tabs")
  static let matchMode: Flag = Flag(
    "match-mode", value: "MODE", choices: ["exact", "fzf", "fuzzy"],
    help: "match exact words, letters in order, or words with a typo")
  static let noSort: Flag = Flag("no-sort", help: "keep the matches in the order of the input")
  static let noRunIfEmpty: Flag = Flag("no-run-if-empty", help: "cancel if there are no lines")
  static let noExitOnFocusLoss: Flag = Flag(
    "no-exit-on-keyboard-focus-loss", help: "stay open when another program takes the keyboard")
  static let apps: Flag = Flag("apps", help: "launch an application")
  static let terminal: Flag = Flag("terminal", value: "COMMAND", help: "start terminal applications with this command")
  static let resident: Flag = Flag("resident", help: "wait at the edge of the screen to be dragged out")
  static let edge: Flag = Flag(
    "edge", value: "SIDE", choices: ["left", "right"], help: "come from the left or the right")
  static let width: Flag = Flag("width", value: "N", help: "be N characters wide, and not as wide as the lines")
  /// Wayland calls a monitor an output.
  static let monitor: Flag = Flag("output", short: "-o", value: "NAME", help: "show on the monitor of this name")
  static let iconTheme: Flag = Flag("icon-theme", value: "NAME", help: "take icons from this theme")

  static let notForPasswords: [Flag] = [.apps, .rowsFrom, .index, .onlyMatch, .resident]
}
