/// A PNG file. The host loads it when it is first drawn; one that cannot be read is reported, and drawn grey.
public struct Image: Hashable, Sendable {
  package let path: String

  /// Names a PNG file. A relative path counts from the folder of the source file that names it.
  public init(file: String, beside source: String = #filePath) {
    let folder = source.unicodeScalars.lastIndex(of: "/").map { String(source.unicodeScalars[...$0]) } ?? ""
    path = file.hasPrefix("/") ? file : folder + file
  }
}
