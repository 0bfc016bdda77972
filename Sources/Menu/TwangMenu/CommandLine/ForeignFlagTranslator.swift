import TwangCommandLine
import TwangStrings

/// Translates the flags of dmenu and similar pickers into the menu's own flags.
package struct ForeignFlagTranslator: FlagTranslator {
  /// rofi's names for the match modes.
  private static let rofiModes: [String: String] = ["normal": "exact", "fuzzy": "fzf"]

  /// Whether the program was started under another picker's name, and so runs the menu without `menu` as an argument.
  package let isStandingIn: Bool
  private var given: [GivenFlag] = []
  private let dialect: ForeignFlags.Dialect
  private var idle: [String: String] = [:]

  package init(calledName: String?) {
    let dialect = calledName.flatMap(ForeignFlags.Dialect.init)
    isStandingIn = dialect != nil
    self.dialect = dialect ?? .dmenu
  }

  package var commandName: String { MenuCommand.name }

  package func merged(with own: [GivenFlag]) -> [GivenFlag] {
    var all = given + own
    func hasAny(of flags: [Flag]) -> Bool { all.contains { flags.contains($0.flag) } }
    // The colours only hint at a password prompt. A flag that no password prompt would have overrides the hint.
    if hasInvisibleText, !hasAny(of: Flag.notForPasswords) {
      all.append(GivenFlag(.password, spelled: colorFlags.text))
    }
    if asksForApplications, !hasAny(of: [.password, .rowsFrom]) {
      all.append(GivenFlag(.apps, spelled: "fuzzel without --dmenu"))
    }
    return all
  }

  /// The flags that give the colours of the typed text and of its background.
  private var colorFlags: (text: String, background: String) { dialect == .wmenu ? ("-n", "-N") : ("-nf", "-nb") }

  /// dmenu has no flag for a password, so its scripts give the text the colour of its background. A script may name
  /// just one of the two, and rely on the default that dmenu and wmenu have for the other.
  private var hasInvisibleText: Bool {
    let text = idle[colorFlags.text] ?? "#bbbbbb"
    let background = idle[colorFlags.background] ?? "#222222"
    return ForeignColor.isInvisible(text, on: background)
  }

  /// fuzzel is a launcher unless it is told otherwise.
  private var asksForApplications: Bool { dialect == .fuzzel && idle["-d"] == nil && idle["--dmenu"] == nil }

  package mutating func take(_ word: String, rest: inout ArraySlice<String>) throws(Problem) -> Bool {
    guard word.hasPrefix("-"), word.count > 1 else { return false }
    // fuzzel's `--password=` names the character that masks the password.
    if word.hasPrefix("--password=") {
      given.append(GivenFlag(.password, spelled: "--password"))
      return true
    }
    if word == "-format", let format = rest.first, ["s", "i"].contains(format) {
      if rest.removeFirst() == "i" { given.append(GivenFlag(.index, spelled: word)) }
      return true
    }
    let isLong = word.hasPrefix("--")
    let whole = isLong ? String(word.prefix { $0 != "=" }) : word
    let isKnown = ForeignFlags.entry(for: whole, in: dialect) != nil
    let name = isKnown || isLong ? whole : String(word.prefix(2))
    guard let entry = ForeignFlags.entry(for: name, in: dialect) else { return false }
    var value = name == word ? nil : String(word.dropFirst(name.count + (isLong ? 1 : 0)))
    if let attached = value, !isLong {
      // An unknown rofi flag must not be mistaken for a short flag with a value, or for a cluster of short flags.
      guard entry.takesValue ? mayBeAttached(attached) : isCluster(attached) else { return false }
      if !entry.takesValue { rest.insert("-" + attached, at: rest.startIndex) }
    }
    if entry.takesValue, value == nil {
      guard let next = rest.popFirst() else { throw .misuse("\(name) needs a value") }
      value = next
    }
    switch entry.meaning {
    case .idle: idle[name] = value ?? ""
    case .means(let flag):
      given.append(GivenFlag(flag, value: try Self.translate(value ?? "", of: name), spelled: name))
    case .refused:
      let picker = isLong || name.count == 2 ? "fuzzel" : "rofi"
      throw .misuse("\(name) is a flag of \(picker)'s that twang menu does not have")
    }
    return true
  }

  /// Under dmenu's name or twang's own, only a number counts as a value that follows its flag without a space.
  private func mayBeAttached(_ value: String) -> Bool { dialect != .dmenu || Int(value) != nil }

  /// Whether `letters` is a cluster of short flags, of which the last may have a value.
  private func isCluster(_ letters: String) -> Bool {
    guard let first = letters.first, first != "p", first != "o" else { return true }
    guard let entry = ForeignFlags.entry(for: "-\(first)", in: dialect) else { return false }
    let others = String(letters.dropFirst())
    return entry.takesValue ? others.isEmpty || mayBeAttached(others) : isCluster(others)
  }

  /// The value of a foreign flag, in the form that the menu's own flag takes.
  private static func translate(_ value: String, of name: String) throws(Problem) -> String {
    switch name {
    case "-matching":
      guard let mode = rofiModes[value] else { throw .unknown(name, value, among: rofiModes.keys.sorted()) }
      return mode
    case "-display-columns":
      let numbers = value.split(separator: ",").map { Int($0.trimmed) ?? 0 }
      guard !numbers.isEmpty, numbers.allSatisfy({ $0 > 0 }) else {
        throw .misuse("\(name) needs column numbers from 1, such as 1,2, not \(value.quoted)")
      }
      return numbers.map { "{\($0)}" }.joined(separator: "\t")
    default: return value
    }
  }
}
