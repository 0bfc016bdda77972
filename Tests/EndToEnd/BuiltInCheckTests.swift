import Rig
import Testing
import Waiting

@Suite(.waits) struct BuiltInCheckTests {
  @Test func theBuiltInsPassTheCheck() throws {
    let output = try Scratch().require([Project.twang, "check", "--count", "3", "--size", "300x480"])
    #expect(output.matches(of: /: ok, .* costs [0-9.]+ ms/).count == 14)
    #expect(!output.contains(/Advice: (in the|a gesture)/), "\(output)")
  }
}
