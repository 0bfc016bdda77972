import TwangKit
import TwangRuntime
import TwangStrings

/// Frames of an animation, on one page with their times.
struct ContactSheet {
  private static let count: Int = 32
  private static let gap: Double = 12
  private static let captionHeight: Double = 22

  private let timeline: ExportTimeline
  private let columns: Int
  private let zoom: Double
  private let cell: Size

  init(timeline: ExportTimeline) {
    self.timeline = timeline
    let size = timeline.size
    columns = size.width > size.height ? 4 : 8
    zoom = min(0.5, 1680 / Double(columns) / size.width, 600 / size.height)
    cell = Size(
      (size.width * zoom).rounded() + Self.gap, (size.height * zoom).rounded() + Self.captionHeight + Self.gap / 2)
  }

  var size: Size {
    Size(Self.gap + cell.width * Double(columns), Self.gap + cell.height * Double(Self.count / columns))
  }

  func displayList(scale: Double) -> DisplayList {
    var timeline = timeline
    let times = FrameChooser.times(count: Self.count, in: timeline.span, of: timeline.playback)
    let decimals = Set(times.map { $0.fixed(2) }).count < times.count ? 3 : 2
    var canvas = Canvas(size: size, scale: scale)
    // Against this grey, the pages of both themes show their edges.
    canvas.fill(canvas.bounds, Color(0x434A5A))
    for (index, time) in times.enumerated() {
      let corner = Point(
        Self.gap + cell.width * Double(index % columns), Self.gap + cell.height * Double(index / columns))
      canvas.pixelAligned(at: corner) { canvas in
        canvas.scaled(x: zoom, y: zoom, around: .zero) { canvas in
          canvas.fill(Rect(timeline.size), .white)
          timeline.draw(at: time, in: &canvas)
        }
        let caption = Point((cell.width - Self.gap) / 2, cell.height - Self.gap / 2 - Self.captionHeight / 2 + 2)
        canvas.text(
          "\(time.fixed(decimals)) s", at: caption, TextStyle(size: 12, color: Color(0xD5DAE5), alignment: .center))
      }
    }
    return canvas.commands
  }
}
