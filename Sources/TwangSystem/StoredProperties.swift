// Mirror can only read. This is the same reflection, with the offsets that it takes to write.
@_spi(Reflection) import Swift

package protocol PropertyVisitor {
  /// Whether to visit a property of this type. A closure or a weak reference is stored in a form that must not be read.
  func wants(_ type: Any.Type) -> Bool
  mutating func visit<Value>(_ value: inout Value, named name: String)
}

/// Reads and writes the stored properties of a value whose type is not known here.
package enum StoredProperties {
  private static let ofClass: UInt32 = 1
  private static let skippingUnknown: UInt32 = 2

  /// Whether it is a struct or a tuple with something in it.
  package static func hasFields(_ type: Any.Type) -> Bool {
    var isFound = false
    guard !(type is AnyClass) else { return false }
    _forEachField(of: type, options: _EachFieldOptions(rawValue: skippingUnknown)) { _, _, _, _ in
      isFound = true
      return false
    }
    return isFound
  }

  /// Visits the properties of a struct, a tuple or an object, in the order of their declaration.
  package static func visit<Owner>(_ owner: inout Owner, with visitor: inout some PropertyVisitor) {
    if Owner.self is AnyClass {
      visitFields(
        of: Owner.self, at: Unmanaged.passUnretained(owner as AnyObject).toOpaque(), options: ofClass, &visitor)
    } else {
      withUnsafeMutablePointer(to: &owner) { visitFields(of: Owner.self, at: $0, options: 0, &visitor) }
    }
  }

  private static func visitFields(
    of owner: Any.Type, at base: UnsafeMutableRawPointer, options: UInt32, _ visitor: inout some PropertyVisitor
  ) {
    _forEachField(of: owner, options: _EachFieldOptions(rawValue: options | skippingUnknown)) { name, offset, type, _ in
      func visit<Value>(_ type: Value.Type) {
        visitor.visit(&(base + offset).assumingMemoryBound(to: Value.self).pointee, named: String(cString: name))
      }
      if visitor.wants(type) { visit(type) }
      return true
    }
  }
}
