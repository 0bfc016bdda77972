import TwangStrings

package enum Help {
  package static let version: String = "2.0.0"

  package static func text(for command: Subcommand, among commands: [Subcommand]) -> String {
    var lines = ["Usage: \(command.invocation) \(command.usage)"]
    if command.isDefault { lines.append("       twang COMMAND [FLAG]...") }
    lines += ["", command.summary + ".", ""]
    if command.isDefault {
      lines += ["Commands:"] + commands.named.map { "  " + $0.name.padded(to: 13) + $0.summary } + [""]
    }
    lines.append("Flags:")
    let spellings = command.flags.map {
      ($0.short.map { $0 + ", " } ?? "    ") + $0.long + " " + ($0.placeholder ?? "")
    }
    let width = spellings.reduce(25) { max($0, $1.count + 2) }
    for (flag, spelling) in zip(command.flags, spellings) {
      lines.append("  " + spelling.padded(to: width) + flag.help + (flag.isRepeatable ? "; may be repeated" : ""))
    }
    return (lines + command.notes()).joined(separator: "\n")
  }
}
