// swift-tools-version: 6.3
import PackageDescription

/// The built-in effects. A listing of Plugins/ would go stale in SwiftPM's manifest cache, so each is named.
let effects: [String] = [
  "ElasticWave", "ElasticRefresh", "BallRing", "FlowingMenu", "InboxEffect", "Sheet", "LiquidSwipe", "GooeyButton",
  "CornerThrow",
]
let effectModules: [Target.Dependency] = effects.map { .target(name: $0) }

/// The effects that are made of other effects' parts.
let partsUsed: [String: [Target.Dependency]] = ["InboxEffect": ["BallRing", "FlowingMenu"]]
/// Without package access, a built-in can do nothing that a user's plugin cannot.
let effectTargets: [Target] = effects.map {
  .target(
    name: $0, dependencies: ["TwangKit"] + partsUsed[$0, default: []], path: "Plugins/\($0)", packageAccess: false)
}

/// scripts/make-tree asks for a program that finds the Swift run-time beside itself. A flag on the command line would
/// reach the scanner too, which must still find the toolchain's.
let relocation: [String] =
  Context.environment["TWANG_RELOCATABLE"] == nil
  ? [] : ["-no-toolchain-stdlib-rpath", "-Xlinker", "-rpath", "-Xlinker", "$ORIGIN/../lib/twang"]

/// A frame begins with cold caches, so its cost follows how many pages of code it touches.
let linkOrder: [String] = [
  "-use-ld=lld", "-Xlinker", "--symbol-ordering-file=\(Context.packageDirectory)/packaging/link-order.txt", "-Xlinker",
  "--no-warn-symbol-ordering",
]

