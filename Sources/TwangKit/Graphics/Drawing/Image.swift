/// An image file: PNG, JPEG, SVG, or whatever else gdk-pixbuf reads. One that cannot be read is reported, and drawn
/// grey.
public struct Image: Hashable, Sendable {
  /// How an image takes a rectangle of other proportions.
  @nonexhaustive
  public enum Scaling: Sendable {
    /// It is distorted to cover it.
    case stretch
    /// All of it shows, in the middle.
    case fit
    /// It covers it, and what juts out is cut off.
    case fill
  }

  package let path: String

  /// Names a file. A relative path counts from the folder of the source file that names it.
  public init(file: String, beside source: String = #filePath) {
    let folder = source.unicodeScalars.lastIndex(of: "/").map { String(source.unicodeScalars[...$0]) } ?? ""
    path = file.hasPrefix("/") ? file : folder + file
  }
}

extension Canvas {
  /// An image's size in its own pixels, upright, or `nil` if it cannot be read. Only the head of its file is read.
  public func size(of image: Image) -> Size? { measurer?.size(of: image) }
}

extension Context {
  /// An image's size in its own pixels, upright, or `nil` if it cannot be read.
  public func size(of image: Image) -> Size? { measurer?.size(of: image) }
}
