import MenuParts
import TwangKit
import TwangStage

/// What `twang menu` was asked for.
package struct MenuOptions {
  package enum Source: Equatable {
    case standardInput
    case command(String)
    case applications
    /// A password has no lines.
    case secret
  }

  package var source: Source = .standardInput
  package var prompt: String = ""
  package var printsIndex: Bool = false
  package var takesFreeText: Bool = true
  package var isResident: Bool = false
  package var output: String?
  package var iconTheme: String?
  package var appearance: AppearanceOverride = .init()
  package var settings: [Setting] = []

  package init() {}

  package static var declarations: [Declaration] { Declaration.all(in: PickerDrawer(Picker())) }

  var canReadAgain: Bool { source != .standardInput && source != .secret }

  func makeMenu() -> PickerDrawer {
    var picker = Picker()
    picker.prompt = prompt
    picker.isSecret = source == .secret
    picker.takesFreeText = takesFreeText && source != .applications
    picker.isRefreshable = canReadAgain
    var menu = PickerDrawer(picker)
    menu.apply(settings)
    return menu
  }
}

/// Its parameters have the names that they have in `flowing-menu`.
extension PickerDrawer: FlatParameterScope {}
