import Foundation
import Rig

// The measurements that are no tests, because they depend on the machine or take long.
let words: [String] = Array(CommandLine.arguments.dropFirst())
let otherBuilds: [String] = words.filter { $0.hasPrefix("/") }
let benchmarks: KeyValuePairs<String, () throws -> Void> = [
  "pull": { try PullCosts.print(beside: otherBuilds) }, "evenness": Evenness.print, "menu": MenuCosts.print,
  "frames": FrameCosts.print,
  "lists": CollectionCosts.print, "pages": NavigationCosts.print, "turning": TurningCosts.print,
  "images": ImageCosts.print, "warp": WarpCosts.print, "growth": GrowthCosts.print, "reload": ReloadCosts.print,
]
let chosen: [String] = words.dropFirst().filter { !otherBuilds.contains($0) }

func fail(_ message: String, status: Int32) -> Never {
  FileHandle.standardError.write(Data((message + "\n").utf8))
  exit(status)
}

do {
  switch words.first {
  case "bench" where chosen.allSatisfy(benchmarks.map(\.key).contains):
    for (name, benchmark) in benchmarks where chosen.isEmpty || chosen.contains(name) { try benchmark() }
  case "soak": exit(try Soak.run() ? 0 : 1)
  default:
    let names = benchmarks.map(\.key).joined(separator: "|")
    fail("usage: twang-lab bench [\(names)]... [/PATH/TO/ANOTHER/twang]... | soak", status: 2)
  }
} catch {
  fail("twang-lab: \(error)", status: 1)
}
