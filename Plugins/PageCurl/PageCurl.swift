import TwangKit

/// A book whose pages roll under the finger, after iBooks.
///
/// A lifted page is wrapped round a cylinder, whose axis lies so that the held point of the paper stays under the hand.
/// `Curl` is that geometry, as a warp. ``Book`` holds any pages, and springs the held point home on release.
public struct PageCurl: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "page-curl", summary: "A book whose pages roll under the finger", hint: "Drag a corner to the left",
    keys: ["← →": "Turn the page"])

  private var book = Book(pages: Chapter.samples.enumerated().map { ChapterPage($1, number: $0 + 1) })

  /// Creates the effect, open at the first page.
  public init() {}

  /// Lists the book.
  public mutating func list(members: inout Members) { members.add(&book) }

  /// Plots how far the latest page is pulled, in widths of the book.
  public var plottedValues: KeyValuePairs<String, Double> { ["pull": -(book.leaves.last?.pull.value.x ?? 0)] }
}
