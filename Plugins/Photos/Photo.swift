import TwangKit

/// An image file or a sample landscape. It is centred and cropped to fill its frame, so the same drawing serves for a
/// grid cell and for the whole picture.
struct Photo: Identifiable, ItemPart {
  /// Lies behind a picture with transparency. Both black and white drawings show on it.
  private static let backdrop = Color(0xA4A4AA)

  let id: Int
  let name: String
  var file: Image?

  /// The largest frame in `area` that shows the whole picture uncropped.
  func frame(in area: Rect, context: Context) -> Rect {
    var size = Landscape.size
    if case .ready(let own, _) = file.map(context.state(of:)) { size = own }
    let scale = min(area.width / size.width, area.height / size.height)
    return Rect(center: area.center, size: Size(size.width * scale, size.height * scale))
  }

  func draw(in canvas: inout Canvas) {
    canvas.describe(Element(.label, name))
    guard let file else {
      canvas.clipped(to: canvas.bounds, Landscape(number: id).draw)
      return
    }
    let state = canvas.state(of: file)
    if case .ready(_, isOpaque: false) = state { canvas.fill(canvas.bounds, Self.backdrop) }
    canvas.image(file, in: canvas.bounds, .fill)
    guard case .failed(let cause) = state else { return }
    for (line, words) in ["Cannot be read", cause, name].enumerated() {
      let style = TextStyle(size: 12, color: Color(0x44444B), isBold: line == 0, alignment: .center)
      let place = canvas.size.center + Point(0, 18 * Double(line - 1))
      canvas.text(words, at: place, style, maxWidth: canvas.size.width - 12)
    }
  }
}

struct Album: Identifiable, ItemPart {
  static let samples: [Album] = Landscape.moods.enumerated().map { index, mood in
    let count = Landscape.picturesPerAlbum
    return Album(
      id: mood.name, photos: (0..<count).map { Photo(id: count * index + $0, name: "\(mood.name) \($0 + 1)") })
  }

  let id: String
  let photos: [Photo]

  func draw(in canvas: inout Canvas) {
    canvas.atTextSize { canvas in
      let width = canvas.size.width
      // A large text size leaves little width. The cover and the margins then give way to the text.
      let share = width.progress(from: 80, to: 200)
      let cover = Rect(x: 14 * share, y: 36 - 28 * share, width: 56 * share, height: 56 * share)
      let left = max(cover.maxX + cover.x, 6)
      let room = width - left - 16 * share
      canvas.text(id, at: Point(left, 27), TextStyle(color: canvas.palette.ink, isBold: true), maxWidth: room)
      let count = photos.count == 1 ? "1 picture" : "\(photos.count) pictures"
      canvas.text(count, at: Point(left, 47), TextStyle(size: 12, color: canvas.palette.faintInk), maxWidth: room)
      canvas.fill(Rect(x: left, y: 71, width: width - left, height: canvas.hairline), canvas.palette.rule)
      guard let last = photos.last else { return }
      canvas.clipped(to: Path(cover, cornerRadius: 8 * share)) { $0.undescribed { $0.draw(last, in: cover) } }
    }
  }
}
