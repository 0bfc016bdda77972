import MenuParts
import MenuSearch
import TwangKit
import TwangRenderer
import TwangRuntime

/// What `twang menu` was asked for.
package struct MenuOptions {
  enum Source: Equatable {
    case standardInput
    case command(String)
    case applications
    /// A password prompt, which has no lines.
    case secret
    /// A plain question, which has no lines.
    case nothing
  }

  var source: Source = .standardInput
  var prompt: String = ""
  var message: String = ""
  var placeholder: String?
  var columns: Columns = .init()
  var matching: Matching = .init()
  /// Text to look for in the lines, to decide which line is selected at first.
  var selection: String?
  /// In characters.
  var width: Int?
  var terminal: String?
  var printsIndex: Bool = false
  var takesFreeText: Bool = true
  var cancelsIfEmpty: Bool = false
  var cancelsOnFocusLoss: Bool = true
  var isResident: Bool = false
  var output: String?
  var iconTheme: String?
  var appearance: AppearanceOverride = .init()
  var settings: [Setting] = []

  package static var declarations: [Declaration] { Declaration.all(in: PickerDrawer(Picker())) }

  var canReadAgain: Bool { ![.standardInput, .secret, .nothing].contains(source) }
  var rowKind: Picker.RowKind { source == .applications ? .application : .line }

  func startMenu(fillingWindow: Bool, in appearance: Appearance) -> PartHost {
    var picker = Picker()
    picker.prompt = prompt
    picker.message = message
    picker.placeholder = placeholder
    picker.rowKind = rowKind
    picker.isSecret = source == .secret
    picker.takesFreeText = takesFreeText && source != .applications
    picker.isRefreshable = canReadAgain
    var menu = PickerDrawer(picker)
    menu.characters = width
    menu.apply(settings)
    menu.fillsWindow = fillingWindow
    var partHost = PartHost(menu, size: .defaultWindow, appearance: appearance, measurer: CairoMeasurer(), at: 0)
    // A layer that wants the keyboard must say so from its start.
    if !isResident { partHost.update(at: 0) { (menu: inout PickerDrawer, context) in menu.open(in: context) } }
    return partHost
  }
}
