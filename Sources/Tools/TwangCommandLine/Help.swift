import TwangStrings

package enum Help {
  package static let version: String = "1.2.0"

  package static func text(for command: Subcommand) -> String {
    var lines = ["Usage: \(usage(command))"]
    if command == .run { lines.append("       twang COMMAND [FLAG]...") }
    lines += ["", command.summary + ".", ""]
    if command == .run {
      lines += ["Commands:"] + Subcommand.named.map { "  " + $0.rawValue.padded(to: 13) + $0.summary } + [""]
    }
    lines.append("Flags:")
    let spellings = command.flags.map {
      ($0.short.map { $0 + ", " } ?? "    ") + $0.long + " " + ($0.placeholder ?? "")
    }
    let width = spellings.reduce(25) { max($0, $1.count + 2) }
    for (flag, spelling) in zip(command.flags, spellings) {
      lines.append("  " + spelling.padded(to: width) + flag.help + (flag.isRepeatable ? "; may be repeated" : ""))
    }
    if command == .run {
      lines += ["", "In the window, ? shows the keys. 'twang COMMAND --help' shows a command's flags."]
    }
    if command == .menu {
      let lists = [
        ("dmenu", ForeignFlags.Dialect.dmenu.idle), ("fuzzel", ForeignFlags.idleOfFuzzel),
        ("rofi", ForeignFlags.idleOfRofi),
      ]
      for (picker, list) in lists {
        lines += ["", "These flags of \(picker) are accepted, and do nothing:"] + wrapped(ForeignFlags.names(in: list))
      }
    }
    return lines.joined(separator: "\n")
  }

  private static func wrapped(_ words: [String]) -> [String] {
    words.reduce(into: []) { lines, word in
      if let last = lines.last, last.count + word.count < 78 {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append("  " + word)
      }
    }
  }

  static func usage(_ command: Subcommand) -> String {
    let required: [Subcommand: String] = [.render: "-o FILE", .handoff: "--format FORMAT"]
    let words = ["twang", command.rawValue, required[command] ?? "", command.operand ?? "[FLAG]..."]
    return words.filter { !$0.isEmpty }.joined(separator: " ")
  }
}
