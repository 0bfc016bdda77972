/// A bounded cache in two generations. When the young generation is full, every entry that was not used during that
/// generation is dropped.
struct Cache<Key: Hashable, Value> {
  /// About how many bytes each generation holds.
  var budget: Int
  private var young: [Key: (value: Value, cost: Int)] = [:]
  private var old: [Key: (value: Value, cost: Int)] = [:]
  private var youngCost: Int = 0

  init(budget: Int) {
    self.budget = budget
  }

  var cost: Int { old.values.reduce(youngCost) { $0 + $1.cost } }

  mutating func value<Failure>(for key: Key, make: () throws(Failure) -> (value: Value, cost: Int)) throws(Failure)
    -> Value
  {
    if let entry = young[key] { return entry.value }
    let entry = if let kept = old.removeValue(forKey: key) { kept } else { try make() }
    if youngCost + entry.cost > budget { age() }
    young[key] = entry
    youngCost += entry.cost
    return entry.value
  }

  /// The value, if it is there.
  mutating func value(for key: Key) -> Value? {
    guard let entry = young[key] ?? old[key] else { return nil }
    return value(for: key) { entry }
  }

  mutating func remove(_ key: Key) {
    youngCost -= young.removeValue(forKey: key)?.cost ?? 0
    old[key] = nil
  }

  mutating func removeAll() {
    self = Cache(budget: budget)
  }

  /// Starts a new generation.
  private mutating func age() {
    swap(&young, &old)
    young.removeAll(keepingCapacity: true)
    youngCost = 0
  }
}
