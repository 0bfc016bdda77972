/// An image file: PNG, JPEG, SVG, or any other format that gdk-pixbuf reads. A file that cannot be read is reported,
/// and drawn grey.
public struct Image: Hashable, Sendable {
  /// How an image is scaled to a rectangle with a different aspect ratio.
  @nonexhaustive
  public enum Scaling: Sendable {
    /// The image is distorted to cover the rectangle exactly.
    case stretch
    /// The whole image shows, centred in the rectangle.
    case fit
    /// The image keeps its aspect ratio and covers the rectangle. The excess is cropped.
    case fill
  }

  package let path: String

  /// Refers to an image file. A relative path is resolved from the folder of the calling source file.
  public init(file: String, beside source: String = #filePath) {
    let folder = source.unicodeScalars.lastIndex(of: "/").map { String(source.unicodeScalars[...$0]) } ?? ""
    path = file.hasPrefix("/") ? file : folder + file
  }
}

extension Canvas {
  /// An image's size in its own pixels, upright, or `nil` if it cannot be read. Only the file's header is read.
  public func size(of image: Image) -> Size? { measurer?.size(of: image) }
}

extension Context {
  /// An image's size in its own pixels, upright, or `nil` if it cannot be read.
  public func size(of image: Image) -> Size? { measurer?.size(of: image) }
}
