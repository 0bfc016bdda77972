/// The layout of ``LazyItems``: rows or a grid. Lengths are in pixels, and grow with the user's text size.
public struct Arrangement<Item> {
  /// A grid is measured again at each width.
  let isGrid: Bool
  private let minimumWidth: Double
  private let gap: Double
  /// Measures the lines, given the items, the number of columns and the width of a cell.
  private let lines: (_ items: [Item], _ columns: Int, _ width: Double) -> RowLayout
  /// Gives a row its real height when it comes near the view.
  private(set) var measure: ((Item, Context) -> Double)?

  /// Rows of one height.
  public static func rows(height: Double = RowStyle.height) -> Arrangement {
    Arrangement(isGrid: false, minimumWidth: .infinity, gap: 0) { items, _, _ in
      RowLayout(count: items.count, height: height)
    }
  }

  /// Rows of varying height. `height` is called for every item whenever the items change.
  public static func rows(height: @escaping (Item) -> Double) -> Arrangement {
    Arrangement(isGrid: false, minimumWidth: .infinity, gap: 0) { items, _, _ in
      RowLayout(heights: items.lazy.map(height))
    }
  }

  /// Rows whose height depends on their width or on text, such as wrapped messages.
  ///
  /// `height` is called only for rows near the view, and again when the items, the width or the text size change. The
  /// other rows count as `estimate` high. The context has the row's width as `canvas.atTextSize` will have it.
  public static func rows(estimate: Double, height: @escaping (Item, Context) -> Double) -> Arrangement {
    var arrangement = rows(height: estimate)
    arrangement.measure = height
    return arrangement
  }

  /// A grid with as many columns as fit at `minimumWidth`, such as 90 px. The cells widen to fill each line.
  /// `aspectRatio` is a cell's width divided by its height.
  public static func grid(minimumWidth: Double, gap: Double = 0, aspectRatio: Double = 1) -> Arrangement {
    Arrangement(isGrid: true, minimumWidth: minimumWidth, gap: gap) { items, columns, width in
      RowLayout(count: (items.count + columns - 1) / columns, height: (width / aspectRatio).rounded() + gap)
    }
  }

  /// A grid in which each line is as high as the highest of its items.
  public static func grid(minimumWidth: Double, gap: Double = 0, height: @escaping (Item) -> Double) -> Arrangement {
    Arrangement(isGrid: true, minimumWidth: minimumWidth, gap: gap) { items, columns, _ in
      let starts = stride(from: 0, to: items.count, by: columns)
      return RowLayout(heights: starts.map { (items[$0...].prefix(columns).lazy.map(height).max() ?? 0) + gap })
    }
  }

  func layout(of items: [Item], width: Double, textScale: Double) -> ItemLayout {
    let gap = max(gap.usableLength, 0)
    let room = width / textScale + gap
    // A width of zero would give an infinite number of columns.
    let columns = Int((room / (max(8, minimumWidth) + gap)).usableLength.clamped(to: 1...1024))
    var lines = lines(items, columns, room / Double(columns) - gap)
    lines.scale = textScale
    return ItemLayout(count: items.count, columns: columns, gap: gap * textScale, width: width, lines: lines)
  }
}
