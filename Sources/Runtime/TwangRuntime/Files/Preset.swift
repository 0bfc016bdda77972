import TwangStrings

/// The preset file: `KEY = VALUE` lines with `#` comments.
package enum Preset {
  package static let largestMegabytes: Int = 1

  /// Parses a preset. With `onMistake`, a bad line is reported there and reading continues, instead of throwing.
  package static func read(
    _ bytes: [UInt8], file: String, for declarations: [Declaration], onMistake: ((Problem) -> Void)? = nil
  ) throws(Problem) -> [Setting] {
    var settings: [Setting] = []
    try SourceText(bytes).forEachStatement(of: file, onMistake: onMistake) { line, _ throws(Problem) in
      let setting = try Setting(reading: line, for: declarations)
      guard let earlier = settings.first(where: { $0.name == setting.name }) else {
        settings.append(setting)
        return
      }
      guard earlier == setting else {
        throw Problem("\(setting.name) is already set to \(earlier.value.text); keep one")
      }
    }
    return settings.wildcardsFirst
  }

  /// A preset that sets nothing yet.
  package static func blank(for effect: String) -> [UInt8] { Array("# A preset for twang --effect \(effect)\n".utf8) }

  /// The file with new values for some parameters. Every other byte stays, even of a line that cannot be read.
  ///
  /// `implied` holds the settings that follow from a wildcard. No line is added for them, but an existing line is
  /// updated.
  package static func editing(
    _ bytes: [UInt8], to settings: [Setting], implied: [Setting] = [], for declarations: [Declaration]
  ) -> [UInt8] {
    var text = SourceText(bytes)
    for setting in settings + implied {
      let places = text.lines.compactMap { valueRange(of: setting.name, in: $0, declarations) }
      for place in places.reversed() { text.utf8.replaceSubrange(place, with: setting.value.spelling.utf8) }
      guard places.isEmpty, !implied.contains(setting) else { continue }
      if let last = text.utf8.last, !SourceText.isLineEnd(last) { text.utf8 += text.lineEnding }
      text.utf8 += "\(setting.name) = \(setting.value.spelling)".utf8 + text.lineEnding
    }
    return text.bytes
  }

  /// Where the value is, if the line sets the parameter `name`.
  private static func valueRange(of name: String, in line: ArraySlice<UInt8>, _ declarations: [Declaration])
    -> Range<Int>?
  {
    let statement = SourceText.withoutComment(line)
    guard let separator = statement.firstIndex(where: Setting.isSeparator),
      (try? declarations.named(String(decoding: statement[..<separator], as: UTF8.self)))?.name == name
    else { return nil }
    let value = statement[(separator + 1)...].drop { $0 <= UInt8(ascii: " ") }
    let last = value.lastIndex { $0 > UInt8(ascii: " ") && !Setting.isTerminator($0) }
    return value.startIndex..<(last.map { $0 + 1 } ?? value.startIndex)
  }
}
