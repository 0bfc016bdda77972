import TwangKit

/// One component of a property path.
struct PathStep {
  /// As users spell it: a property's name with hyphens, or an element's index or id.
  let name: String
  var isElement: Bool = false
}

/// Looks for something in a value at any depth: in its structs, tuples, optionals, arrays and `any` values.
protocol PropertySeeker: AnyObject {
  /// Whether a value of this type may be or contain what is sought. The type is never an optional or an array.
  func mayHold(_ type: Any.Type) -> Bool
  /// Inspects a value. Call ``walk(inside:at:)`` from here to descend into its properties.
  func visit<Value>(_ value: inout Value, at path: [PathStep])
  /// Calls ``walk(_:at:)`` for each element of the array that the seeker wants to inspect.
  func visit<Element>(elementsOf array: inout [Element], at path: [PathStep])
}

extension PropertySeeker {
  func wants(_ type: Any.Type) -> Bool {
    if let wrapper = type as? any Wrapper.Type { return wants(wrapper.wrappedType) }
    return StoredProperties.kind(of: type) == .existential || mayHold(type)
  }

  func walk<Value>(_ value: inout Value, at path: [PathStep]) {
    if Value.self is any Wrapper.Type, var wrapper = value as? any Wrapper {
      wrapper.showContents(to: self, at: path)
      value = wrapper as? Value ?? value
    } else if StoredProperties.kind(of: Value.self) == .existential {
      func open<Held>(_ type: Held.Type) {
        guard wants(type), var held = value as? Held else { return }
        walk(&held, at: path)
        value = held as? Value ?? value
      }
      open(Mirror(reflecting: value).subjectType)
    } else {
      visit(&value, at: path)
    }
  }

  func walk<Owner>(inside owner: inout Owner, at path: [PathStep]) {
    for field in StoredProperties.fields(of: Owner.self) where wants(field.type) {
      // Of the fields that are wanted, only an `any` can be weak or unowned. Reading it as a plain value would crash.
      if isExistential(field.type), !StoredProperties.isStrong(field, of: Owner.self) { continue }
      func open<Value>(_ type: Value.Type) {
        let step = PathStep(name: field.shownName)
        StoredProperties.access(field, of: &owner) { (value: inout Value) in walk(&value, at: path + [step]) }
      }
      open(field.type)
    }
  }

  private func isExistential(_ type: Any.Type) -> Bool {
    if let wrapper = type as? any Wrapper.Type { return isExistential(wrapper.wrappedType) }
    return StoredProperties.kind(of: type) == .existential
  }
}

/// A standard library type that contains other values, but not as stored properties.
private protocol Wrapper {
  static var wrappedType: Any.Type { get }
  mutating func showContents(to seeker: some PropertySeeker, at path: [PathStep])
}

extension Optional: Wrapper {
  fileprivate static var wrappedType: Any.Type { Wrapped.self }

  fileprivate mutating func showContents(to seeker: some PropertySeeker, at path: [PathStep]) {
    guard var value = self else { return }
    seeker.walk(&value, at: path)
    self = value
  }
}

extension Array: Wrapper {
  fileprivate static var wrappedType: Any.Type { Element.self }

  fileprivate mutating func showContents(to seeker: some PropertySeeker, at path: [PathStep]) {
    seeker.visit(elementsOf: &self, at: path)
  }
}
