/// Swift code, cut into its identifiers and everything else. Words in comments and string literals are not identifiers.
///
/// It knows only the syntax that the built-in effects use: line comments, and strings on one line.
package struct SwiftSource {
  private struct Token {
    let text: Substring
    let isIdentifier: Bool
  }

  private var tokens: [Token] = []

  package init(_ code: String) {
    var rest = code[...]
    while let first = rest.first {
      let text = Self.firstToken(of: rest)
      tokens.append(Token(text: text, isIdentifier: first.isLetter))
      rest = rest[text.endIndex...]
    }
  }

  package var identifiers: Set<String> { Set(tokens.filter(\.isIdentifier).map { String($0.text) }) }

  /// The code, with each use of the identifier `old` replaced.
  package func renaming(_ old: String, to new: String) -> String {
    tokens.map { $0.isIdentifier && $0.text == old ? new[...] : $0.text }.joined()
  }

  private static func firstToken(of code: Substring) -> Substring {
    if code.hasPrefix("//") { return code.prefix { !$0.isNewline } }
    if code.hasPrefix("\"") { return stringLiteral(startingAt: code) }
    let word = code.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
    return word.isEmpty ? code.prefix(1) : word
  }

  private static func stringLiteral(startingAt code: Substring) -> Substring {
    var isEscaped = false
    for index in code.indices.dropFirst() {
      if code[index] == "\"", !isEscaped { return code[...index] }
      isEscaped = code[index] == "\\" && !isEscaped
    }
    return code
  }
}
