// swift-tools-version: 6.3
import PackageDescription

let package = Package(
  name: "Mail",
  // In a package of your own, give Twang's git URL and a branch or revision here.
  dependencies: [.package(name: "twang", path: "../..")],
  targets: [
    .executableTarget(name: "Mail", dependencies: [.product(name: "Twang", package: "twang")]),
    .testTarget(name: "MailTests", dependencies: ["Mail", .product(name: "TwangTesting", package: "twang")]),
  ]
)