let package: Package = Package(
  name: "Twang",
  products: [
    .executable(name: "twang", targets: ["twang-cli"]),
    .library(name: "Twang", targets: ["Twang"]),
    .library(name: "TwangKit", targets: ["TwangKit"]),
  ],
  targets: effectTargets + [
    .target(name: "TwangKit"),
    .target(name: "TwangMessages"),
    .target(name: "TwangSystem", dependencies: ["CLinux", "CTrap", "TwangMessages"]),
    .target(name: "TwangStage", dependencies: ["TwangKit", "TwangMessages", "TwangSystem"]),
    .target(name: "TwangCairo", dependencies: ["CCairo", "CPixman", "TwangKit", "TwangMessages", "TwangSystem"]),
    .target(
      name: "Wayland", dependencies: ["CWayland", "TwangMessages", "TwangSystem"], plugins: ["WaylandScannerPlugin"]),

    .target(
      name: "TwangWindow",
      dependencies: [
        "CLinux", "CXkbCommon", "TwangCairo", "TwangDesktop", "TwangKit", "TwangMessages", "TwangStage", "TwangSystem",
        "Wayland",
      ]),
    .target(name: "TwangWorkbench", dependencies: ["TwangKit", "TwangMessages", "TwangStage"]),
    .target(name: "TwangCheck", dependencies: ["TwangKit", "TwangMessages", "TwangStage"]),
    .target(
      name: "TwangSession",
      dependencies: [
        "TwangCairo", "TwangDesktop", "TwangKit", "TwangMessages", "TwangStage", "TwangSystem", "TwangWindow",
        "TwangWorkbench",
      ] + effectModules),
    .target(
      name: "Twang",
      dependencies: [
        "CMainQueue", "TwangCairo", "TwangDesktop", "TwangKit", "TwangMessages", "TwangSession", "TwangStage",
        "TwangSystem", "TwangWindow", "TwangWorkbench",
      ] + effectModules),
    .target(
      name: "TwangDesktop", dependencies: ["CDesktop", "TwangKit", "TwangMessages", "TwangStage", "TwangSystem"]),
    .target(name: "DesktopMenu", dependencies: ["ElasticRefresh", "FlowingMenu", "TwangKit"], packageAccess: false),
    .target(
      name: "TwangMenu",
      dependencies: [
        "DesktopMenu", "TwangCairo", "TwangDesktop", "TwangKit", "TwangMessages", "TwangStage", "TwangSystem",
        "TwangWindow",
      ]),
    .executableTarget(
      name: "twang-cli",
      dependencies: [
        "TwangCairo", "TwangCheck", "TwangKit", "TwangMenu", "TwangMessages", "TwangSession", "TwangStage",
        "TwangSystem", "TwangWindow", "TwangWorkbench",
      ],
      // Plugins link no kit of their own; they find this one's symbols in the executable.
      linkerSettings: [
        .unsafeFlags(["-Xlinker", "--export-dynamic"] + relocation),
        .unsafeFlags(linkOrder, .when(configuration: .release)),
      ]),

    .executableTarget(name: "WaylandScanner"),
    .plugin(
      name: "WaylandScannerPlugin", capability: .buildTool(), dependencies: ["WaylandScanner"],
      path: "Sources/WaylandScannerPlugin"),

    .systemLibrary(
      name: "CCairo", pkgConfig: "pangocairo gdk-pixbuf-2.0",
      providers: [.apt(["libcairo2-dev", "libpango1.0-dev", "libgdk-pixbuf-2.0-dev"])]),
    .systemLibrary(
      name: "CDesktop", pkgConfig: "gio-unix-2.0 atk", providers: [.apt(["libglib2.0-dev", "libatk1.0-dev"])]),
    .systemLibrary(name: "CPixman", pkgConfig: "pixman-1", providers: [.apt(["libcairo2-dev"])]),
    .systemLibrary(name: "CWayland", pkgConfig: "wayland-cursor", providers: [.apt(["libwayland-dev"])]),
    .systemLibrary(name: "CXkbCommon", pkgConfig: "xkbcommon", providers: [.apt(["libxkbcommon-dev"])]),
    .systemLibrary(name: "CLinux"),
    .systemLibrary(name: "CMainQueue"),
    .target(name: "CTrap"),

    .target(name: "Rig", dependencies: ["CCairo"], path: "Tests/Rig"),
    .executableTarget(
      name: "twang-lab",
      dependencies: [
        "Rig", "Twang", "TwangCairo", "TwangCheck", "TwangKit", "TwangMessages", "TwangSession", "TwangStage",
        "TwangSystem",
      ],
      path: "Tests/Lab", exclude: ["Peers"]),
    .executableTarget(
      name: "released-application", dependencies: ["Twang"], path: "Tests/Released/3741f7c/application",
      packageAccess: false),
    .executableTarget(
      name: "key-application", dependencies: ["Twang"], path: "Tests/KeyApplication", packageAccess: false),
    .testTarget(name: "TwangKitTests", dependencies: ["TwangCheck", "TwangKit"]),
    .testTarget(name: "PartTests", dependencies: ["Twang", "TwangSession", "TwangCheck", "TwangKit", "TwangStage"]),
    .testTarget(name: "TwangSystemTests", dependencies: ["Rig", "TwangMessages", "TwangSystem"]),
    .testTarget(
      name: "TwangStageTests",
      dependencies: ["Twang", "TwangSession", "TwangCheck", "TwangMessages", "TwangStage", "TwangWindow"]),
    .testTarget(
      name: "TwangCairoTests",
      dependencies: ["Rig", "Twang", "TwangSession", "TwangCairo", "TwangCheck", "TwangKit", "TwangStage"]),
    .testTarget(
      name: "TwangWorkbenchTests",
      dependencies: [
        "Twang", "TwangSession", "TwangCairo", "TwangCheck", "TwangStage", "TwangWindow", "TwangWorkbench",
      ]),
    .testTarget(name: "TwangWindowTests", dependencies: ["Rig", "TwangWindow"]),
    .testTarget(
      name: "EffectTests", dependencies: ["Rig", "Twang", "TwangSession", "TwangCairo", "TwangCheck", "TwangStage"],
      exclude: ["Frames"]
    ),
    .testTarget(name: "MenuTests", dependencies: ["DesktopMenu", "TwangCheck", "TwangKit", "TwangMenu", "TwangStage"]),
    .testTarget(name: "TwangDesktopTests", dependencies: ["CDesktop", "TwangDesktop", "TwangKit", "TwangStage"]),
    .testTarget(name: "EndToEnd", dependencies: ["Rig", "TwangKit"], exclude: ["help.txt"]),
  ]
)

let productSettings: [SwiftSetting] = [
  // The regex libraries would otherwise be loaded at every start, though nothing in the product uses them.
  .unsafeFlags(["-Xfrontend", "-disable-implicit-string-processing-module-import"]),
  // The link order needs each function in a section of its own.
  .unsafeFlags(["-cross-module-optimization", "-Xfrontend", "-function-sections"], .when(configuration: .release)),
]
for target in package.targets where [.regular, .executable, .test].contains(target.type) {
  // What a user of a release wrote is built as that user would build it.
  guard target.path?.hasPrefix("Tests/Released") != true, target.name != "CTrap" else { continue }
  let isProduct = target.type != .test && target.path?.hasPrefix("Tests") != true
  target.swiftSettings = [.enableUpcomingFeature("MemberImportVisibility")] + (isProduct ? productSettings : [])
  // Only an application has tasks. The command would load three more libraries for them at every start.
  if isProduct, !["Twang", "WaylandScanner"].contains(target.name) {
    let unused = ["swift_Concurrency", "swift_Builtin_float"]
    target.swiftSettings?.append(
      .unsafeFlags(unused.flatMap { ["-Xfrontend", "-disable-autolink-library", "-Xfrontend", $0] }))
  }
  // The checks take about 4% of a pull in the renderer, and as much of a spinner's frame in the rest. Debug builds keep them.
  if ["TwangCairo", "TwangSession", "TwangSystem", "TwangWindow", "TwangWorkbench", "Wayland"].contains(target.name) {
    target.swiftSettings?.append(.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release)))
  }
}
