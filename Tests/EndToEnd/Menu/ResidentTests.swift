import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct ResidentTests {
  /// The wave's outline at `y`, from its three cubic curves, for a pull of `distance` at the middle of the screen.
  private func edge(at y: Double, distance: Double, height span: Double) -> Double {
    let height = 0.9 * distance
    let peak = span / 2
    let ends = [0, 0.44 * peak, 0.71 * peak, peak, span - 0.71 * peak, span - 0.44 * peak, span]
    let points = zip(ends, [0, 0, 0.64, 1.36, 0.64, 0, 0]).map { (y: $0, x: (0.1 + $1) * height) }
    let samples = [[0, 0, 1, 2], [2, 3, 4, 4], [4, 4, 5, 6]].flatMap { curve in
      (0...4000).map { step -> (y: Double, x: Double) in
        let t = Double(step) / 4000
        let weights: [Double] = [pow(1 - t, 3), 3 * t * pow(1 - t, 2), 3 * t * t * (1 - t), pow(t, 3)]
        return zip(weights, curve).reduce((0, 0)) { ($0.y + $1.0 * points[$1.1].y, $0.x + $1.0 * points[$1.1].x) }
      }
    }
    return samples.min { abs($0.y - y) < abs($1.y - y) }?.x ?? 0
  }

  private func startResident(in sway: Sway, _ flags: [String]) throws -> Program {
    let menu = try sway.scratch.start([Project.twang, "menu", "--resident"] + flags, with: ["WAYLAND_DEBUG": "client"])
    try waitUntil("the strip") { menu.errors.contains(".attach(wl_buffer") }
    try menu.waitUntilAsleep()
    return menu
  }

  private func pullOut(in sway: Sway) throws {
    try sway.hand.drag(from: (4, 200), to: (250, 200), releasing: true)
    try sway.wait(for: "the open menu") { $0[357, 52] == Sway.menuPage && $0[345, 76] != Sway.menuPage }
  }

  @Test func theDrawerIsPulledOverAWindowAndGivesItBack() throws {
    let sway = try Sway(width: 640, height: 1080)
    let window = try sway.open(program: Project.products + "/key-application")
    let menu = try startResident(in: sway, ["--rows-from", "echo one; echo two"])
    try sway.hand.drag(from: (4, 540), to: (204, 540))
    let frame = try sway.wait(for: "the edge under the pointer") { frame in
      stride(from: 5, to: 1080, by: 107).allSatisfy { y in
        let expected = edge(at: Double(y) + 0.5, distance: 200, height: 1080)
        return abs(Double(frame.rightEdge(of: Sway.menuBar, at: y)) + 0.5 - expected) <= 1
      }
    }
    // Two fifths of the window's own 0x123456, to the very corner.
    #expect(frame[500, 500] == 0x071522)
    #expect(frame[639, 1079] == 0x071522)
    try sway.hand.tap(.one)
    try sway.hand.release()
    try sway.wait(for: "the open menu") { $0[357, 52] == Sway.menuPage }
    try sway.hand.type("tw\n")
    try sway.wait(for: "the window") { $0[2, 2] == 0x123456 && $0[639, 1079] == 0x123456 }
    try sway.hand.click(100, 100)
    try sway.hand.tap(.two)
    try sway.hand.tap(.q, control: true)
    #expect(try window.wait() == 0)
    #expect(window.output == "1\ntap\n2\nas found\n")
    #expect(menu.output == "two\n")
    try menu.waitUntilAsleep()
    menu.send(SIGTERM)
    #expect(try menu.wait() == 0)
  }

  @Test func theRowsAreRenewedOnOpeningAndByAPull() throws {
    let sway = try Sway(width: 640, height: 480)
    let menu = try startResident(in: sway, ["--rows-from", "echo >>runs; wc -l <runs"])
    try pullOut(in: sway)
    try menu.waitUntilAsleep()
    try sway.hand.drag(from: (200, 100), to: (200, 460), releasing: true)
    try waitUntil("a third run") { try sway.scratch.read("runs").count == 3 }
    try menu.waitUntilAsleep()
    try sway.hand.tap(.enter)
    try waitUntil("the choice") { menu.output == "3\n" }
    try sway.waitForNoMenu()
    // The strip follows a new size and scale.
    try sway.setOutput(width: 1400, height: 1600, scale: 2)
    try menu.waitUntilAsleep()
    try sway.hand.drag(from: (4, 700), to: (250, 700), releasing: true)
    try sway.wait(for: "the menu at twice the scale") { $0.rightEdge(of: Sway.menuPage, at: 1590) == 720 }
  }

  @Test func underWestonThePickerIsAWindowAndNothingIsResident() throws {
    let scratch = try Scratch()
    let weston = try scratch.start(["weston", "--backend=headless-backend.so", "--socket=wayland-0", "--no-config"])
    try waitUntil("weston") { scratch.exists("wayland-0") }
    let client = try scratch.start([Project.twang, "menu", "--apps"], with: ["WAYLAND_DEBUG": "client"])
    try waitUntil("a frame") { client.errors.contains(".attach(wl_buffer") }
    #expect(client.errors.contains("set_app_id(\"twang-menu\")"))
    let resident = try scratch.run([Project.twang, "menu", "--apps", "--resident"])
    #expect(resident.errorLines == ["twang: --resident needs a compositor with wlr-layer-shell, which this one lacks"])
    #expect(resident.status == 1)
    #expect(weston.status == nil)
  }
}
