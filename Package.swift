// swift-tools-version: 6.3
import PackageDescription

/// The built-in effects. A listing of Plugins/ would go stale in SwiftPM's manifest cache, so each is named.
let effects: [String] = ["ElasticWave", "ElasticRefresh", "BallRing", "FlowingMenu"]
let effectModules: [Target.Dependency] = effects.map { .target(name: $0) }

/// scripts/make-tree asks for a program that finds the Swift run-time beside itself. A flag on the command line would
/// reach the scanner too, which must still find the toolchain's.
let relocation: [String] =
  Context.environment["TWANG_RELOCATABLE"] == nil
  ? [] : ["-no-toolchain-stdlib-rpath", "-Xlinker", "-rpath", "-Xlinker", "$ORIGIN/../lib/twang"]

let package: Package = Package(
  name: "Twang",
  products: [
    .executable(name: "twang", targets: ["twang-cli"]),
    .library(name: "Twang", targets: ["Twang"]),
    .library(name: "TwangKit", targets: ["TwangKit"]),
  ],
  targets: effects.map { .target(name: $0, dependencies: ["TwangKit"], path: "Plugins/\($0)") } + [
    .target(name: "TwangKit"),
    .target(name: "TwangMessages"),
    .target(name: "TwangSystem", dependencies: ["CLinux", "TwangMessages"]),
    .target(name: "TwangStage", dependencies: ["TwangKit", "TwangMessages"]),
    .target(name: "TwangCairo", dependencies: ["CCairo", "CPixman", "TwangKit", "TwangSystem"]),
    .target(name: "Wayland", dependencies: ["CWayland", "TwangSystem"], plugins: ["WaylandScannerPlugin"]),

    .target(name: "TwangWindow", dependencies: ["CXkbCommon", "TwangCairo", "TwangStage", "Wayland"]),
    .target(name: "TwangWorkbench", dependencies: ["TwangStage"]),
    .target(name: "TwangCheck", dependencies: ["TwangStage"]),
    .target(name: "Twang", dependencies: ["TwangWindow", "TwangWorkbench"] + effectModules),
    .executableTarget(
      name: "twang-cli", dependencies: ["Twang", "TwangCheck"],
      // Plugins link no kit of their own; they find this one's symbols in the executable.
      linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"] + relocation)]),

    .executableTarget(name: "WaylandScanner"),
    .plugin(
      name: "WaylandScannerPlugin", capability: .buildTool(), dependencies: ["WaylandScanner"],
      path: "Sources/WaylandScannerPlugin"),

    .systemLibrary(name: "CCairo", pkgConfig: "pangocairo", providers: [.apt(["libcairo2-dev", "libpango1.0-dev"])]),
    .systemLibrary(name: "CPixman", pkgConfig: "pixman-1", providers: [.apt(["libcairo2-dev"])]),
    .systemLibrary(name: "CWayland", pkgConfig: "wayland-cursor", providers: [.apt(["libwayland-dev"])]),
    .systemLibrary(name: "CXkbCommon", pkgConfig: "xkbcommon", providers: [.apt(["libxkbcommon-dev"])]),
    .systemLibrary(name: "CLinux"),

    .target(name: "Rig", dependencies: ["CCairo", "CLinux"], path: "Tests/Rig"),
    .executableTarget(name: "twang-lab", dependencies: ["Rig", "Twang", "TwangCheck"], path: "Tests/Lab"),
    .executableTarget(
      name: "released-application", dependencies: ["Twang"], path: "Tests/Released/3741f7c/application",
      packageAccess: false),
    .testTarget(name: "TwangKitTests", dependencies: ["TwangKit", "TwangCheck"]),
    .testTarget(name: "TwangSystemTests", dependencies: ["Rig", "TwangSystem"]),
    .testTarget(name: "TwangStageTests", dependencies: ["Twang", "TwangCheck"]),
    .testTarget(name: "TwangCairoTests", dependencies: ["Rig", "Twang", "TwangCheck"]),
    .testTarget(name: "TwangWorkbenchTests", dependencies: ["Twang", "TwangCheck"]),
    .testTarget(name: "TwangWindowTests", dependencies: ["Rig", "TwangWindow"]),
    .testTarget(name: "EffectTests", dependencies: ["Rig", "Twang", "TwangCheck"], exclude: ["Frames"]),
    .testTarget(name: "EndToEnd", dependencies: ["Rig"], exclude: ["help.txt"]),
  ]
)

let productSettings: [SwiftSetting] = [
  // The regex libraries would otherwise be loaded at every start, though nothing in the product uses them.
  .unsafeFlags(["-Xfrontend", "-disable-implicit-string-processing-module-import"]),
  // A frame begins with cold caches, so its cost follows how much code it touches. Debug builds keep the checks.
  .unsafeFlags(["-cross-module-optimization", "-enforce-exclusivity=unchecked"], .when(configuration: .release)),
]
for target in package.targets
where [.regular, .executable].contains(target.type) && target.path?.hasPrefix("Tests") != true {
  target.swiftSettings = productSettings
}
