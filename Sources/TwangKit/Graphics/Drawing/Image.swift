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

  /// What is known of an image so far.
  @nonexhaustive
  public enum State: Equatable, Sendable {
    /// The file is in an uncommon format, and its loader has not told its size yet.
    case loading
    /// `size` is in the image's own pixels, upright. An image with an alpha channel is not opaque.
    case ready(size: Size, isOpaque: Bool)
    /// `cause` is a few words to show to the user, such as "It is cut off".
    case failed(cause: String)
  }

  package let path: String

  /// Refers to an image file. A relative path is resolved from the folder of the calling source file.
  public init(file: String, beside source: String = #filePath) {
    let folder = source.unicodeScalars.lastIndex(of: "/").map { String(source.unicodeScalars[...$0]) } ?? ""
    path = file.utf8.first == UInt8(ascii: "/") ? file : folder + file
  }

  /// Images are equal if their paths have the same bytes. To the file system, two spellings of "é" are two names.
  public static func == (left: Image, right: Image) -> Bool { left.path.utf8.elementsEqual(right.path.utf8) }
}

extension Canvas {
  /// An image's size in its own pixels, upright, or `nil` if it cannot be read.
  ///
  /// For PNG, JPEG, GIF, TIFF, WebP, AVIF and HEIC, only the file's header is read. Any other file is decoded first.
  public func size(of image: Image) -> Size? { measurer?.size(of: image) }

  /// What is known of an image, without waiting for it. Use it to show why a file cannot be drawn.
  ///
  /// A window decodes an image once it is drawn, and draws again whenever this answer changes. So let it decide only how
  /// things look, and not what a part does.
  public func state(of image: Image) -> Image.State { measurer?.state(of: image) ?? .loading }
}

extension Context {
  /// An image's size in its own pixels, upright, or `nil` if it cannot be read.
  public func size(of image: Image) -> Size? { measurer?.size(of: image) }

  /// What is known of an image, without waiting for it. See ``Canvas/state(of:)``.
  public func state(of image: Image) -> Image.State { measurer?.state(of: image) ?? .loading }
}
