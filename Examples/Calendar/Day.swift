/// A day of the sample year, 2027. Its weeks start on Monday.
struct Day: Hashable {
  private static let monthLengths: [Int] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
  private static let monthNames: [String] = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
  ]
  /// The year begins on a Friday.
  private static let firstWeekday: Int = 4

  static let year: ClosedRange<Int> = 0...364
  static let monthCount: Int = 12
  static let weekCount: Int = 53

  /// The days since the first of January.
  let number: Int

  init(_ number: Int) {
    self.number = number
  }

  init(week: Int, weekday: Int) {
    number = 7 * week + weekday - Self.firstWeekday
  }

  /// `month` counts from 0. A date that the month lacks becomes its last day.
  init(month: Int, date: Int) {
    number = Self.monthLengths.prefix(month).reduce(0, +) + min(date, Self.monthLengths[month]) - 1
  }

  var week: Int { (number + Self.firstWeekday) / 7 }
  var weekday: Int { (number + Self.firstWeekday) % 7 }
  var month: Int { (0..<Self.monthCount).last { Day(month: $0, date: 1).number <= number } ?? 0 }
  var date: Int { number - Day(month: month, date: 1).number + 1 }
  var monthName: String { Self.monthNames[month] }
  var withinYear: Day { Day(min(max(number, Self.year.lowerBound), Self.year.upperBound)) }
}
