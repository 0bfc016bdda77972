// swift-tools-version: 6.3
import PackageDescription

/// The built-in effects. A listing of Plugins/ would go stale in SwiftPM's manifest cache, so each is named.
let effects: [String] = [
  "ElasticWave", "ElasticRefresh", "BallRing", "FlowingMenu", "InboxEffect", "Sheet", "LiquidSwipe", "GooeyButton",
  "CornerThrow", "Tasks", "Photos", "PageCurl", "Jelly", "GlassTabs",
]
let effectModules: [Target.Dependency] = effects.map { .target(name: $0) }

/// The effects that `import Twang` brings along, for their reusable parts.
let exportedEffects: [Target.Dependency] = [
  "BallRing", "CornerThrow", "ElasticRefresh", "ElasticWave", "FlowingMenu", "GlassTabs", "GooeyButton", "Jelly",
  "LiquidSwipe", "PageCurl", "Sheet",
]

/// The effects that are made of other effects' parts.
let partsUsed: [String: [Target.Dependency]] = ["InboxEffect": ["BallRing", "FlowingMenu"]]
/// Without package access, a built-in can do nothing that a user's plugin cannot.
let effectTargets: [Target] = effects.map {
  .target(
    name: $0, dependencies: ["TwangKit"] + partsUsed[$0, default: []], path: "Plugins/\($0)", packageAccess: false)
}

