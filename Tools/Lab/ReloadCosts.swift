import Rig

/// The time from saving the file of `twang new` to the first frame of the new code.
enum ReloadCosts {
  static func print() throws {
    let compositor = try ScriptedCompositor()
    try compositor.scratch.require([Project.twang, "new", "Ripple"])
    let source = try compositor.scratch.read("Ripple.swift")
    try compositor.open(["--plugin", "Ripple.swift", "--watch"])
    let times = try (1...5).map { color in
      let began = monotonicTime
      try compositor.scratch.write(source.replacing("0x1F2430", with: "\(color)"), to: "Ripple.swift")
      try compositor.wait(for: "the new colour") { compositor.frame[0, 0] == color }
      return monotonicTime - began
    }
    Table("Plugin", "Save to new picture, s").row("The scaffold", [times.percentile(50)], decimals: 2)
  }
}
