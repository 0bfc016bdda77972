import Glibc

/// Zeroed memory for a bitmap's pixels.
final class PixelMemory {
  private static let hugePage: Int = 2 << 20

  let start: UnsafeMutableRawPointer
  /// The mapping around `start`, or `nil` for memory from the heap.
  private let mapping: UnsafeMutableRawBufferPointer?

  /// Returns `nil` if there is not enough memory.
  ///
  /// Huge pages spare a large bitmap thousands of page faults. They pay only if all the pixels will be written.
  init?(byteCount: Int, prefersHugePages: Bool) {
    guard prefersHugePages, byteCount >= Self.hugePage else {
      guard let block = calloc(max(byteCount, 4), 1) else { return nil }
      start = block
      mapping = nil
      return
    }
    // On the heap, the advice would outlive the bitmap, and would make later small allocations take whole huge pages.
    let length = byteCount + Self.hugePage
    guard let base = mmap(nil, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), base != MAP_FAILED
    else { return nil }
    mapping = UnsafeMutableRawBufferPointer(start: base, count: length)
    let toAlignment = -Int(bitPattern: base) & (Self.hugePage - 1)
    start = base + toAlignment
    madvise(start, byteCount, MADV_HUGEPAGE)
  }

  deinit {
    if let mapping {
      munmap(mapping.baseAddress, mapping.count)
    } else {
      free(start)
    }
  }
}
