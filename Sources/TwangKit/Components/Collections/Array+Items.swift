/// Changes by id, as the collections report them. An id that no item has changes nothing.
extension Array where Element: Identifiable {
  /// The item with that id. Set it to `nil` to remove it.
  public subscript(id id: Element.ID) -> Element? {
    get { first { $0.id == id } }
    set {
      guard let index = firstIndex(where: { $0.id == id }) else { return }
      if let newValue { self[index] = newValue } else { remove(at: index) }
    }
  }

  /// Moves the item with `id` to just before the item `next`, or to the end if `next` is `nil`.
  public mutating func move(id: Element.ID, before next: Element.ID?) {
    guard let from = firstIndex(where: { $0.id == id }),
      let to = next == nil ? count : firstIndex(where: { $0.id == next })
    else { return }
    insert(remove(at: from), at: to > from ? to - 1 : to)
  }
}

extension Array {
  /// The element at `index`, counting round and round in either direction. The array must not be empty.
  public subscript(wrapping index: Int) -> Element { self[(index % count + count) % count] }
}
