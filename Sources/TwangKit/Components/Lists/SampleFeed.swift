/// The rows and the menu that an effect shows when no source of rows is given.
///
///     static let sampleFeed = SampleFeed(rows: [Row("Mercury"), Row("Venus"), Row("Earth")])
public struct SampleFeed: Sendable {
  /// Makes one row. The list starts at `number` 0, and a refresh adds rows with negative numbers above that.
  /// `section` is the index of the menu item that was chosen last, and at first 0.
  public typealias RowMaker = @Sendable (_ number: Int, _ section: Int) -> Row

  /// A list of stringed instruments, which is the default.
  public static let instruments: SampleFeed = {
    let notes: KeyValuePairs<String, String> = [
      "Banjo": "Five strings over a drum head", "Cello": "Tuned in fifths, played sitting down",
      "Dulcimer": "Struck with two small hammers", "Guitar": "Six strings and a sound hole",
      "Harp": "One string for every note", "Koto": "Thirteen strings on movable bridges",
      "Lute": "Paired strings and a round back", "Mandolin": "Four courses, picked very fast",
      "Oud": "No frets, and a short neck", "Sitar": "Some strings ring by themselves",
      "Ukulele": "Four strings, small enough to pack", "Violin": "Four strings and a horsehair bow",
      "Zither": "Lies flat on the table",
    ]
    let instruments = notes.map { Row($0.key, preview: $0.value) }
    return SampleFeed(menu: instruments.map { Row($0.title, preview: "Sample contact") }) { number, section in
      let instrument = instruments[wrapping: number + section]
      let label = number < 0 ? "New sample \(-number)" : "Sample \(number + 1)"
      return Row(instrument.title, preview: "\(label) · \(instrument.preview)")
    }
  }()

  package let menu: [Row]
  package let row: RowMaker?

  /// Creates samples whose rows are computed, such as messages that get older down the list.
  public init(menu: [Row] = [], row: @escaping RowMaker) {
    self.menu = menu
    self.row = row
  }

  /// Creates samples that repeat `rows`. Each item of the `menu` starts the list at another row.
  public init(rows: [Row], menu: [Row] = []) {
    self.menu = menu
    if rows.isEmpty {
      row = nil
    } else {
      row = { number, section in rows[wrapping: number + 3 * section] }
    }
  }
}
