import TwangKit
import TwangRuntime
import TwangServices
import TwangSystem

/// Joins a window to the desktop's settings and to screen readers, once its first frame is out.
final class ServicesLink {
  /// Whether a screen reader needs a frame, although the picture is as it was.
  private(set) var needsFrame: Bool = false
  private let settings: DesktopSettings
  private let role: any Role
  private let dispatcher: InputDispatcher
  private let appID: String
  private var reader: ScreenReader?
  private var isConnected: Bool = false

  init(_ settings: DesktopSettings, role: any Role, dispatcher: InputDispatcher, appID: String) {
    self.settings = settings
    self.role = role
    self.dispatcher = dispatcher
    self.appID = appID
  }

  var isDescribing: Bool { reader != nil }

  func connectOnce(loop: EventLoop) {
    guard !isConnected else { return }
    isConnected = true
    settings.onChange = { [weak self] in self?.dispatcher.send(.appearance($0)) }
    settings.onAccessibility = { [weak self] in self?.attach($0) }
    settings.connect(loop: loop)
  }

  func didDraw(title: String) {
    needsFrame = false
    let frame = Rect(role.contentSize).moved(by: role.contentPoint(of: SurfacePoint(point: .zero)) * -1)
    reader?.show(role.annotations.elements, in: frame, title: title, application: appID)
  }

  private func attach(_ reader: ScreenReader) {
    self.reader = reader
    needsFrame = true
    dispatcher.screenReader = reader
    reader.onListener = { [unowned self] in needsFrame = true }
    reader.onAction = { [unowned self] name, element, point in
      let place = role.contentPoint(of: SurfacePoint(point: point))
      dispatcher.send(.action(name, item: element.item, at: place, owners: element.owners))
    }
  }
}
