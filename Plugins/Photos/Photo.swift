import TwangKit

/// An image file or a sample landscape. It is centred and cropped to fill its frame, so the same drawing serves for a
/// grid cell and for the whole picture.
struct Photo: Identifiable, ItemPart {
  let id: Int
  let name: String
  var file: Image?

  /// The largest frame in `area` that shows the whole picture uncropped.
  func frame(in area: Rect, context: Context) -> Rect {
    let size = file.flatMap(context.size(of:)) ?? Landscape.size
    let scale = min(area.width / size.width, area.height / size.height)
    return Rect(center: area.center, size: Size(size.width * scale, size.height * scale))
  }

  func draw(in canvas: inout Canvas) {
    canvas.describe(Element(.label, name))
    guard let file else {
      canvas.clipped(to: canvas.bounds, Landscape(number: id).draw)
      return
    }
    canvas.image(file, in: canvas.bounds, .fill)
    guard canvas.size(of: file) == nil else { return }
    let style = TextStyle(size: 12, color: Color(0x55555C), alignment: .center)
    canvas.text("Cannot be read", at: canvas.size.center - Point(0, 9), style, maxWidth: canvas.size.width - 12)
    canvas.text(name, at: canvas.size.center + Point(0, 9), style, maxWidth: canvas.size.width - 12)
  }
}

struct Album: Identifiable, ItemPart {
  static let samples: [Album] = Landscape.moods.enumerated().map { index, mood in
    Album(id: mood.name, photos: (0..<60).map { Photo(id: 60 * index + $0, name: "\(mood.name) \($0 + 1)") })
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
