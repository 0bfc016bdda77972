import TwangCommandLine
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem
import TwangWindow

/// The result of the flags that the commands share: the effects, the effect to show, its values, and any gesture.
struct Setup {
  let catalog: Catalog
  let reader: GestureReader
  let gesture: Recording?
  let preset: PresetSaver.Document?
  let images = ImageFiles()
  var configuration: EffectConfiguration

  init(_ arguments: Arguments, gesture flag: Flag, catalog loaded: Catalog? = nil) throws(Problem) {
    let size = try arguments.value(.size).map(Size.init(reading:))
    catalog = if let loaded { loaded } else { try Catalog(pluginPaths: arguments.values(.plugin)) }
    let registry = catalog.registry
    let chosen = try arguments.value(.effect).map(registry.effect(named:)) ?? catalog.requestedEffects.first
    reader = GestureReader(
      registry: registry, effect: chosen ?? registry.effects[0], isEffectFixed: arguments.has(.effect),
      keyName: Keymap.properName)
    gesture = try arguments.value(flag).map { [reader] path throws(Problem) in
      try reader.read(Files.read(path, megabytes: Recording.largestMegabytes), file: path, warn: Console.message)
    }
    // A file that was typed by hand, or recorded by release 1, may hold a password.
    if gesture?.hasText == true { Secrecy.guardMemory() }
    let effect = try gesture?.effect.map(registry.effect(named:)) ?? chosen ?? registry.effects[0]
    let declarations = arguments.has(.set) || arguments.has(.preset) ? Declaration.all(of: effect) : []
    let own = try arguments.values(.set).map { text throws(Problem) in try Setting(reading: text, for: declarations) }
    preset = try arguments.value(.preset).map { path throws(Problem) in
      let bytes = try Files.read(path, megabytes: Preset.largestMegabytes)
      return PresetSaver.Document(path: path, settings: try Preset.read(bytes, file: path, for: declarations) + own)
    }
    // The values of `--set` come last, and so win.
    configuration = EffectConfiguration(
      registry: registry, effect: effect,
      options: EffectHost.Options(size: size ?? gesture?.size ?? .defaultWindow),
      settings: preset?.settings ?? own, measurer: CairoMeasurer(images: images))
    configuration.override = try arguments.appearance
  }

  var gestureOrDemo: Recording { gesture ?? Recording(demoOf: configuration.effect, size: configuration.options.size) }
}
