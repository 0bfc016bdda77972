/// Keeps a large value on the heap, and copies it only when it is changed while shared.
///
/// Swift writes out the code that copies a struct's every field again for each struct that contains it. For a host,
/// that is tens of kilobytes each time, which slows the build as well as the copy.
@propertyWrapper
struct Indirect<Value> {
  private final class Storage {
    var value: Value

    init(_ value: Value) {
      self.value = value
    }
  }

  private var storage: Storage

  init(wrappedValue: Value) {
    storage = Storage(wrappedValue)
  }

  var wrappedValue: Value {
    _read { yield storage.value }
    _modify {
      if !isKnownUniquelyReferenced(&storage) { storage = Storage(storage.value) }
      yield &storage.value
    }
  }
}
