import TwangKit

/// A photo browser: a list of albums, a grid, and a picture that zooms out of its cell.
///
/// The kit's `Navigator` holds the three pages, and owns the gestures that go back. A push names the cell to zoom from,
/// and the navigator moves the picture with that id from one page to the other.
public struct Photos: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "photos", summary: "Pages that push, and pictures that zoom out of their cells", hint: "Tap, and drag back",
    keys: ["← → ↑ ↓": "Select, or next picture", "Return": "Open", "Escape": "Go back"])

  private var navigator = Navigator(
    Shelf(bar: PageBar("Albums", hasArrow: false), content: LazyItems(Album.samples, in: .rows(height: 72)) { $0 }))

  /// Creates the effect, showing the list of albums.
  public init() {}

  /// Lists the navigator, and pushes a page when an album or a picture is chosen.
  public mutating func list(members: inout Members) {
    members.add(&navigator)
    for case .chose(let id) in members.reports(of: LazyItems<Album>.self) {
      guard let album = navigator[Shelf<Album>.self]?.content.items[id: id] else { continue }
      let grid = LazyItems(album.photos, in: .grid(minimumWidth: 130, gap: 2)) { $0 }
      navigator.push(Shelf(bar: PageBar(id), content: grid), label: id)
    }
    for case .chose(let id) in members.reports(of: LazyItems<Photo>.self) {
      let photos = navigator[Shelf<Photo>.self]?.content.items ?? []
      guard let index = photos.firstIndex(where: { $0.id == id }) else { continue }
      navigator[Shelf<Photo>.self]?.content.select(id)
      navigator.push(Viewer(photos, at: index), zoomingFrom: id, label: photos[index].name)
    }
    for id in members.reports(of: Viewer.self) {
      navigator[Shelf<Photo>.self]?.content.select(id)
      navigator.returnTo(id)
    }
  }

  /// Treats the host's rows as image paths, and shows them as one album. Sample rows are ignored.
  public mutating func handle(_ event: Event, in context: inout Context) {
    guard case .feed(let feed) = event, !feed.isSample else { return }
    let photos = feed.rows.enumerated().map { index, row in
      Photo(
        id: index, name: String(row.title.split(separator: "/").last ?? ""), file: Image(file: row.title, beside: ""))
    }
    let albums = LazyItems(photos.isEmpty ? [] : [Album(id: "Pictures", photos: photos)], in: .rows(height: 72)) { $0 }
    navigator[Shelf<Album>.self]?.content = albums
    navigator[Shelf<Album>.self]?.content.placeholder = feed.failure ?? (feed.isLoading ? "Loading…" : "No pictures")
  }
}
