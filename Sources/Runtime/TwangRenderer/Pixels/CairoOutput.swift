import CCairo
import TwangStrings

/// Collects a file that Cairo writes. Writing it ourselves lets a failure name its cause, which Cairo would not.
final class CairoOutput {
  private var bytes: [UInt8] = []

  static func collect(_ body: (cairo_write_func_t, UnsafeMutableRawPointer) -> cairo_status_t) throws(Problem)
    -> [UInt8]
  {
    let output = CairoOutput()
    let write: cairo_write_func_t = { pointer, data, length in
      guard let pointer else { return CAIRO_STATUS_WRITE_ERROR }
      Unmanaged<CairoOutput>.fromOpaque(pointer).takeUnretainedValue().bytes += UnsafeBufferPointer(
        start: data, count: Int(length))
      return CAIRO_STATUS_SUCCESS
    }
    let status = body(write, Unmanaged.passUnretained(output).toOpaque())
    guard status == CAIRO_STATUS_SUCCESS else {
      throw Problem("cannot draw the picture: \(String(cString: cairo_status_to_string(status)))")
    }
    return output.bytes
  }
}
