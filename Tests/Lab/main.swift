import Foundation
import Rig

// The measurements that are no tests, because they depend on the machine or take long.
switch CommandLine.arguments.dropFirst().first {
case "bench":
  try FrameCosts.print()
  try ImageCosts.print()
  if !CommandLine.arguments.contains("offline") { try LiveCosts.print() }
case "soak": exit(try Soak.run() ? 0 : 1)
default:
  FileHandle.standardError.write(Data("usage: twang-lab bench [offline] | soak\n".utf8))
  exit(2)
}