// SwiftPM rebuilds a target only when a direct dependency changes. So a target that uses the kit's types names TwangKit,
// even if it gets them through another module. Otherwise its old code would misread a struct that has grown.
let package: Package = Package(
  name: "Twang",
  products: [
    .executable(name: "twang", targets: ["twang-cli"]),
    .library(name: "Twang", targets: ["Twang"]),
    .library(name: "TwangKit", targets: ["TwangKit"]),
    .library(name: "TwangTesting", targets: ["TwangTesting"]),
  ],
  targets: effectTargets + [
    .target(name: "TwangKit"),
    .target(name: "TwangStrings", path: "Sources/Platform/TwangStrings"),
    .target(
      name: "TwangSystem", dependencies: ["CLinux", "CTrap", "TwangStrings"], path: "Sources/Platform/TwangSystem"),
    .target(
      name: "TwangCommandLine", dependencies: ["TwangKit", "TwangRuntime", "TwangStrings", "TwangSystem"],
      path: "Sources/Tools/TwangCommandLine"),
    .target(name: "TwangRuntime", dependencies: ["TwangKit", "TwangStrings"], path: "Sources/Runtime/TwangRuntime"),
    .target(
      name: "TwangRenderer",
      dependencies: ["CCairo", "CPixman", "CSampler", "TwangKit", "TwangStrings", "TwangSystem"],
      path: "Sources/Runtime/TwangRenderer"),
    .target(
      name: "Wayland", dependencies: ["CLinux", "CWayland", "TwangStrings", "TwangSystem"],
      path: "Sources/Platform/Wayland",
      plugins: ["WaylandScannerPlugin"]),

    .target(
      name: "TwangWindow",
      dependencies: [
        "CLinux", "CXkbCommon", "TwangRenderer", "TwangServices", "TwangKit", "TwangStrings", "TwangRuntime",
        "TwangSystem",
        "Wayland",
      ],
      path: "Sources/Platform/TwangWindow"),
    .target(
      name: "TwangWorkbench", dependencies: ["TwangKit", "TwangStrings", "TwangRuntime"],
      path: "Sources/Tools/TwangWorkbench"),
    .target(name: "TwangTesting", dependencies: ["TwangRenderer", "TwangKit", "TwangRuntime"]),
    .target(
      name: "TwangCheck", dependencies: ["TwangRenderer", "TwangKit", "TwangStrings", "TwangRuntime"],
      path: "Sources/Tools/TwangCheck"),
    .target(
      name: "BuiltInEffects", dependencies: ["TwangKit", "TwangRuntime"] + effectModules,
      path: "Sources/Runtime/BuiltInEffects"),
    .target(
      name: "Twang",
      dependencies: [
        "CMainQueue", "TwangKit", "TwangRenderer", "TwangRuntime", "TwangServices", "TwangStrings", "TwangSystem",
        "TwangWindow",
      ] + exportedEffects),
    .target(
      name: "TwangGLib", dependencies: ["CGLib", "TwangStrings", "TwangSystem"], path: "Sources/Platform/TwangGLib"),
    .target(
      name: "TwangServices",
      dependencies: ["CGLib", "TwangGLib", "TwangKit", "TwangStrings", "TwangRuntime", "TwangSystem"],
      path: "Sources/Platform/TwangServices"),
    .target(
      name: "MenuParts", dependencies: ["ElasticRefresh", "FlowingMenu", "TwangKit"], path: "Sources/Menu/MenuParts",
      packageAccess: false),
    .target(
      name: "MenuSearch", dependencies: ["CGLib", "TwangGLib", "TwangStrings", "TwangSystem"],
      path: "Sources/Menu/MenuSearch"),
    .target(
      name: "MenuApplications", dependencies: ["CGLib", "TwangGLib", "TwangStrings", "TwangSystem"],
      path: "Sources/Menu/MenuApplications"),
    .target(
      name: "TwangMenu",
      dependencies: [
        "CCairo", "CLinux", "MenuApplications", "MenuParts", "MenuSearch", "TwangCommandLine", "TwangRenderer",
        "TwangServices", "TwangKit", "TwangStrings", "TwangRuntime", "TwangSystem", "TwangWindow",
      ],
      path: "Sources/Menu/TwangMenu"),
    .target(
      name: "TwangAuthoring", dependencies: ["CGLib", "TwangStrings", "TwangSystem"],
      path: "Sources/Tools/TwangAuthoring"),
    .target(
      name: "TwangCommands",
      dependencies: [
        "BuiltInEffects", "TwangAuthoring", "TwangRenderer", "TwangCheck", "TwangCommandLine", "TwangKit",
        "TwangServices", "TwangStrings", "TwangRuntime", "TwangSystem", "TwangWindow", "TwangWorkbench",
      ],
      path: "Sources/Tools/TwangCommands"),
    .executableTarget(
      name: "twang-cli",
      dependencies: [
        "TwangAuthoring", "TwangCommandLine", "TwangCommands", "TwangKit", "TwangMenu", "TwangStrings", "TwangSystem",
      ],
      path: "Sources/Tools/twang-cli",
      // Plugins link no kit of their own; they find this one's symbols in the executable.
      linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),

    .executableTarget(name: "WaylandScanner", path: "Sources/Platform/WaylandScanner"),
    .plugin(
      name: "WaylandScannerPlugin", capability: .buildTool(), dependencies: ["WaylandScanner"],
      path: "Sources/Platform/WaylandScannerPlugin"),

    .systemLibrary(
      name: "CCairo", path: "Sources/C/CCairo", pkgConfig: "pangocairo gdk-pixbuf-2.0",
      providers: [.apt(["libcairo2-dev", "libpango1.0-dev", "libgdk-pixbuf-2.0-dev"])]),
    .systemLibrary(
      name: "CGLib", path: "Sources/C/CGLib", pkgConfig: "gio-unix-2.0 atk",
      providers: [.apt(["libglib2.0-dev", "libatk1.0-dev"])]),
    .systemLibrary(
      name: "CPixman", path: "Sources/C/CPixman", pkgConfig: "pixman-1", providers: [.apt(["libcairo2-dev"])]),
    .systemLibrary(
      name: "CWayland", path: "Sources/C/CWayland", pkgConfig: "wayland-cursor", providers: [.apt(["libwayland-dev"])]),
    .systemLibrary(
      name: "CXkbCommon", path: "Sources/C/CXkbCommon", pkgConfig: "xkbcommon", providers: [.apt(["libxkbcommon-dev"])]),
    .systemLibrary(name: "CLinux", path: "Sources/C/CLinux"),
    .systemLibrary(name: "CMainQueue", path: "Sources/C/CMainQueue"),
    .target(name: "CSampler", path: "Sources/C/CSampler"),
    .target(name: "CTrap", path: "Sources/C/CTrap"),

    .target(name: "Rig", dependencies: ["CCairo"], path: "Tools/Rig", exclude: ["Desktop/reader.py"]),
    .target(name: "Waiting", path: "Tests/Waiting"),
    .executableTarget(
      name: "twang-lab",
      dependencies: [
        "Rig", "Twang", "TwangRenderer", "TwangCheck", "TwangKit", "TwangStrings", "BuiltInEffects", "TwangRuntime",
        "TwangSystem",
      ],
      path: "Tools/Lab", exclude: ["Peers", "Scenes"]),
    .executableTarget(
      name: "key-application", dependencies: ["Twang", "TwangKit"], path: "Tests/KeyApplication", packageAccess: false),
    .executableTarget(
      name: "rows-application", dependencies: ["Twang", "TwangKit"], path: "Tests/RowsApplication", packageAccess: false
    ),
    .testTarget(name: "TwangKitTests", dependencies: ["TwangCheck", "TwangKit"]),
    .testTarget(
      name: "TwangPartTests",
      dependencies: [
        "Twang", "TwangRenderer", "BuiltInEffects", "TwangCheck", "TwangKit", "TwangRuntime", "TwangTesting",
        "TwangWorkbench",
      ]),
    .testTarget(name: "TwangSystemTests", dependencies: ["Rig", "TwangStrings", "TwangSystem"]),
    .testTarget(
      name: "TwangRuntimeTests",
      dependencies: [
        "Twang", "BuiltInEffects", "TwangCheck", "TwangKit", "TwangStrings", "TwangRuntime", "TwangWindow",
      ]),
    .testTarget(
      name: "TwangRendererTests",
      dependencies: [
        "CSampler", "Rig", "Twang", "BuiltInEffects", "TwangRenderer", "TwangCheck", "TwangKit", "TwangRuntime",
        "TwangSystem",
      ]),
    .testTarget(
      name: "TwangWorkbenchTests",
      dependencies: [
        "Twang", "BuiltInEffects", "TwangRenderer", "TwangCheck", "TwangKit", "TwangRuntime", "TwangWindow",
        "TwangWorkbench",
      ]),
    .testTarget(name: "TwangWindowTests", dependencies: ["Rig", "TwangKit", "TwangWindow", "Waiting"]),
    .testTarget(
      name: "EffectTests",
      dependencies: [
        "TwangKit", "Rig", "Twang", "BuiltInEffects", "TwangRenderer", "TwangCheck", "TwangRuntime", "Waiting",
      ],
      exclude: ["Frames"]
    ),
    .testTarget(
      name: "MenuTests",
      dependencies: ["MenuParts", "MenuSearch", "TwangRenderer", "TwangCheck", "TwangKit", "TwangRuntime"]),
    .testTarget(
      name: "StoredDataTests",
      dependencies: ["Rig", "TwangRenderer", "TwangKit", "TwangMenu", "BuiltInEffects", "TwangRuntime", "TwangWindow"]),
    .testTarget(
      name: "TwangServicesTests", dependencies: ["CGLib", "TwangGLib", "TwangServices", "TwangKit", "TwangRuntime"]),
    // It sees Twang only from outside, so it also compiles while everything else waits for the kit. SwiftPM
    // leaves C files for last, which would hold up the renderer; naming CSampler here gets them compiled first.
    .testTarget(name: "EndToEnd", dependencies: ["CSampler", "Rig", "Waiting"], exclude: ["Images/loader.c"]),
    .testTarget(name: "InstallTests", dependencies: ["Rig"]),
  ]
)

for target in package.targets where [.regular, .executable, .test].contains(target.type) {
  guard !["CSampler", "CTrap"].contains(target.name) else { continue }
  // There is no `-cross-module-optimization`: with it, the kit's module promises plugins specialisations that the
  // program does not export.
  var releaseFlags: [String] = []
  // Over half of a build is the optimiser's inlining, which only the kit's passes and loops over pixels repay. Code that
  // runs once, or only calls other modules, is not optimised at all.
  let unoptimised = [
    "TwangAuthoring", "TwangCommandLine", "TwangCommands", "TwangMenu", "TwangServices", "twang-cli", "WaylandScanner",
  ]
  if target.type == .test || unoptimised.contains(target.name) {
    releaseFlags.append("-Onone")
  } else if !["Rig", "TwangRenderer", "TwangKit"].contains(target.name) {
    releaseFlags.append("-Osize")
  }
  // Nothing imports a test module, so a second compiler process that writes it early gains nothing.
  if target.type == .test { releaseFlags.append("-no-emit-module-separately-wmo") }
  target.swiftSettings = [
    .enableUpcomingFeature("MemberImportVisibility"), .unsafeFlags(releaseFlags, .when(configuration: .release)),
  ]
}
