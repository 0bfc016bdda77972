import Rig
import Testing

@Suite struct BuildScriptTests {
  /// What a stand-in for `swift` does, how often it is then run, and the status in the end.
  @Test(
    arguments: [
      ("[ $(wc -l <runs) = 2 ] || kill -SEGV $$", 2, 0), ("exit 1", 1, 1), ("exit 139", 4, 139),
    ] as [(String, Int, Int32)])
  func onlyACrashOfSwiftPMItselfIsTriedAgain(script: String, runs: Int, status: Int32) throws {
    let scratch = try Scratch()
    try scratch.install(script: "#!/bin/sh\nulimit -c 0\necho \"$1\" >>runs\n\(script)\n", as: "bin/swift")
    let path = scratch["bin"] + ":" + (scratch.environment["PATH"] ?? "")
    #expect(try scratch.run([Project.root + "/scripts/swiftpm", "a b"], with: ["PATH": path]).status == status)
    #expect(try scratch.read("runs") == String(repeating: "a b\n", count: runs))
  }

  @Test func aBuildDoesNotNeedAnSVGLoaderInTheCache() throws {
    let scratch = try Scratch()
    try scratch.install(script: "#!/bin/sh\n[ \"$1\" = --exists ]\n", as: "bin/pkg-config")
    try scratch.install(script: "#!/bin/sh\ntouch installed\n", as: "bin/apt-get")
    let path = scratch["bin"] + ":" + (scratch.environment["PATH"] ?? "")
    let run = try scratch.run([Project.root + "/scripts/need-packages", "build"], with: ["PATH": path])
    #expect(run.status == 0)
    #expect(run.errors == "")
  }
}
