import Rig

extension Scratch {
  func copyCheckout(to folder: String) throws {
    environment[Self.compilerFlags] = nil
    let parts = [
      "Package.swift", "Makefile", "LICENSE", "README.md", "CHANGELOG.md", "docs", "Sources", "Plugins", "Tests",
      "Tools", "protocols",
      "packaging", "scripts", "Examples",
    ]
    try require(["mkdir", folder])
    try require(["cp", "-r"] + parts.map { "\(Project.root)/\($0)" } + [folder])
  }
}
