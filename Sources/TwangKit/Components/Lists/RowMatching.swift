/// Finds where some rows of a ``List`` have gone in newer data. A list's identities may repeat, as equal rows do.
enum RowMatching {
  /// Maps each former index in `rows` to the new index of the same identity, if there is one.
  ///
  /// Among rows that share an identity, the one that has kept the most neighbours wins, and then the nearest.
  static func newIndices<ID: Hashable>(of rows: Range<Int>, formerID: (Int) -> ID, newCount: Int, newID: (Int) -> ID)
    -> [Int: Int]
  {
    let formerIDs = rows.map(formerID)
    if rows.upperBound <= newCount, rows.map(newID) == formerIDs {
      return Dictionary(uniqueKeysWithValues: zip(rows, rows))
    }

    // Numbers compare faster than ids: each row gets the position in `rows` at which its id first occurs.
    let numbers = Dictionary(zip(formerIDs, 0...)) { first, _ in first }
    let former = formerIDs.map { numbers[$0] }
    let new = (0..<newCount).map { numbers[newID($0)] }
    var occurrences: [Int?: [Int]] = [:]
    for index in new.indices where new[index] != nil { occurrences[new[index], default: []].append(index) }

    var matches: [Int: Int] = [:]
    for (position, row) in rows.enumerated() {
      func score(of index: Int) -> (keptNeighbours: Int, nearness: Int) {
        let kept = (-2...2).count { step in
          former.indices.contains(position + step) && new.indices.contains(index + step)
            && former[position + step] == new[index + step]
        }
        return (kept, -abs(index - row))
      }
      matches[row] = occurrences[former[position]]?.max { score(of: $0) < score(of: $1) }
    }
    return matches
  }
}
