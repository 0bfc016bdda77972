// swift-tools-version: 6.3
import PackageDescription

let package = Package(
  name: "Inbox",
  // In a package of your own, give Twang's git URL and a branch or revision here.
  dependencies: [.package(name: "twang", path: "../..")],
  targets: [.executableTarget(name: "Inbox", dependencies: [.product(name: "Twang", package: "twang")])]
)
