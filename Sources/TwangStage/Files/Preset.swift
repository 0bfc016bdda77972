import TwangMessages

/// The preset file: `KEY = VALUE` lines with `#` comments.
package enum Preset {
  package static let largestMegabytes: Int = 1

  package static func read(_ bytes: [UInt8], file: String, for declarations: [Declaration]) throws(Problem) -> [Setting]
  {
    var settings: [Setting] = []
    try SourceLines.forEach(in: bytes, file: file) { line throws(Problem) in
      let setting = try Setting(reading: line, for: declarations)
      guard let earlier = settings.first(where: { $0.name == setting.name }) else { return settings.append(setting) }
      guard earlier == setting else {
        throw Problem("\(setting.name) is already set to \(earlier.value.text); keep one")
      }
    }
    return settings
  }

  /// The file's text. The comments of the file that it replaces are the user's, so they are kept.
  package static func text(of settings: [Setting], effect: String, keepingCommentsOf old: [UInt8] = []) -> String {
    let comments = old.isEmpty ? ["# A preset for twang --effect \(effect)"] : SourceLines.comments(in: old)
    return (comments + settings.map { "\($0.name) = \($0.value.text)" }).map { $0 + "\n" }.joined()
  }
}
