/// A layer surface, as the scripted compositor knows it.
package struct ScriptedLayer {
  package let id: Int
  package let surface: Int
  package let output: String
  /// As it was asked for, and once it is configured as it is.
  package var size: [Int] = [0, 0]
  package var isMapped: Bool = false
  package var takesKeyboard: Bool = false
  var isConfigured: Bool = false
  var isAcknowledged: Bool = false
}

extension ScriptedCompositor {
  /// What a compositor with a layer shell offers besides.
  package static let desktopGlobals: [String: Int] = [
    "zwlr_layer_shell_v1": 4, "wp_viewporter": 1, "zwp_text_input_manager_v3": 1,
  ]

  package var mappedLayers: [ScriptedLayer] { scene.layers.filter(\.isMapped) }

  /// Adds an 800x600 monitor.
  package func plugIn(_ name: String) {
    offer("wl_output", version: 4)
    scene.outputs.globals[serial] = name
  }

  package func unplug(_ name: String) {
    for layer in scene.layers where layer.output == name { send(to: layer.id, "closed", []) }
    for (global, own) in scene.outputs.globals where own == name {
      scene.outputs.globals[global] = nil
      withdraw("wl_output", only: global)
    }
  }

  func updateLayers(with request: Request) {
    let numbers = request.values.map(\.int)
    if request.name == "zwlr_layer_shell_v1.get_layer_surface" {
      guard let output = scene.outputs.objects[numbers[2]] ?? scene.outputs.globals.values.min() else {
        return violations.append("a layer surface without any output")
      }
      scene.layers.append(ScriptedLayer(id: numbers[0], surface: numbers[1], output: output))
    }
    // The subsurface has the real pixels, so it is what is composed from its damage.
    if request.name == "wl_subcompositor.get_subsurface", scene.layers.contains(where: { $0.surface == numbers[2] }) {
      scene.window = numbers[1]
      scene.isAcknowledged = true
    }
    guard let index = scene.layers.firstIndex(where: { [$0.id, $0.surface].contains(request.object) }) else { return }
    switch request.name {
    case "zwlr_layer_surface_v1.set_size": scene.layers[index].size = numbers
    case "zwlr_layer_surface_v1.set_keyboard_interactivity": scene.layers[index].takesKeyboard = numbers[0] == 1
    case "zwlr_layer_surface_v1.ack_configure": scene.layers[index].isAcknowledged = true
    case "zwlr_layer_surface_v1.destroy": scene.layers.remove(at: index)
    case "wl_surface.destroy": violations.append("a surface was destroyed before its role")
    case "wl_surface.attach":
      if !scene.layers[index].isAcknowledged { violations.append("a buffer on a layer before its first ack") }
      scene.layers[index].isMapped = true
    case "wl_surface.commit" where !scene.layers[index].isConfigured:
      let size = zip(scene.layers[index].size, [800, 600]).map { $0 == 0 ? $1 : $0 }
      scene.layers[index].size = size
      scene.layers[index].isConfigured = true
      send(to: scene.layers[index].id, "configure", [nextSerial(), .int(size[0]), .int(size[1])])
    default: break
    }
  }
}
