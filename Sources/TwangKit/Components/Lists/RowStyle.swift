/// The look of a list: an avatar or an icon, a title, a preview and a hairline in each row.
public struct RowStyle: Sendable {
  /// The height of a row.
  public static let height: Double = 64

  private static let avatar = Path(circleAt: .zero, radius: 21)
  private static let tile = Path(Rect(center: .zero, size: Size(42, 42)), cornerRadius: 12)
  private static let avatarColors: [Color] = [
    0x9381E6, 0xD9A93F, 0x4AAFD9, 0xF0A04B, 0x5B8DEF, 0xF2849E, 0xE8796B, 0x76B862, 0x3FBFA8,
  ].map(Color.init)

  private let palette: Palette?

  /// Creates the style. Without a palette, it uses the palette of the canvas that it draws on.
  public init(_ palette: Palette? = nil) {
    self.palette = palette
  }

  /// Draws the rows that are visible in `frame`, with row 0 starting at y = `top`. Rows out of view cost nothing.
  public func draw(_ rows: [Row], top: Double, within frame: Rect, in canvas: inout Canvas) {
    guard top.isFinite, frame.isFinite else { return }
    let all = 0...Double(rows.count)
    let first = Int(((frame.y - top) / Self.height).rounded(.down).clamped(to: all))
    let end = Int(((frame.maxY - top) / Self.height).rounded(.up).clamped(to: all))
    canvas.describe(Element(.list, frame: frame, count: rows.count)) { canvas in
      let size = Size(frame.width, Self.height)
      for index in first..<max(end, first) {
        canvas.pixelAligned(at: Point(frame.x, top + Double(index) * Self.height)) { canvas in
          canvas.describe(Element(.row, frame: Rect(size), item: index)) { draw(rows[index], size: size, in: &$0) }
        }
      }
    }
  }

  /// Draws one row across the top of the canvas, as a ``List`` asks for, and a hairline along the canvas's bottom.
  ///
  /// Without emphasis the title is fainter and not bold. The text leaves `trailingSpace` pixels free on the right, for
  /// a mark of your own.
  public func draw(_ row: Row, isEmphasized: Bool = true, trailingSpace: Double = 0, in canvas: inout Canvas) {
    draw(row, size: canvas.size, isEmphasized: isEmphasized, trailingSpace: trailingSpace, in: &canvas)
  }

  /// Draws only the row's icon, or else its round avatar: the title's first letter, on a colour chosen by that letter.
  public func drawAvatar(of row: Row, at center: Point, radius: Double = 21, in canvas: inout Canvas) {
    if let icon = row.icon {
      // An icon without a tile is smaller, and so needs to shrink less.
      let scale = row.color == nil ? max(radius / 21, min(radius / 10, 1)) : radius / 21
      canvas.translated(by: center) { canvas in
        canvas.scaled(x: scale, y: scale, around: .zero) { draw(icon, on: row.color, in: &$0) }
      }
      return
    }
    let circle = radius == 21 ? Self.avatar : Path(circleAt: .zero, radius: radius)
    let letterColor = (palette ?? canvas.palette).isDark ? Color(0x15171C) : .white
    let letter = TextStyle(size: 15 * radius / 21, color: letterColor, isBold: true, alignment: .center)
    canvas.translated(by: center) { canvas in
      canvas.fill(circle, Self.avatarColors[Int(row.shade) % Self.avatarColors.count])
      canvas.undescribed { $0.text(row.initial, at: .zero, letter) }
    }
  }

  private func draw(_ icon: Path, on color: Color?, in canvas: inout Canvas) {
    if let color { canvas.fill(Self.tile, color) }
    let ink = color?.contrasting ?? (palette ?? canvas.palette).ink
    canvas.translated(by: Point(-12, -12)) { $0.stroke(icon, ink, width: 1.75) }
  }

  private func draw(
    _ row: Row, size: Size, isEmphasized: Bool = true, trailingSpace: Double = 0, in canvas: inout Canvas
  ) {
    // A large text size leaves a row little width. The avatar and the margins then give way to the text.
    let share = size.width.progress(from: 100, to: 200)
    let radius = 21 * share
    let left = 8.0.mixed(with: 72, by: share)
    if radius > 5 { drawAvatar(of: row, at: Point(left / 2, 32), radius: radius, in: &canvas) }
    let palette = palette ?? canvas.palette
    let ink = palette.ink
    let faintInk = palette.faintInk
    let room = size.width - left - 4.0.mixed(with: 16, by: share) - trailingSpace
    let title = TextStyle(color: isEmphasized ? ink : ink.mixed(with: faintInk, by: 0.6), isBold: isEmphasized)
    let firstLine: Double = row.preview.isEmpty ? 32 : 22
    let detail = TextStyle(size: 12, color: faintInk, alignment: .right)
    // A narrow row has no room for a detail.
    let showsDetail = !row.detail.isEmpty && room > 180
    let detailWidth = showsDetail ? min(canvas.width(of: row.detail, detail), room / 2) + 10 : 0
    canvas.text(row.title, at: Point(left, firstLine), title, maxWidth: room - detailWidth)
    canvas.text(row.preview, at: Point(left, 42), TextStyle(size: 12, color: faintInk), maxWidth: room)
    if showsDetail { canvas.text(row.detail, at: Point(left + room, firstLine), detail, maxWidth: room / 2) }
    canvas.fill(Rect(x: left, y: size.height - 1, width: size.width - left, height: canvas.hairline), palette.rule)
  }

  /// Draws what a feed has to say besides its rows: that it is loading, is empty or has failed.
  public func drawStatus(of feed: Feed, within frame: Rect, in canvas: inout Canvas) {
    if feed.rows.isEmpty { drawPlaceholder(feed.placeholder, within: frame, in: &canvas) }
    if let failure = feed.failure { drawFailure(failure, of: .refresh, within: frame, in: &canvas) }
  }

  func drawPlaceholder(_ text: String, within frame: Rect, in canvas: inout Canvas) {
    canvas.text(text, at: frame.center, TextStyle(color: (palette ?? canvas.palette).faintInk, alignment: .center))
  }

  static func failureFrame(within frame: Rect) -> Rect {
    Rect(x: frame.x + 12, y: frame.maxY - 68, width: frame.width - 24, height: 56)
  }

  func drawFailure(_ failure: String, of want: RefreshCycle.Want, within frame: Rect, in canvas: inout Canvas) {
    let box = Self.failureFrame(within: frame)
    canvas.fill(Path(box, cornerRadius: 12), Color(0xB8353F))
    let room = box.width - 32
    canvas.text(
      want.failureHeading, at: box.origin + Point(16, 19), TextStyle(color: .white, isBold: true), maxWidth: room)
    canvas.text(failure, at: box.origin + Point(16, 38), TextStyle(size: 12, color: .white), maxWidth: room)
  }
}
