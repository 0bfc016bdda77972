import TwangStrings
import TwangSystem

/// The command line, taken apart the GNU way.
package struct Arguments {
  package let command: Subcommand
  package private(set) var operand: String?
  private var given: [(flag: Flag, value: String)] = []

  /// Under the name of another picker, the program is the menu.
  package init(_ words: [String], calledName: String?) throws(Problem) {
    let dialect = calledName.flatMap(ForeignFlags.Dialect.init)
    var rest = ((dialect == nil ? [] : ["menu"]) + words)[...]
    if let first = rest.first, !first.hasPrefix("-") {
      guard let named = Subcommand(rawValue: first), named != .run else {
        if first.hasSuffix(".swift") { throw Self.unexpected(first) }
        throw .unknown("command", first, among: Subcommand.named.map(\.rawValue))
      }
      command = named
      rest.removeFirst()
    } else {
      command = .run
    }
    var acceptsFlags = true
    var others = OtherPickersFlags(dialect: dialect ?? .dmenu)
    while let word = rest.popFirst() {
      if acceptsFlags, word == "--" {
        acceptsFlags = false
      } else if acceptsFlags, command == .menu, try others.take(word, rest: &rest) {
        continue
      } else if acceptsFlags, word.hasPrefix("-"), word.count > 1 {
        try takeFlag(word, rest: &rest)
      } else if command.operand != nil, operand == nil {
        operand = word
      } else {
        throw Self.unexpected(word)
      }
    }
    given = others.given + given
    // Colours are only a hint, which gives way to a flag that no password prompt has.
    let hidesText = others.hasInvisibleText && !Flag.notForPasswords.contains(where: has)
    if hidesText { given.append((.password, "")) }
    if others.asksForApplications, ![.password, .rowsFrom].contains(where: has) { given.append((.apps, "")) }
  }

  package func has(_ flag: Flag) -> Bool { value(flag) != nil }
  /// The last value given, as in most programs.
  package func value(_ flag: Flag) -> String? { values(flag).last }
  package func values(_ flag: Flag) -> [String] { given.filter { $0.flag == flag }.map(\.value) }

  package func number(_ flag: Flag, in range: ClosedRange<Double>) throws(Problem) -> Double? {
    guard let text = value(flag) else { return nil }
    return try Double(reading: text, as: flag.long, in: range)
  }

  package func whole(_ flag: Flag, in range: ClosedRange<Double>) throws(Problem) -> Int? {
    guard let number = try number(flag, in: range) else { return nil }
    guard let whole = Int(exactly: number) else { throw .misuse("\(flag.long) must be a whole number, not \(number)") }
    return whole
  }

  package func forbid(_ flag: Flag, with others: [Flag]) throws(Problem) {
    if has(flag), let other = others.first(where: has) {
      throw .misuse("\(flag.long) cannot be used with \(other.long)")
    }
  }

  /// Refuses an output that is also an input, whatever names they go by.
  package func forbidSameFile(_ output: Flag, as inputs: Flag...) throws(Problem) {
    guard let path = value(output) else { return }
    for input in inputs where values(input).contains(where: { Files.isSame($0, as: path) }) {
      throw Problem("\(path) is also the file of \(input.long), so \(output.long) leaves it as it is")
    }
  }

  private static func unexpected(_ word: String) -> Problem {
    let general = Subcommand(rawValue: word) == nil ? "see 'twang --help'" : "a command comes before its flags"
    return .misuse(
      "unexpected argument \(word.quoted); \(word.hasSuffix(".swift") ? "put --plugin before it" : general)")
  }

  private mutating func takeFlag(_ word: String, rest: inout ArraySlice<String>) throws(Problem) {
    let name = String(word.hasPrefix("--") ? word.prefix { $0 != "=" } : word.prefix(2))
    guard let flag = command.flags.first(where: { $0.long == name || $0.short == name }) else {
      let home = Subcommand.allCases.first { $0.flags.contains { $0.long == name || $0.short == name } }
      if let home { throw .misuse("\(name) belongs to '\("twang \(home.rawValue)".trimmed)', not to this command") }
      throw .unknown("flag", word.prefix { $0 != "=" }, among: command.flags.map(\.long))
    }
    let attached = word == name ? nil : String(word.dropFirst(name.count + (name == flag.long ? 1 : 0)))
    guard let placeholder = flag.placeholder else {
      guard attached == nil else { throw .misuse("\(name) takes no value") }
      return given.append((flag, ""))
    }
    guard let value = attached ?? rest.popFirst(), !value.isEmpty || flag.mayBeEmpty else {
      throw .misuse("\(name) needs a value: \(placeholder)")
    }
    given.append((flag, value))
  }
}
