import TwangStrings

/// A flag as it was given on the command line.
package struct GivenFlag {
  package let flag: Flag
  /// It is empty if the flag takes no value.
  let value: String
  /// What the user typed for the flag. Messages use this name.
  let spelling: String

  package init(_ flag: Flag, value: String = "", spelled spelling: String) {
    self.flag = flag
    self.value = value
    self.spelling = spelling
  }
}

/// Lets one command accept the flags of other programs, by turning them into its own.
package protocol FlagTranslator {
  /// The name of that command.
  var commandName: String { get }

  /// If `word` is a foreign flag, consumes it and its value from `rest`, and returns true.
  mutating func take(_ word: String, rest: inout ArraySlice<String>) throws(Problem) -> Bool
  /// The translated flags, merged with those that were given in the command's own spelling.
  func merged(with own: [GivenFlag]) -> [GivenFlag]
}
