// Mirror can only read. This SPI is the same reflection, with the field offsets needed for writing. It is private to
// Swift, so `StoredPropertiesTests` checks each assumption made here.
@_spi(Reflection) import Swift
import Synchronization
import TwangKit

/// Reflection on the stored properties of a type that is known only at run time.
package enum StoredProperties {
  package struct Field: Sendable {
    package let name: String
    /// The name as users spell it: `rest-height` for `_restHeight`.
    let shownName: String
    package let type: Any.Type
    let offset: Int
  }

  package enum Kind {
    /// A struct or a tuple.
    case fields
    case object
    /// An `any` type, whose values are of other types.
    case existential
    case other
  }

  private static let ofClass: UInt32 = 1
  private static let skippingUnknown: UInt32 = 2
  /// Swift finds a field's type by parsing its mangled name, which would be half of the time of setting a parameter.
  private static let knownFields = Mutex<[ObjectIdentifier: [Field]]>([:])

  /// Classifies a type by the first word of its metadata, which Swift's ABI fixes.
  package static func kind(of type: Any.Type) -> Kind {
    switch unsafeBitCast(type, to: UnsafePointer<Int>.self).pointee {
    case 0x200, 0x301: .fields
    case 0x303: .existential
    default: type is AnyClass ? .object : .other
    }
  }

  /// The fields in the order of their declaration. An existential gives none, because asking Swift for them would
  /// crash.
  package static func fields(of type: Any.Type) -> [Field] {
    knownFields.withLock { known in
      if let fields = known[ObjectIdentifier(type)] { return fields }
      let fields = reflectFields(of: type)
      known[ObjectIdentifier(type)] = fields
      return fields
    }
  }

  private static func reflectFields(of type: Any.Type) -> [Field] {
    let kind = kind(of: type)
    guard kind == .fields || kind == .object else { return [] }
    var fields: [Field] = []
    let options = _EachFieldOptions(rawValue: skippingUnknown | (kind == .object ? ofClass : 0))
    _forEachField(of: type, options: options) { name, offset, type, _ in
      let name = String(cString: name)
      fields.append(
        Field(name: name, shownName: String(name.drop { $0 == "_" }).hyphenated, type: type, offset: offset))
      return true
    }
    return fields
  }

  /// Whether a field is neither weak nor unowned. Swift offers a key path only for a field that is strong.
  package static func isStrong<Owner>(_ field: Field, of owner: Owner.Type) -> Bool {
    var isFound = false
    let options = _EachFieldOptions(rawValue: skippingUnknown | (owner is AnyClass ? ofClass : 0))
    _forEachFieldWithKeyPath(of: owner, options: options) { name, _ in
      isFound = String(cString: name) == field.name
      return !isFound
    }
    return isFound
  }

  /// Reads and writes a field whose type is `Value`. Do not use it on a closure or a weak reference, which is not
  /// stored as a plain value.
  package static func access<Owner, Value>(_ field: Field, of owner: inout Owner, _ body: (inout Value) -> Void) {
    func reach(from base: UnsafeMutableRawPointer) {
      body(&(base + field.offset).assumingMemoryBound(to: Value.self).pointee)
    }
    if Owner.self is AnyClass {
      reach(from: Unmanaged.passUnretained(owner as AnyObject).toOpaque())
      return
    }
    withUnsafeMutablePointer(to: &owner) { reach(from: $0) }
  }
}
