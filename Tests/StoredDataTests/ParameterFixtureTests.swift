import BuiltInEffects
import Foundation
import Rig
import Testing
import TwangKit
import TwangMenu
import TwangRenderer
import TwangRuntime

/// An effect of release 1.2, as `twang list --json` gave it.
struct ListedEffect: Decodable, CustomTestStringConvertible {
  struct Parameter: Decodable {
    let name: String
  }

  let name: String
  let parameters: [Parameter]

  var testDescription: String { name }

  static func all() throws -> [ListedEffect] {
    try JSONDecoder().decode([ListedEffect].self, from: Data(Fixtures.bytes(of: "1.2/list.json")))
  }
}

/// The parameters of the plugin that `1.0/latin1.preset` was written for.
private struct Gallery: Part {
  enum Corner: String, CaseIterable { case sharp, veryRound }

  @Parameter(0...20, help: "") var penWidth: Double = 1
  @Parameter(3...9, help: "") var points: Int = 5
  @Parameter(help: "") var ink: Color = .black
  @Parameter(help: "") var showsText: Bool = true
  @Parameter(help: "") var corner: Corner = .sharp
}

@Suite struct ParameterFixtureTests {
  private static let presets: [String: (owner: String, values: [String])] = [
    "1.0/latin1.preset": ("gallery", ["9", "7", "#aa0033", "off", "very-round"]),
    "1.0/saved.preset": ("elastic-wave", ["0.85", "0.25", "#7a3b69"]),
    "1.0/typed.preset": ("flowing-menu", ["#ddddee", "right", "180", "0.8", "#204060c0"]),
    "1.0/utf16.preset": ("elastic-wave", ["0.2", "140"]),
    "1.1/menu.preset": ("menu", ["300", "16", "#eeeeee"]),
    "1.1/nested.preset": ("sheet", ["#ffe9c7", "0.5"]),
    "1.2/ball-ring.preset": ("ball-ring", ["30", "#335577", "0.5"]),
    "1.2/inbox.preset": ("inbox", ["right", "#803040", "#204060"]),
  ]

  private func declarations(of owner: String) throws -> [Declaration] {
    switch owner {
    case "gallery": Declaration.all(in: Gallery())
    case "menu": MenuOptions.declarations
    default: Declaration.all(of: try Registry(Registry.builtInEffects).effect(named: owner))
    }
  }

  @Test(arguments: try Fixtures.paths(ending: ".preset"))
  func everyValueOfAPresetIsRead(path: String) throws {
    let (owner, values) = try #require(Self.presets[path])
    let settings = try Preset.read(Fixtures.bytes(of: path), file: path, for: declarations(of: owner))
    #expect(settings.map(\.value.text) == values)
  }

  @Test(arguments: try ListedEffect.all())
  func everyParameterNameChangesTheDemo(listed: ListedEffect) throws {
    let registry = try Registry(Registry.builtInEffects)
    let effect = try registry.effect(named: listed.name)
    let declarations = Declaration.all(of: effect)
    func frames(with settings: [Setting]) -> some Sequence<DisplayList> {
      let configuration = EffectConfiguration(
        registry: registry, effect: effect, settings: settings, measurer: CairoMeasurer())
      var playback = configuration.play(Recording(demoOf: effect, size: .defaultWindow))
      return (0..<60).lazy.map { frame in
        playback.seek(to: 0.13 * Double(frame))
        return playback.effectHost.displayList()
      }
    }
    let usual = Array(frames(with: []))
    for name in listed.parameters.map(\.name) {
      let declaration = try #require(declarations.first { $0.name == name })
      let settings = try extremes(of: declaration).map { try Setting(reading: "\(name)=\($0)", for: declarations) }
      #expect(settings.contains { !frames(with: [$0]).elementsEqual(usual) }, "\(name)")
    }
  }

  @Test(arguments: ["edge=right", "width=200", "duration=1", "damping=1", "brightness=1", "menu-color=#123", "strip=9"])
  func theMenuKeepsItsParameterNames(setting: String) throws {
    let declarations = MenuOptions.declarations
    let settings = try [setting, "color=#456"].map { try Setting(reading: $0, for: declarations) }
    #expect(Set(settings.map(\.name)).count == 2)
  }

  private func extremes(of declaration: Declaration) -> [String] {
    switch declaration.kind {
    case .number(let range, _, _): ["\(range.lowerBound)", "\(range.upperBound)"]
    case .color: ["#123456"]
    case .toggle: ["on", "off"]
    case .choice(let names): names
    }
  }
}
