import TwangStrings

/// The scripts with which shells complete the command line.
package struct Completions {
  package static let shells: [String] = ["bash", "zsh", "fish"]

  /// Asks the installed program, so that the user's own effects are offered too.
  private let effectNames: String = #"twang list 2>/dev/null | grep -o "^[a-z0-9-]*""#
  private let commands: [Subcommand]

  package init(for commands: [Subcommand]) {
    self.commands = commands
  }

  private var commandNames: String { commands.named.map(\.name).joined(separator: " ") }
  /// The default command comes last, because its pattern matches any word.
  private var commandsInMatchingOrder: [Subcommand] { commands.named + commands.filter(\.isDefault) }

  package func script(for shell: String?) throws(Problem) -> String {
    switch shell {
    case "bash": return bash
    case "zsh": return zsh
    case "fish": return fish
    case let shell?: throw .unknown("shell", shell, among: Self.shells)
    case nil: throw .misuse("completions needs a shell: bash, zsh or fish")
    }
  }

  private var bash: String {
    // Where two commands mean different things by one name, the later command gets a case of its own.
    var flags: [Flag] = []
    var namesakes: [String] = []
    for command in commands {
      for flag in command.flags where !flags.contains(flag) {
        if flags.contains(where: { $0.name == flag.name }) {
          let patterns = flag.spellings.map { "\"\(command.name) \($0)\"" }.joined(separator: " | ")
          namesakes.append("    \(patterns)) flag= words=\"\(flag.choices.joined(separator: " "))\" ;;")
        } else {
          flags.append(flag)
        }
      }
    }
    func pattern(_ matches: (Flag) -> Bool) -> String {
      flags.filter(matches).flatMap(\.spellings).joined(separator: "|")
    }
    let cases = commandsInMatchingOrder.map { command in
      let words = command.flags.map(\.long) + command.operandChoices
      return "    \(command.isDefault ? "*" : command.name)) words=\"\(words.joined(separator: " "))\" ;;"
    }
    let values = flags.filter { !$0.choices.isEmpty }.map {
      "    \($0.long)) words=\"\($0.choices.joined(separator: " "))\" ;;"
    }
    return """
      _twang() {
        local current=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD-1]} prefix= words
        # Bash makes a word of the = in --flag=value, unless it is not among COMP_WORDBREAKS.
        case $flag/$current in
          */=) current= ;;
          =/*) flag=${COMP_WORDS[COMP_CWORD-2]} ;;
          *) [[ $current = --*=* ]] && flag=${current%%=*} prefix=${current%%=*}= current=${current#*=} ;;
        esac
        case ${COMP_WORDS[1]} in
      \(cases.joined(separator: "\n"))
        esac
        [ "$COMP_CWORD" = 1 ] && words="\(commandNames) $words"
        case "${COMP_WORDS[1]} $flag" in
      \(namesakes.joined(separator: "\n"))
        esac
        case $flag in
          --effect) words=$(\(effectNames)) ;;
      \(values.joined(separator: "\n"))
          \(pattern(\.takesPath))) compopt -o default 2>/dev/null; COMPREPLY=(); return ;;
          \(pattern { $0.placeholder != nil && !$0.takesPath && $0 != .effect })) COMPREPLY=(); return ;;
        esac
        mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$words" -- "$current")
      }
      complete -F _twang twang
      """
  }

  private var zsh: String {
    let cases = commandsInMatchingOrder.map { command in
      var specs = command.flags.flatMap { flag in
        let words = flag.choices.isEmpty ? " " : "(\(flag.choices.joined(separator: " ")))"
        let action = if flag == .effect { "_twang_effects" } else if flag.takesPath { "_files" } else { words }
        let value = flag.placeholder.map { ":\($0):\(action)" } ?? ""
        return flag.spellings.map {
          let separator = $0 == flag.long ? "=" : "+"
          let joint = flag.placeholder == nil ? "" : separator
          return "'\(flag.isRepeatable ? "*" : "")\($0)\(joint)[\(flag.help)]\(value)'"
        }
      }
      specs.append(command.isDefault ? "'1::command:(\(commandNames))'" : "'1:command:(\(command.name))'")
      let operands = command.operandChoices.joined(separator: " ")
      if !operands.isEmpty { specs.append("'2:argument:(\(operands))'") }
      return
        "  \(command.isDefault ? "*" : command.name)) _arguments \\\n    \(specs.joined(separator: " \\\n    ")) ;;"
    }
    return """
      #compdef twang
      _twang_effects() { compadd -- ${(f)"$(\(effectNames))"} }
      _twang() {
        case $words[2] in
      \(cases.joined(separator: "\n"))
        esac
      }
      # This file is either loaded from fpath as the function's body, or sourced.
      if [[ $funcstack[1] = _twang ]]; then
        _twang "$@"
      else
        (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
        compdef _twang twang
      fi
      """
  }

  private var fish: String {
    let isFirstWord = "test (count (commandline -opc)) -eq 1"
    var lines = ["complete -c twang -f"]
    for command in commands {
      let seen = "__fish_seen_subcommand_from \(command.isDefault ? commandNames : command.name)"
      let start = "complete -c twang -n '\(command.isDefault ? "not " : "")\(seen)'"
      if !command.isDefault {
        lines.append("complete -c twang -n '\(isFirstWord)' -a \(command.name) -d '\(command.summary)'")
      }
      let operands = command.operandChoices.joined(separator: " ")
      if !operands.isEmpty { lines.append("\(start) -a '\(operands)'") }
      for flag in command.flags {
        let words = flag == .effect ? "(\(effectNames))" : flag.choices.joined(separator: " ")
        let value =
          if !words.isEmpty { " -x -a '\(words)'" } else if flag.takesPath { " -r -F" } else if flag.placeholder != nil
          { " -x" } else { "" }
        lines.append(
          "\(start) -l \(flag.name)\(flag.short.map { " -s \($0.dropFirst())" } ?? "")\(value) -d '\(flag.help)'")
      }
    }
    return lines.joined(separator: "\n")
  }
}
