import TwangStrings

/// Why an image file cannot be drawn.
struct ImageFault: Error, Equatable {
  /// A few words that fit in a thumbnail, such as "It is cut off".
  let summary: String
  private let detail: String?

  static let cutOff = ImageFault("it is cut off")

  init(_ cause: String, detail: String? = nil) {
    summary = cause.prefix(1).uppercased() + cause.dropFirst()
    self.detail = detail
  }

  static func damaged(_ detail: String? = nil) -> ImageFault { ImageFault("it is damaged", detail: detail) }

  static func noLoader(for ending: String) -> ImageFault {
    ImageFault("no loader for \(ending.prefix(12).uppercased())", detail: "install one for gdk-pixbuf")
  }

  /// The line for standard error.
  func message(about path: String) -> String {
    "cannot load \(path): " + summary.prefix(1).lowercased() + summary.dropFirst() + (detail.map { "; " + $0 } ?? "")
  }
}
