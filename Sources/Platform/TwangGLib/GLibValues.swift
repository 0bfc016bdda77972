import CGLib
import TwangSystem

extension String {
  /// Text that GLib keeps.
  package init?(lent text: UnsafePointer<CChar>?) {
    guard let text else { return nil }
    self.init(system: text)
  }

  /// Text that is the caller's to free.
  package init?(given text: UnsafeMutablePointer<CChar>?) {
    defer { g_free(text) }
    self.init(lent: text)
  }
}

extension [String] {
  /// A list that GLib keeps, which ends with a null pointer.
  package init(lent list: UnsafePointer<UnsafePointer<CChar>?>?) {
    self = []
    while let text = String(lent: list?[count]) { append(text) }
  }
}
