import Foundation
import Rig
import Testing
import TwangStrings
import TwangSystem

@Suite struct SystemTests {
  @Test(arguments: ["dash", "bash", "zsh", "busybox"])
  func aChildRunsToItsEndWhicheverShellIsSh(shell: String) throws {
    let scratch = try Scratch()
    try scratch.require(["ln", "-s", try #require(Environment.program(named: shell)), "sh"])
    let loop = EventLoop()
    var output: [UInt8] = []
    var exit: Subprocess.Exit?
    let child = try Subprocess(["sh", "-c", "sleep 0.2; echo late; exit 3"], shell: scratch["sh"], loop: loop) {
      output += $0
    } onExit: {
      exit = $0
    }
    while exit == nil { loop.runOnce() }
    child.cancel()
    #expect(exit?.status == 3)
    #expect(exit?.errors == "")
    #expect(output == Array("late\n".utf8))
  }

  @Test func namedSpareFilesAreSweptOnlyOnceAbandoned() throws {
    let scratch = try Scratch()
    for name in [".twang-killed.unfinished", ".twang-notes"] { try scratch.write("", to: name) }
    let spares = try (0..<2).map { _ in try TemporaryFile.makeNamed(in: scratch.path, orFail: "") }
    #expect(try scratch.names() == ([".twang-notes"] + spares.map { Files.name(of: $0.path) }).sorted())
  }

  @Test(
    arguments: [[0x63, 0xE9], [0xC3, 0xA9, 0xC3], [0xF4, 0x8F, 0xBF, 0xA9], [0xED, 0xA0, 0x80, 0x2F]] as [[UInt8]])
  func anyBytesGoBackToTheSystemAsTheyCame(bytes: [UInt8]) {
    #expect(String(systemBytes: bytes).systemBytes == bytes)
  }

  @Test func aQuotationIsCutBetweenCharacters() {
    let family = "👩‍👩‍👧"
    #expect(String(repeating: family, count: 99).quoted == "'" + String(repeating: family, count: 80) + "…'")
  }
}
