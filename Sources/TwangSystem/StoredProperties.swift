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

  /// The kinds of metadata in Swift's ABI. Asking for the fields of an existential crashes.
  private static let structKind: Int = 0x200
  private static let tupleKind: Int = 0x301
  private static let existentialKind: Int = 0x303

  /// Whether it is a struct or a tuple.
  package static func hasFields(_ type: Any.Type) -> Bool {
    kind(of: type) == structKind || kind(of: type) == tupleKind
  }

  /// Whether it is an `any` type, whose values are of other types.
  package static func isExistential(_ type: Any.Type) -> Bool { kind(of: type) == existentialKind }

  /// The types of a struct's or a tuple's properties.
  package static func fieldTypes(of type: Any.Type) -> [Any.Type] {
    var types: [Any.Type] = []
    guard hasFields(type) else { return [] }
    _forEachField(of: type, options: _EachFieldOptions(rawValue: skippingUnknown)) { _, _, field, _ in
      types.append(field)
      return true
    }
    return types
  }

  /// Visits the properties of a struct, a tuple or an object, in the order of their declaration. What an `any`
  /// holds counts as its one property, which has no name.
  package static func visit<Owner>(_ owner: inout Owner, with visitor: inout some PropertyVisitor) {
    if Owner.self is AnyClass {
      visitFields(
        of: Owner.self, at: Unmanaged.passUnretained(owner as AnyObject).toOpaque(), options: ofClass, &visitor)
    } else if isExistential(Owner.self) {
      func open<Value>(_ type: Value.Type) {
        guard visitor.wants(type), var value = owner as? Value else { return }
        visitor.visit(&value, named: "")
        owner = value as? Owner ?? owner
      }
      open(Mirror(reflecting: owner).subjectType)
    } else if hasFields(Owner.self) {
      withUnsafeMutablePointer(to: &owner) { visitFields(of: Owner.self, at: $0, options: 0, &visitor) }
    }
  }

  private static func kind(of type: Any.Type) -> Int { unsafeBitCast(type, to: UnsafePointer<Int>.self).pointee }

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
