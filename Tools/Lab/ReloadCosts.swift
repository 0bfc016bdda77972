import Rig

/// The time from saving a plugin to the first frame of the new code.
enum ReloadCosts {
  static func print() throws {
    let table = Table("Plugin", "Save to new picture, s")
    let scaffold = try time(
      "Ripple.swift", in: "Ripple.swift", color: "0x1F2430", by: [Project.twang, "new", "Ripple"])
    table.row("The scaffold", [scaffold], decimals: 2)
    let copy = ["cp", "-r", Project.root + "/Plugins/LiquidSwipe", "Copy"]
    table.row(
      "A copy of LiquidSwipe", [try time("Copy", in: "Copy/Slide.swift", color: "0xFFF3E0", by: copy)],
      decimals: 2)
  }

  /// The median over five changes of the colour at the window's corner.
  private static func time(_ plugin: String, in file: String, color: String, by making: [String]) throws -> Double {
    let compositor = try ScriptedCompositor()
    try compositor.scratch.require(making)
    let source = try compositor.scratch.read(file)
    guard source.contains(color) else { throw RigError("\(file) does not have the colour \(color)") }
    try compositor.open(["--plugin", plugin, "--watch"])
    let times = try (1...5).map { new in
      let began = monotonicTime
      try compositor.scratch.write(source.replacing(color, with: "\(new)"), to: file)
      try compositor.wait(for: "the new colour", longestPause: 0.002) { compositor.frame[0, 0] == new }
      return monotonicTime - began
    }
    return times.percentile(50)
  }
}
