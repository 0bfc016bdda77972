import TwangKit
import TwangStage

/// What the user has opened, closed and begun in the inspector.
struct InspectorState {
  struct Entry {
    let parameter: Int
    var field: TextField
    /// Why the text was refused.
    var complaint: String?
  }

  var focus: Control.Kind?
  var closedGroups: Set<String> = []
  var hiddenTraces: Set<String> = []
  /// The colour that is being picked. Its shade is kept, since a grey has no hue of its own.
  var picker: (parameter: Int, shade: Shade)?
  /// The value that is being typed.
  var entry: Entry?

  /// The picker's shade, unless the colour has been changed in another way since.
  func shade(of parameter: Int, _ model: InspectorModel) -> Shade {
    guard case .color(let color) = model.values[parameter] else { return Shade(.black) }
    guard let picker, picker.parameter == parameter,
      ParameterValue.color(picker.shade.color).text == model.values[parameter].text
    else { return Shade(color) }
    return picker.shade
  }
}
