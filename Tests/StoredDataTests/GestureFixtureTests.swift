import BuiltInEffects
import Rig
import Testing
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangWindow

/// These stand in for the plugins that some stored files name.
private struct Motions: Effect { static let description = EffectDescription(name: "motions", summary: "") }
private struct Form: Effect { static let description = EffectDescription(name: "form", summary: "") }
private struct Nest: Effect { static let description = EffectDescription(name: "nest", summary: "") }

@Suite struct GestureFixtureTests {
  private func read(_ path: String, plugins: [any Effect.Type] = []) throws -> (Recording, Registry) {
    let registry = try Registry(Registry.builtInEffects, plugins: plugins)
    let reader = GestureReader(registry: registry, effect: registry.effects[0], keyName: Keymap.properName)
    return (try reader.read(Fixtures.bytes(of: path), file: path) { Issue.record("\($0)") }, registry)
  }

  /// What a screen reader finds, some seconds into a recording.
  private func elements(of path: String, at time: Double) throws -> [Element] {
    let (gesture, registry) = try read(path)
    let effect = try registry.effect(named: try #require(gesture.effect))
    var playback = EffectConfiguration(registry: registry, effect: effect, measurer: CairoMeasurer()).play(gesture)
    playback.seek(to: time)
    var canvas = Canvas(size: .defaultWindow)
    canvas.annotations.isDescribing = true
    playback.effectHost.draw(in: &canvas)
    return canvas.annotations.elements.map(\.element)
  }

  /// A recording has no `.steps` file, because it is written out exactly as it is.
  @Test(arguments: try Fixtures.paths(ending: ".gesture"))
  func everyStepIsRead(path: String) throws {
    let (gesture, _) = try read(path, plugins: [Motions.self, Form.self, Nest.self])
    let steps = path.replacing(".gesture", with: ".steps")
    let expected = try Fixtures.paths(ending: steps).first ?? path
    #expect(gesture.text == String(decoding: try Fixtures.bytes(of: expected), as: UTF8.self))
  }

  @Test func recordedActionsFindTheirRowsAndToasts() throws {
    let rows = try elements(of: "1.2/tasks-actions.gesture", at: 10).filter { $0.role == .row }.map(\.label)
    let expected = [
      "Paint the bookshelf", "Clean the bicycle", "Measure the kite", "Photograph the window frames",
      "Mend the bicycle",
    ]
    #expect(Array(rows.prefix(5)) == expected)
  }

  @Test(arguments: [(1.1, "Forest"), (2.2, "Forest 5"), (3.4, "Forest"), (5, "Forest 2")])
  func recordedActionsFindTheirPages(time: Double, page: String) throws {
    let shown = try elements(of: "1.2/photos-actions.gesture", at: time).filter { $0.actions.contains("go-back") }
    #expect(shown.map(\.label) == [page])
  }

  @Test func recordedActionsWithoutOwnersFindTheirPlaces() throws {
    let shown = try elements(of: "1.2/inbox.gesture", at: 3)
    #expect(shown.filter { $0.role == .row }.map(\.detail) == ["Sample, unread", "Sample"])
    #expect(try elements(of: "1.2/inbox.gesture", at: 0.75).contains { $0.label == "Folders" })
    #expect(!shown.contains { $0.label == "Folders" }, "the keys chose a folder, which closed the menu")
  }
}
