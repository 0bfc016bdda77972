import CSampler
import Testing
import TwangCheck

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
      by: twang_sample, [0xFF00_0000, 0xFF00_00C8, 0xFFC8_0000, 0xFFC8_00C8], width: 2, isPadded: isPadded, count: 5,
      from: twang_spot(x: -0x10000, y: 0x4000), step: twang_spot(x: 0x8000, y: 0))
    let outside: [UInt32] = isPadded ? [0xFF32_0000, 0xFF32_0000] : [0, 0x8019_0000]
    #expect(row == outside + [0xFF32_0000, 0xFF32_0064, 0xFF32_00C8])
  }

  @Test(arguments: 0..<20)
  func theVectorKernelAndThePortableOneAgree(seed: Int) {
    var random = SeededRandom(seed: seed)
    for _ in 0..<200 {
      let (width, height) = (random.pick([1, 2, 3, 17, 64]), random.pick([1, 2, 9, 64]))
      let pixels = (0..<width * height).map { _ in UInt32(truncatingIfNeeded: random.next()) }
      func number(_ limits: [Double]) -> Int64 { Int64(random.number(-1...1) * random.pick(limits)) }
      let start = twang_spot(
        x: number([0, 0x1p17, 0x1p22, 0x1p22, 0x1p32, 0x1p60]), y: number([0, 0x1p17, 0x1p22, 0x1p60]))
      let step = twang_spot(
        x: number([0, 0x1p12, 0x1p16, 0x1p17, 0x1p32, 0x1p40]), y: number([0, 0x1p12, 0x1p16, 0x1p40]))
      let (isPadded, count) = (random.pick([true, false]), random.whole(below: 90))
      let rows = [twang_sample, twang_sample_portably].map {
        sample(by: $0, pixels, width: width, isPadded: isPadded, count: count, from: start, step: step)
      }
      #expect(rows[0] == rows[1])
    }
  }
}
