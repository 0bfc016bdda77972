/// Reads the compiler's list of a plugin's effects: a JSON array with one object for each type.
package enum EffectListing {
  private static let nameKey: String = "mangledTypeName"
  /// The array and a type's object. Deeper objects describe a type's properties, and have names of their own.
  private static let depthOfTypes: Int = 2

  /// The mangled name of each type, in the order of the source.
  package static func mangledNames(in json: [UInt8]) -> [String] {
    var names: [String] = []
    var depth = 0
    var previousString = ""
    var rest = json[...]
    while let byte = rest.popFirst() {
      switch Unicode.Scalar(byte) {
      case "[", "{": depth += 1
      case "]", "}": depth -= 1
      case "\"":
        let string = takeString(from: &rest)
        if depth == depthOfTypes, previousString == nameKey { names.append(string) }
        previousString = string
      case ",": previousString = ""
      default: break
      }
    }
    return names
  }

  /// Consumes a string up to its closing quote. Escapes are dropped, since neither keys nor mangled names have any.
  private static func takeString(from rest: inout ArraySlice<UInt8>) -> String {
    var bytes: [UInt8] = []
    while let byte = rest.popFirst(), byte != UInt8(ascii: "\"") {
      if byte == UInt8(ascii: "\\") { _ = rest.popFirst() } else { bytes.append(byte) }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
