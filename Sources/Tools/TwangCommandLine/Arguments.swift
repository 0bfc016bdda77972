import TwangStrings
import TwangSystem

/// The command line, taken apart the GNU way.
package struct Arguments {
  package let command: Subcommand
  package private(set) var operand: String?
  private let commands: [Subcommand]
  private var given: [GivenFlag] = []

  /// Parses `words` as a call of one of `commands`, of which the first is the default.
  package init(_ words: [String], commands: [Subcommand], translator: some FlagTranslator) throws(Problem) {
    self.commands = commands
    var rest = words[...]
    if let first = rest.first, !first.hasPrefix("-") {
      guard let named = commands.named.first(where: { $0.name == first }) else {
        if first.hasSuffix(".swift") { throw Self.unexpected(first, among: commands) }
        throw .unknown("command", first, among: commands.named.map(\.name))
      }
      command = named
      rest.removeFirst()
    } else {
      command = commands[0]
    }
    var acceptsFlags = true
    var translator = translator
    let isTranslated = command.name == translator.commandName
    while let word = rest.popFirst() {
      if acceptsFlags, word == "--" {
        acceptsFlags = false
      } else if acceptsFlags, isTranslated, try translator.take(word, rest: &rest) {
        continue
      } else if acceptsFlags, word.hasPrefix("-"), word.count > 1 {
        try takeFlag(word, rest: &rest)
      } else if command.takesOperand, operand == nil {
        operand = word
      } else {
        throw Self.unexpected(word, among: commands)
      }
    }
    if isTranslated { given = translator.merged(with: given) }
  }

  package func has(_ flag: Flag) -> Bool { value(flag) != nil }
  /// The last value given, as in most programs.
  package func value(_ flag: Flag) -> String? { values(flag).last }
  package func values(_ flag: Flag) -> [String] { given.filter { $0.flag == flag }.map(\.value) }
  /// The name by which the user last gave a flag, for a message about it.
  package func spelling(of flag: Flag) -> String { given.last { $0.flag == flag }?.spelling ?? flag.long }

  package func number(_ flag: Flag, in range: ClosedRange<Double>) throws(Problem) -> Double? {
    guard let text = value(flag) else { return nil }
    return try Double(reading: text, as: spelling(of: flag), in: range)
  }

  package func whole(_ flag: Flag, in range: ClosedRange<Double>) throws(Problem) -> Int? {
    guard let number = try number(flag, in: range) else { return nil }
    guard let whole = Int(exactly: number) else {
      throw .misuse("\(spelling(of: flag)) must be a whole number, not \(number)")
    }
    return whole
  }

  package func forbid(_ flag: Flag, with others: [Flag]) throws(Problem) {
    if has(flag), let other = others.first(where: has) {
      throw .misuse("\(spelling(of: flag)) cannot be used with \(spelling(of: other))")
    }
  }

  /// Refuses an output that is also an input, whatever names they go by.
  package func forbidSameFile(_ output: Flag, as inputs: Flag...) throws(Problem) {
    guard let path = value(output) else { return }
    for input in inputs where values(input).contains(where: { Files.isSame($0, as: path) }) {
      throw Problem("\(path) is also the file of \(input.long), so \(output.long) leaves it as it is")
    }
  }

  private static func unexpected(_ word: String, among commands: [Subcommand]) -> Problem {
    let general = commands.contains { $0.name == word } ? "a command comes before its flags" : "see 'twang --help'"
    return .misuse(
      "unexpected argument \(word.quoted); \(word.hasSuffix(".swift") ? "put --plugin before it" : general)")
  }

  private mutating func takeFlag(_ word: String, rest: inout ArraySlice<String>) throws(Problem) {
    let name = String(word.hasPrefix("--") ? word.prefix { $0 != "=" } : word.prefix(2))
    guard let flag = command.flag(spelled: name) else {
      if let home = commands.first(where: { $0.flag(spelled: name) != nil }) {
        throw .misuse("\(name) belongs to '\(home.invocation)', not to this command")
      }
      throw .unknown("flag", word.prefix { $0 != "=" }, among: command.flags.map(\.long))
    }
    let attached = word == name ? nil : String(word.dropFirst(name.count + (name == flag.long ? 1 : 0)))
    guard let placeholder = flag.placeholder else {
      guard attached == nil else { throw .misuse("\(name) takes no value") }
      given.append(GivenFlag(flag, spelled: name))
      return
    }
    guard let value = attached ?? rest.popFirst(), !value.isEmpty || flag.mayBeEmpty else {
      throw .misuse("\(name) needs a value: \(placeholder)")
    }
    given.append(GivenFlag(flag, value: value, spelled: name))
  }
}
