/// A part that shows one item of ``LazyItems``.
///
/// The part is discarded when it is not needed, so keep lasting state in the item. An item that only draws itself can
/// be its own part: `struct Message: Identifiable, ItemPart { … }`.
public protocol ItemPart: Part {
  /// The type of the data that the part shows.
  associatedtype Item: Identifiable = Self

  /// The item to show. The collection sets it whenever its items change.
  var item: Item { get set }
}

extension ItemPart where Item == Self {
  /// The part itself.
  public var item: Self {
    get { self }
    set { self = newValue }
  }
}
