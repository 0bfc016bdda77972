import CGLib

/// A value from the bus. Asking for another type than it has gives `nil`, as the sender may be anyone.
package final class Variant {
  private let value: OpaquePointer

  /// Takes over a reference, and looks through any boxes.
  package init?(given pointer: OpaquePointer?) {
    guard var inner = pointer else { return nil }
    while g_variant_classify(inner) == G_VARIANT_CLASS_VARIANT, let content = g_variant_get_variant(inner) {
      g_variant_unref(inner)
      inner = content
    }
    value = inner
  }

  deinit { g_variant_unref(value) }

  package var bool: Bool? { kind == G_VARIANT_CLASS_BOOLEAN ? g_variant_get_boolean(value) != 0 : nil }
  package var unsigned: UInt32? { kind == G_VARIANT_CLASS_UINT32 ? g_variant_get_uint32(value) : nil }
  package var double: Double? { kind == G_VARIANT_CLASS_DOUBLE ? g_variant_get_double(value) : nil }
  package var string: String? { kind == G_VARIANT_CLASS_STRING ? String(lent: g_variant_get_string(value, nil)) : nil }

  package var children: [Variant] {
    guard g_variant_is_container(value) != 0 else { return [] }
    return (0..<g_variant_n_children(value)).compactMap { Variant(given: g_variant_get_child_value(value, $0)) }
  }

  package subscript(index: Int) -> Variant? { children.dropFirst(index).first }
  package subscript(key: String) -> Variant? { children.first { $0[0]?.string == key }?[1] }

  private var kind: GVariantClass { g_variant_classify(value) }
}
