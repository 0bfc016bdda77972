import TwangKit
import TwangMessages
import TwangStage
import TwangSystem
import TwangWindow

/// What the flags that the commands share come to: the effects, the one to show, its values, and any gesture.
struct Setup {
  let catalog: Catalog
  let gesture: Gesture?
  var launch: Launch

  init(_ arguments: Arguments, gesture flag: Flag) throws(Problem) {
    let size = try arguments.value(.size).map(Size.init(reading:))
    catalog = try Catalog(pluginPaths: arguments.values(.plugin))
    let registry = catalog.registry
    let chosen = try arguments.value(.effect).map(registry.effect(named:)) ?? catalog.requestedEffects.first
    let reader = GestureReader(
      registry: registry, effect: chosen ?? registry.effects[0], isEffectFixed: arguments.has(.effect),
      keyName: Keymap.properName)
    gesture = try arguments.value(flag).map { path throws(Problem) in
      try reader.read(Files.read(path, megabytes: Gesture.largestMegabytes), file: path)
    }
    let effect = try gesture?.effect.map(registry.effect(named:)) ?? chosen ?? registry.effects[0]
    launch = Launch(
      registry: registry, effect: effect,
      options: Stage.Options(
        size: size ?? gesture?.size ?? .defaultWindow, reducedMotion: arguments.has(.reducedMotion)),
      settings: try Self.settings(arguments, for: effect))
  }

  /// A preset's values and then those of `--set`, which so win.
  private static func settings(_ arguments: Arguments, for effect: any Effect.Type) throws(Problem) -> [Setting] {
    guard arguments.has(.set) || arguments.has(.preset) else { return [] }
    let declarations = Declaration.all(of: effect)
    let own = try arguments.values(.set).map { text throws(Problem) in try Setting(reading: text, for: declarations) }
    guard let path = arguments.value(.preset) else { return own }
    return try Preset.read(Files.read(path, megabytes: Preset.largestMegabytes), file: path, for: declarations) + own
  }
}
