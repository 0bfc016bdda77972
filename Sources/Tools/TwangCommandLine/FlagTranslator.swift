import TwangStrings

/// A flag with the value that it was given. The value is empty if the flag takes none.
package typealias GivenFlag = (flag: Flag, value: String)

/// Lets one command accept the flags of other programs, by turning them into its own.
package protocol FlagTranslator {
  /// The name of that command.
  var commandName: String { get }

  /// If `word` is a foreign flag, consumes it and its value from `rest`, and returns true.
  mutating func take(_ word: String, rest: inout ArraySlice<String>) throws(Problem) -> Bool
  /// The translated flags, merged with those that were given in the command's own spelling.
  func merged(with own: [GivenFlag]) -> [GivenFlag]
}
