import TwangStrings

/// The scripts with which shells complete the command line.
package struct Completions {
  /// Asks the installed program, so that the user's own effects are offered too.
  private let effectNames: String = #"twang list 2>/dev/null | grep -o "^[a-z0-9-]*""#
  private let commandNames: String = Subcommand.named.map(\.rawValue).joined(separator: " ")
  private let choices: (Flag) -> [String]

  /// `choices` gives the words that a flag's value can be, if they are few.
  package init(choices: @escaping (Flag) -> [String]) {
    self.choices = choices
  }

  package func script(for shell: String?) throws(Problem) -> String {
    switch shell {
    case "bash": return bash
    case "zsh": return zsh
    case "fish": return fish
    case let shell?: throw .unknown("shell", shell, among: ["bash", "zsh", "fish"])
    case nil: throw .misuse("completions needs a shell: bash, zsh or fish")
    }
  }

  private var bash: String {
    func pattern(_ matches: (Flag) -> Bool) -> String {
      Flag.allCases.filter(matches).flatMap { [$0.long, $0.short].compactMap { $0 } }.joined(separator: "|")
    }
    let cases = (Subcommand.named + [.run]).map { command in
      let words = command.flags.map(\.long) + (command == .completions ? ["bash zsh fish"] : [])
      return "    \(command == .run ? "*" : command.rawValue)) words=\"\(words.joined(separator: " "))\" ;;"
    }
    let values = Flag.allCases.filter { !choices($0).isEmpty }.map {
      "    \($0.long)) words=\"\(choices($0).joined(separator: " "))\" ;;"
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
        case "${COMP_WORDS[1]} $flag" in "menu --output" | "menu -o") COMPREPLY=(); return ;; esac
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
    let cases = (Subcommand.named + [.run]).map { command in
      var specs = command.flags.flatMap { flag in
        let words = choices(flag).isEmpty ? " " : "(\(choices(flag).joined(separator: " ")))"
        let action = flag == .effect ? "_twang_effects" : flag.takesPath ? "_files" : words
        let value = flag.placeholder.map { ":\($0):\(action)" } ?? ""
        return [flag.long, flag.short].compactMap { $0 }.map {
          let joint = flag.placeholder == nil ? "" : $0 == flag.long ? "=" : "+"
          return "'\(flag.isRepeatable ? "*" : "")\($0)\(joint)[\(flag.help)]\(value)'"
        }
      }
      specs.append(command == .run ? "'1::command:(\(commandNames))'" : "'1:command:(\(command.rawValue))'")
      if command == .completions { specs.append("'2:shell:(bash zsh fish)'") }
      return
        "  \(command == .run ? "*" : command.rawValue)) _arguments \\\n    \(specs.joined(separator: " \\\n    ")) ;;"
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
    var lines = ["complete -c twang -f"]
    for command in Subcommand.allCases {
      let seen = "__fish_seen_subcommand_from \(command == .run ? commandNames : command.rawValue)"
      let start = "complete -c twang -n '\(command == .run ? "not " : "")\(seen)'"
      if command != .run {
        lines.append("complete -c twang -n __fish_use_subcommand -a \(command.rawValue) -d '\(command.summary)'")
      }
      if command == .completions { lines.append("\(start) -a 'bash zsh fish'") }
      for flag in command.flags {
        let words = flag == .effect ? "(\(effectNames))" : choices(flag).joined(separator: " ")
        let value =
          !words.isEmpty ? " -x -a '\(words)'" : flag.takesPath ? " -r -F" : flag.placeholder == nil ? "" : " -x"
        lines.append(
          "\(start) -l \(flag.name)\(flag.short.map { " -s \($0.dropFirst())" } ?? "")\(value) -d '\(flag.help)'")
      }
    }
    return lines.joined(separator: "\n")
  }
}
