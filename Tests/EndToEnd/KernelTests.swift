import Rig
import Testing
import Waiting

@Suite(.waits) struct KernelTests {
  @Test func theVectorKernelsEqualTheScalarOnesAndStayInTheirBuffers() throws {
    let scratch = try Scratch()
    let build = """
      clang -O1 -fsanitize=address -I "$0/Sources/C/CSampler/include" "$0"/Sources/C/CSampler/*.c "$0/Tests/Kernels/kernels.c" -lm
      """
    try scratch.require(["sh", "-c", build, Project.root])
    #expect(
      try scratch.require(["./a.out"], with: ["ASAN_OPTIONS": "detect_leaks=0"]).wholeMatch(of: /[0-9a-f]{8}\n/) != nil)
  }
}
