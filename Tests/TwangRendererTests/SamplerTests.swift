import CSampler
import Testing

@Suite struct SamplerTests {
  private typealias Kernel = (UnsafeMutablePointer<UInt32>?, Int32, twang_texture, twang_spot, twang_spot) -> Void

  /// The buffers are just large enough, so that AddressSanitizer sees any step outside them.
  private func sample(
    by kernel: Kernel, _ pixels: [UInt32], width: Int, isPadded: Bool, count: Int, from start: twang_spot,
    step: twang_spot
  ) -> [UInt32] {
    let source = UnsafeMutableBufferPointer<UInt32>.allocate(capacity: pixels.count)
    let row = UnsafeMutableBufferPointer<UInt32>.allocate(capacity: count)
    defer { for buffer in [source, row] { buffer.deallocate() } }
    _ = source.initialize(from: pixels)
    row.initialize(repeating: 1)
    let texture = twang_texture(
      pixels: source.baseAddress, width: Int32(width), height: Int32(pixels.count / width), is_padded: isPadded)
    kernel(row.baseAddress, Int32(count), texture, start, step)
    return Array(row)
  }

  @Test(arguments: [true, false])
  func itMixesItsNeighboursAndEndsAsItIsTold(isPadded: Bool) {
    let row = sample(
      by: twang_best_kernels().sample, [0xFF00_0000, 0xFF00_00C8, 0xFFC8_0000, 0xFFC8_00C8], width: 2,
      isPadded: isPadded, count: 5,
      from: twang_spot(x: -0x10000, y: 0x4000), step: twang_spot(x: 0x8000, y: 0))
    let outside: [UInt32] = isPadded ? [0xFF32_0000, 0xFF32_0000] : [0, 0x8019_0000]
    #expect(row == outside + [0xFF32_0000, 0xFF32_0064, 0xFF32_00C8])
  }
}
