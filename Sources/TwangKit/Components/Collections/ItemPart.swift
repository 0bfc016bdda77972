/// A part that shows one item of ``LazyItems``.
///
/// It exists only while it is needed, so keep what must last in the item. An item that merely draws itself can be its
/// own part: `struct Message: Identifiable, ItemPart { … }`.
public protocol ItemPart: Part {
  /// The data.
  associatedtype Item: Identifiable = Self

  /// What it shows. The collection sets it whenever its items change.
  var item: Item { get set }
}

extension ItemPart where Item == Self {
  /// The part itself.
  public var item: Self {
    get { self }
    set { self = newValue }
  }
}
