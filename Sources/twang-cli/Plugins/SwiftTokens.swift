/// Just enough of Swift's grammar to find the types that a source declares.
enum SwiftTokens {
  /// The words and punctuation, without comments and strings.
  static func all(in source: String) -> [String] {
    var rest = Array(source.utf8)[...]
    var tokens: [String] = []
    while let first = rest.first {
      if skipCommentOrString(&rest) { continue }
      let length =
        isWordByte(first) || first == UInt8(ascii: "#") ? 1 + rest.dropFirst().prefix(while: isWordByte).count : 1
      if first > UInt8(ascii: " ") { tokens.append(String(decoding: rest.prefix(length), as: UTF8.self)) }
      rest = rest.dropFirst(length)
    }
    return tokens
  }

  /// The full names of the types that another file of the module can name. Which of them are effects shows at run time,
  /// so a conformance may come from an extension or a protocol of the author's own.
  static func typeNames(in source: String) -> [String] {
    let tokens = all(in: source)
    var names: [String] = []
    // The type that each open brace belongs to, or nil where no type inside could be named.
    var scopes: [String?] = [""]
    var opening: String?
    var conditions = 0
    for (index, token) in tokens.enumerated() {
      switch token {
      case "#if": conditions += 1
      case "#endif": conditions -= 1
      case "{":
        scopes.append(opening)
        opening = nil
      case "}": if scopes.count > 1 { scopes.removeLast() }
      case "struct", "class", "enum", "extension":
        let header = tokens[(index + 1)...].prefix { $0 != "{" && $0 != "}" }
        let modifiers = tokens[..<index].suffix(2)
        let name = header.prefix { $0 != ":" && $0 != "where" }.joined()
        guard let outer = scopes.last ?? nil, !name.isEmpty,
          name.utf8.allSatisfy({ isWordByte($0) || $0 == UInt8(ascii: ".") }),
          modifiers.last != ".", modifiers.last != "import", !modifiers.contains("private"),
          !modifiers.contains("fileprivate"),
          // A type under #if may not exist, so only an effect is worth the risk of naming.
          conditions == 0 || header.contains("Effect")
        else { continue }
        opening = outer + name + "."
        if token != "extension" { names.append(outer + name) }
      default: break
      }
    }
    return names
  }

  private static func isWordByte(_ byte: UInt8) -> Bool {
    byte >= 0x80 || byte == UInt8(ascii: "_") || Character(Unicode.Scalar(byte)).isLetter
      || (0x30...0x39).contains(byte)
  }

  private static func skipCommentOrString(_ rest: inout ArraySlice<UInt8>) -> Bool {
    func skip(_ text: String) -> Bool {
      guard rest.starts(with: text.utf8) else { return false }
      rest = rest.dropFirst(text.utf8.count)
      return true
    }
    if skip("//") {
      rest = rest.drop { $0 != UInt8(ascii: "\n") }
    } else if skip("/*") {
      var depth = 1
      while depth > 0, !rest.isEmpty {
        if skip("/*") { depth += 1 } else if skip("*/") { depth -= 1 } else { rest = rest.dropFirst() }
      }
    } else {
      let hashes = String(repeating: "#", count: rest.prefix { $0 == UInt8(ascii: "#") }.count)
      guard let quotes = ["\"\"\"", "\""].first(where: { skip(hashes + $0) }) else { return false }
      while !rest.isEmpty, !skip(quotes + hashes) {
        guard skip("\\" + hashes + "(") else {
          _ = skip("\\" + hashes)
          rest = rest.dropFirst()
          continue
        }
        var depth = 1
        while depth > 0, !rest.isEmpty {
          if skip("(") {
            depth += 1
          } else if skip(")") {
            depth -= 1
          } else if !skipCommentOrString(&rest) {
            rest = rest.dropFirst()
          }
        }
      }
    }
    return true
  }
}
