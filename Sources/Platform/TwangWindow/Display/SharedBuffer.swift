import CLinux
import Glibc
import TwangRenderer
import TwangStrings
import TwangSystem
import Wayland

/// Pixels in memory that is shared with the compositor.
final class SharedBuffer {
  let proxy: WlBuffer
  let bitmap: Bitmap
  /// Whether the compositor may be reading it.
  var isHeld: Bool = false
  private let memory: UnsafeMutableRawBufferPointer

  init(width: Int, height: Int, isOpaque: Bool, shm: WlShm) throws(Problem) {
    let action = "cannot get shared memory for \(width)x\(height) pixels"
    guard let length = Int32(exactly: width * height * 4), max(width, height) < 32768 else {
      throw Problem("\(action): too large")
    }
    let file = try Descriptor(memfd_create("twang", twang_memfd_sealable), orFail: action)
    // Reserving the pages now makes a shortage an error here, instead of SIGBUS while drawing.
    var code: Int32
    repeat { code = posix_fallocate(file.number, 0, off_t(length)) } while code == EINTR
    guard code == 0 else { throw .system(action, code: code) }
    _ = fcntl(file.number, twang_add_seals, twang_seal_shrink)
    // All of an opaque buffer is about to be painted, and mapping its pages together costs less than a fault for each.
    let flags = isOpaque ? MAP_SHARED | MAP_POPULATE : MAP_SHARED
    guard let pixels = mmap(nil, Int(length), PROT_READ | PROT_WRITE, flags, file.number, 0),
      pixels != MAP_FAILED
    else { throw .system(action) }
    memory = UnsafeMutableRawBufferPointer(start: pixels, count: Int(length))
    bitmap = Bitmap(width: width, height: height, pixels: pixels)
    let pool = withExtendedLifetime(file) { shm.createPool(fd: file.number, size: length) }
    proxy = pool.createBuffer(
      offset: 0, width: Int32(width), height: Int32(height), stride: Int32(width * 4),
      format: isOpaque ? .xrgb8888 : .argb8888)
    pool.destroy()
    proxy.onEvent = { [unowned self] _ in isHeld = false }
  }

  /// Destroying a held buffer is allowed, because its memory is never written again.
  deinit {
    proxy.destroy()
    munmap(memory.baseAddress, memory.count)
  }

  /// Sets one pixel to a premultiplied ARGB colour.
  func set(_ color: UInt32, x: Int, y: Int) {
    memory.storeBytes(of: color, toByteOffset: (y * bitmap.width + x) * 4, as: UInt32.self)
  }
}
