import CGLib
import TwangStrings
import TwangSystem

/// A private connection to the session bus. Nothing here waits, and nothing has a time-out that would wake the process.
package final class SessionBus {
  package struct Service {
    let name: String
    let path: String
    let interface: String

    package init(name: String, path: String, interface: String) {
      self.name = name
      self.path = path
      self.interface = interface
    }
  }

  /// A closure on its way through C.
  private final class Handler {
    let call: (Variant?) -> Void

    init(_ call: @escaping (Variant?) -> Void) {
      self.call = call
    }
  }

  private final class Attempt {
    let address: [CChar]
    let use: (SessionBus) -> Void
    var connection: OpaquePointer?

    init(address: String, use: @escaping (SessionBus) -> Void) {
      self.address = address.systemString
      self.use = use
    }
  }

  private let connection: OpaquePointer
  private var subscriptions: [UInt32] = []

  /// Where the bus is, if the session has one. GIO's own search would start a bus under X11.
  package static var address: String? {
    if let address = Environment.value("DBUS_SESSION_BUS_ADDRESS") { return address }
    guard let socket = Environment.value("XDG_RUNTIME_DIR").map({ $0 + "/bus" }), Files.exists(socket) else {
      return nil
    }
    return String(given: g_dbus_address_escape_value(socket.systemString)).map { "unix:path=" + $0 }
  }

  /// Calls `use` from GLib's main context, if ever the bus answers.
  package static func connect(to address: String, then use: @escaping (SessionBus) -> Void) {
    let attempt = Unmanaged.passRetained(Attempt(address: address, use: use))
    // The asynchronous call would use a pool, whose idle thread wakes up later to end.
    let thread = g_thread_try_new("twang-bus", { SessionBus.connectOnThisThread($0) }, attempt.toOpaque(), nil)
    if let thread { g_thread_unref(thread) } else { attempt.release() }
  }

  private static func connectOnThisThread(_ pointer: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
    guard let pointer else { return nil }
    let attempt = Unmanaged<Attempt>.fromOpaque(pointer).takeUnretainedValue()
    let flags = GDBusConnectionFlags(
      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT.rawValue | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION.rawValue)
    attempt.connection = g_dbus_connection_new_for_address_sync(attempt.address, flags, nil, nil, nil)
    g_idle_add(
      { pointer in
        let attempt = pointer.map { Unmanaged<Attempt>.fromOpaque($0).takeRetainedValue() }
        if let connection = attempt?.connection { attempt?.use(SessionBus(connection)) }
        return 0
      }, pointer)
    return nil
  }

  private init(_ connection: OpaquePointer) {
    self.connection = connection
  }

  deinit {
    for subscription in subscriptions { g_dbus_connection_signal_unsubscribe(connection, subscription) }
    g_dbus_connection_close(connection, nil, nil, nil)
    g_object_unref(UnsafeMutableRawPointer(connection))
  }

  /// `arguments` are in GVariant's text form. A failure gives no reply.
  package func call(
    _ service: Service, _ method: String, _ arguments: String, starts: Bool, reply: @escaping (Variant?) -> Void
  ) {
    let values = g_variant_parse(nil, arguments, nil, nil, nil)
    defer { g_variant_unref(values) }
    g_dbus_connection_call(
      connection, service.name, service.path, service.interface, method, values, nil,
      starts ? G_DBUS_CALL_FLAGS_NONE : G_DBUS_CALL_FLAGS_NO_AUTO_START, .max, nil,
      { source, result, pointer in
        let reply = Variant(given: g_dbus_connection_call_finish(OpaquePointer(source), result, nil))
        pointer.map { Unmanaged<Handler>.fromOpaque($0).takeRetainedValue() }?.call(reply)
      }, Unmanaged.passRetained(Handler(reply)).toOpaque())
  }

  /// Hears a signal, or only those with this first argument.
  package func subscribe(_ service: Service, _ signal: String, first: String? = nil, hear: @escaping (Variant?) -> Void)
  {
    let subscription = g_dbus_connection_signal_subscribe(
      connection, service.name, service.interface, signal, service.path, first, G_DBUS_SIGNAL_FLAGS_NONE,
      { _, _, _, _, _, values, pointer in
        let handler = pointer.map { Unmanaged<Handler>.fromOpaque($0).takeUnretainedValue() }
        handler?.call(Variant(given: g_variant_ref(values)))
      }, Unmanaged.passRetained(Handler(hear)).toOpaque(),
      { pointer in pointer.map { Unmanaged<Handler>.fromOpaque($0) }?.release() })
    subscriptions.append(subscription)
  }

  /// Calls `use` now, and again whenever the service has started anew.
  package func nowAndAtEachStart(of service: Service, _ use: @escaping () -> Void) {
    let bus = Service(name: "org.freedesktop.DBus", path: "/org/freedesktop/DBus", interface: "org.freedesktop.DBus")
    subscribe(bus, "NameOwnerChanged", first: service.name) { if $0?[2]?.string?.isEmpty == false { use() } }
    use()
  }
}
