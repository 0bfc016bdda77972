import TwangText

enum Help {
  static let version: String = "1.1.0"

  static func text(for command: Subcommand) -> String {
    var lines = ["Usage: \(usage(command))"]
    if command == .run { lines.append("       twang COMMAND [FLAG]...") }
    lines += ["", command.summary + ".", ""]
    if command == .run {
      lines += ["Commands:"] + Subcommand.named.map { "  " + $0.rawValue.padded(to: 13) + $0.summary } + [""]
    }
    lines.append("Flags:")
    for flag in command.flags {
      let spelling = (flag.short.map { $0 + ", " } ?? "    ") + flag.long + " " + (flag.placeholder ?? "")
      lines.append("  " + spelling.padded(to: 25) + flag.help + (flag.isRepeatable ? "; may be repeated" : ""))
    }
    if command == .run {
      lines += ["", "In the window, ? shows the keys. 'twang COMMAND --help' shows a command's flags."]
    }
    return lines.joined(separator: "\n")
  }

  static func usage(_ command: Subcommand) -> String {
    let required: [Subcommand: String] = [.render: "-o FILE", .handoff: "--format FORMAT"]
    let words = ["twang", command.rawValue, required[command] ?? "", command.operand ?? "[FLAG]..."]
    return words.filter { !$0.isEmpty }.joined(separator: " ")
  }
}
