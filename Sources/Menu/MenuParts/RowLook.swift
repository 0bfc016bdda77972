import TwangKit

extension Picker {
  /// What the picker's rows show, which sets their height and icon size.
  public enum RowKind {
    case line
    /// A line in a menu that was opened by touch. Its row is taller.
    case touchedLine
    case application

    /// The size of an icon, in logical pixels.
    public var iconSide: Double { self == .application ? 36 : 24 }

    var height: Double {
      switch self {
      case .line: 34
      case .touchedLine: 46
      case .application: 52
      }
    }
  }
}

/// How one of the picker's rows is drawn.
struct RowLook {
  private static let margin: Double = 8
  private static let textInset: Double = 18
  private static let columnGap: Double = 14
  /// The approximate width of a character of Latin text, in pixels.
  static let characterWidth: Double = 8.2

  let kind: Picker.RowKind
  let hasIcons: Bool
  let colors: PickerLook

  /// The width that a row needs in addition to its text.
  var padding: Double { textStart + Self.textInset }

  private var textStart: Double { Self.textInset + (hasIcons ? kind.iconSide + 12 : 0) }

  /// Estimates the width that shows `row` without truncation. Measuring would make the first frame wait for the fonts.
  func width(for row: Row) -> Double {
    let widths = [row.title, row.preview].map { text in
      text.prefix(1000).reduce(0.0) {
        $0 + ($1.unicodeScalars.first?.value ?? 0 >= 0x1100 ? 2 : 1) * Self.characterWidth
      }
    }
    return padding + (kind == .application ? widths.max() ?? 0 : widths[0] + Self.columnGap + widths[1])
  }

  func drawHighlight(in frame: Rect, strength: Double, in canvas: inout Canvas) {
    let isDark = canvas.appearance.isDark
    let tint = canvas.appearance.accent ?? colors.bar.mixed(with: canvas.palette.ink, by: isDark ? 0.4 : 0.1)
    let pill = Path(frame.inset(x: Self.margin, y: 1), cornerRadius: kind == .line ? 8 : 12)
    canvas.fill(pill, tint.opacity(strength * (isDark ? 0.22 : 0.16)))
  }

  func draw(_ entry: Entry, isSelected: Bool, isSelectable: Bool, in canvas: inout Canvas) {
    if isSelected { drawHighlight(in: canvas.bounds, strength: 1, in: &canvas) }
    if hasIcons { drawIcon(of: entry, in: &canvas) }
    let row = entry.row
    let middle = canvas.size.height / 2
    let room = canvas.size.width - padding
    let title = TextStyle(color: isSelectable ? canvas.palette.ink : canvas.palette.faintInk)
    guard !row.preview.isEmpty else {
      draw(row.title, entry.titleMatches, at: Point(textStart, middle), title, room: room, in: &canvas)
      return
    }
    var preview = TextStyle(color: canvas.palette.faintInk)
    guard kind != .application else {
      preview.size = 12
      draw(row.title, entry.titleMatches, at: Point(textStart, middle - 8), title, room: room, in: &canvas)
      draw(row.preview, entry.previewMatches, at: Point(textStart, middle + 10), preview, room: room, in: &canvas)
      return
    }
    // When both share a line, a long title leaves the preview as much room as it needs, up to a third.
    let spared = min(room / 3, Self.columnGap + Double(row.preview.prefix(200).count) * Self.characterWidth)
    let shown = draw(
      row.title, entry.titleMatches, at: Point(textStart, middle), title, room: room - spared, in: &canvas)
    let taken = min(width(of: shown, title, in: canvas), room - spared).rounded() + Self.columnGap
    draw(
      row.preview, entry.previewMatches, at: Point(textStart + taken, middle), preview, room: room - taken, in: &canvas)
  }

  @discardableResult
  private func draw(
    _ text: String, _ matches: [Range<Int>], at point: Point, _ style: TextStyle, room: Double, in canvas: inout Canvas
  ) -> Excerpt {
    // What would fit even in the widest letters need not be measured.
    let isShort = Double(text.utf8.count) * 1.1 * style.size < room
    let excerpt = Excerpt(text, matches: matches, room: room - boldness(of: matches, style)) {
      isShort ? 0 : canvas.width(of: $0, style)
    }
    canvas.text(excerpt.text, bold: excerpt.matches, at: point, style, maxWidth: room)
    return excerpt
  }

  private func width(of excerpt: Excerpt, _ style: TextStyle, in canvas: Canvas) -> Double {
    canvas.width(of: excerpt.text, style) + boldness(of: excerpt.matches, style)
  }

  /// About how much wider the matches are for being bold.
  private func boldness(of matches: [Range<Int>], _ style: TextStyle) -> Double {
    Double(matches.reduce(0) { $0 + $1.count }) * 0.1 * style.size
  }

  private func drawIcon(of entry: Entry, in canvas: inout Canvas) {
    let side = kind.iconSide
    let frame = Rect(x: Self.textInset, y: (canvas.size.height - side) / 2, width: side, height: side)
    switch entry.icon {
    case .absent where kind != .application: break
    case .letter, .absent:
      RowStyle(canvas.palette).drawAvatar(of: entry.row, at: frame.center, radius: side / 2 - 1, in: &canvas)
    case .image(let image): canvas.image(image, in: frame)
    case .symbol(let image):
      canvas.masked(by: { $0.image(image, in: frame) }, content: { $0.fill(frame, $0.palette.ink) })
    case .pending: break
    }
  }
}
