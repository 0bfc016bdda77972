import MenuParts
import MenuSearch
import TwangKit

/// Makes a row of a line when it first comes into view.
final class Entries {
  private static let mostKept: Int = 256

  private let lines: Lines
  private let query: Query
  private let mayScatter: Bool
  private let icons: IconLoader
  private var made: [Int32: Entry] = [:]
  private var iconSide: Int = 0

  init(of lines: Lines, filter: Filter, icons: IconLoader) {
    self.lines = lines
    query = filter.query
    mayScatter = filter.matching.mode == .letters || filter.matching.mode == .applications
    self.icons = icons
  }

  func forget() {
    made.removeAll()
  }

  func entry(for number: Int32) -> Entry {
    if icons.side != iconSide { forget() }
    iconSide = icons.side
    if let entry = made[number] { return entry }
    let line = lines[Int(number)]
    var entry = Entry(line.row)
    entry.titleMatches = query.matches(in: entry.row.title, mayScatter: mayScatter)
    entry.previewMatches = query.matches(in: entry.row.preview)
    entry.icon = line.option("icon").map(icons.icon) ?? .absent
    if made.count >= Self.mostKept { forget() }
    made[number] = entry
    return entry
  }
}
