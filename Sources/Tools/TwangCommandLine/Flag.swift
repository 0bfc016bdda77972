/// One option of a command. The parser, `--help` and the shell completions all read this description.
package struct Flag: Hashable, Sendable {
  /// The words that the value can be, if there are only a few.
  package let choices: [String]
  /// What the help calls the value, such as `FILE`. It is `nil` for a flag that takes none.
  package let placeholder: String?
  let name: String
  let short: String?
  let isRepeatable: Bool
  let mayBeEmpty: Bool
  let help: String

  package init(
    _ name: String, short: String? = nil, value placeholder: String? = nil, choices: [String] = [],
    isRepeatable: Bool = false, mayBeEmpty: Bool = false, help: String
  ) {
    self.name = name
    self.short = short
    self.placeholder = placeholder
    self.choices = choices
    self.isRepeatable = isRepeatable
    self.mayBeEmpty = mayBeEmpty
    self.help = help
  }

  package var long: String { "--" + name }
  var spellings: [String] { [long, short].compactMap { $0 } }
  var takesPath: Bool { placeholder == "FILE" || placeholder == "PATH" }
}
