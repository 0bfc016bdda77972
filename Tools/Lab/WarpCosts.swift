import Rig

/// What a frame of a bent page costs twang under sway, beside Mesa's software renderer with no compositor.
enum WarpCosts {
  static func print() throws {
    let scratch = try Scratch()
    let build = #"cc -O2 "$0/Tools/Lab/Peers/llvmpipe-mesh.c" -o mesh $(pkg-config --cflags --libs egl glesv2) -lm"#
    try scratch.require(["sh", "-c", build, Project.root])
    let table = Table("A bent page, CPU ms for a frame", "twang", "llvmpipe", "twang ÷ llvmpipe")
    for (width, height, scale) in [(420, 760, 1), (840, 1520, 2), (1920, 1080, 1)] {
      let runs = try (0..<5).map { _ in
        let peer = try scratch.require(["./mesh", "\(width)", "\(height)"], with: ["LIBGL_ALWAYS_SOFTWARE": "1"])
        return [try frameCost(width: width, height: height, scale: scale), Double(peer.dropLast()) ?? .nan]
      }
      let costs = (0..<2).map { column in runs.map { $0[column] }.percentile(50) }
      table.row("\(width)x\(height) at scale \(scale)", costs + [costs[0] / costs[1]], decimals: 2)
    }
  }

  private static func frameCost(width: Int, height: Int, scale: Int) throws -> Double {
    let sway = try Sway(width: width, height: height, scale: scale)
    let client = try sway.open(
      ["--plugin", Project.root + "/Tools/Lab/Scenes/Warp.swift"], with: ["WAYLAND_DEBUG": "client"])
    func frameCount() -> Int { client.times(of: ".attach(wl_buffer").count }
    let before = (frames: frameCount(), time: client.processorTime)
    let (across, middle) = (Double(width / scale), Double(height / scale) / 2)
    try sway.hand.drag(from: (0.1 * across, middle), to: (0.9 * across, middle), seconds: 3)
    return 1000 * (client.processorTime - before.time) / Double(frameCount() - before.frames)
  }
}
