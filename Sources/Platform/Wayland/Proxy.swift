import CWayland
import Glibc

/// A protocol object on the client's side. Dropping it stops its events; only a destructor request tells the
/// compositor.
package class Proxy {
  private(set) var pointer: OpaquePointer?
  /// Keeps the connection open for as long as any of its objects lives.
  private let socket: Socket
  private let isOwned: Bool
  package let version: UInt32

  /// Wraps a proxy. One that is not owned belongs to a C library, and gets no events here.
  required init(_ pointer: OpaquePointer?, socket: Socket, isOwned: Bool) {
    self.pointer = pointer
    self.socket = socket
    self.isOwned = isOwned
    version = pointer.map(wl_proxy_get_version) ?? 0
    guard let pointer, isOwned else { return }
    let context = Unmanaged.passUnretained(self).toOpaque()
    // One dispatcher for all events: unlike a listener struct, it has no slot that could be NULL.
    wl_proxy_add_dispatcher(
      pointer,
      { context, _, opcode, _, arguments in
        guard let context else { return 0 }
        let proxy = Unmanaged<Proxy>.fromOpaque(context).takeUnretainedValue()
        withExtendedLifetime(proxy) { proxy.dispatch(opcode, EventArguments(values: arguments, socket: proxy.socket)) }
        return 0
      }, context, context)
  }

  deinit {
    if let pointer, isOwned { wl_proxy_destroy(pointer) }
  }

  func dispatch(_ opcode: UInt32, _ arguments: EventArguments) {}

  /// Sends a request, unless the object's version is too old to have it.
  func send(_ opcode: UInt32, since: UInt32, destroying: Bool, _ arguments: [RequestArgument]) {
    _ = marshal(opcode, since: since, destroying: destroying, arguments, creating: nil, version: version)
  }

  func create<Created: Bindable>(
    _ opcode: UInt32, since: UInt32, destroying: Bool, _ arguments: [RequestArgument], version: UInt32? = nil
  ) -> Created {
    let created = marshal(
      opcode, since: since, destroying: destroying, arguments, creating: Created.table, version: version ?? self.version
    )
    return Created(created, socket: socket, isOwned: true)
  }

  func borrow<Borrowed: Proxy>(_ pointer: OpaquePointer) -> Borrowed {
    Borrowed(pointer, socket: socket, isOwned: false)
  }

  private func marshal(
    _ opcode: UInt32, since: UInt32, destroying: Bool, _ arguments: [RequestArgument], creating table: InterfaceTable?,
    version createdVersion: UInt32
  ) -> OpaquePointer? {
    // Objects that come from the display itself report version 0.
    guard let pointer, since <= max(version, 1) else { return nil }
    if destroying { self.pointer = nil }
    return withUnsafeTemporaryAllocation(of: wl_argument.self, capacity: arguments.count + 1) { values in
      for index in arguments.indices { values.initializeElement(at: index, to: arguments[index].allocateValue()) }
      defer { for index in arguments.indices { arguments[index].release(values[index]) } }
      let flags = destroying ? UInt32(WL_MARSHAL_FLAG_DESTROY) : 0
      return wl_proxy_marshal_array_flags(pointer, opcode, table?.pointer, createdVersion, flags, values.baseAddress)
    }
  }
}

extension WlRegistry {
  /// Binds a global at `version`.
  package func bind<Global: Bindable>(name: UInt32, version: UInt32) -> Global {
    create(
      0, since: 1, destroying: false, [.uint(name), .string(Global.table.name), .uint(version), .newID],
      version: version)
  }
}
