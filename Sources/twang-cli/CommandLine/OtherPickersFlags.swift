import TwangText

/// What scripts pass to dmenu and its heirs, as far as it means anything to the menu.
struct OtherPickersFlags {
  private static let idle: Set<String> = ["-i", "-b", "-f", "-d", "-dmenu", "--dmenu"]
  private static let idleWithValue: Set<String> = ["-l", "-m", "-fn", "-nb", "-nf", "-sb", "-sf", "-w"]
  /// rofi's, and wmenu's.
  private static let password: Set<String> = ["-password", "-P"]
  /// The words of rofi that would pass for `-p` and a prompt.
  private static let refused: Set<String> = [
    "-padding", "-parse-hosts", "-parse-known-hosts", "-pid", "-plugin-path", "-preview-cmd",
  ]

  private(set) var asksForPassword: Bool = false
  private var values: [String: String] = [:]

  /// dmenu has no flag for a password, so its scripts give the text the colour of its background.
  var hasInvisibleText: Bool {
    values["-nf"] != nil && values["-nf"].map(Self.color) == values["-nb"].map(Self.color)
  }

  /// Takes `word` and any value of it, and says whether it is such a flag.
  mutating func take(_ word: String, rest: inout ArraySlice<String>) throws(Problem) -> Bool {
    if Self.refused.contains(word) { throw .misuse("\(word) is a flag of rofi's that twang menu does not have") }
    if Self.password.contains(word) { asksForPassword = true }
    guard Self.idleWithValue.contains(word) else { return Self.idle.contains(word) || Self.password.contains(word) }
    guard let value = rest.popFirst() else { throw .misuse("\(word) needs a value") }
    values[word] = value
    return true
  }

  /// One spelling for `#ABC` and `#aabbcc`.
  private static func color(_ text: String) -> String {
    let name = text.lowercased()
    return name.count == 4 && name.hasPrefix("#") ? "#" + name.dropFirst().flatMap { [$0, $0] } : name
  }
}
