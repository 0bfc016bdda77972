import Foundation

/// A value in a Wayland message.
package enum Value: Equatable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral, ExpressibleByStringLiteral {
  /// An int, a uint or an object's id.
  case int(Int)
  case fixed(Double)
  case string(String)
  case array([Int])
  case descriptor(Int32)

  package init(integerLiteral value: Int) { self = .int(value) }
  package init(floatLiteral value: Double) { self = .fixed(value) }
  package init(stringLiteral value: String) { self = .string(value) }

  package var int: Int {
    switch self {
    case .int(let value): value
    case .descriptor(let number): Int(number)
    default: 0
    }
  }

  package var string: String {
    if case .string(let text) = self { text } else { "" }
  }

  fileprivate var bytes: [UInt8] {
    switch self {
    case .int(let value): withUnsafeBytes(of: UInt32(truncatingIfNeeded: value), Array.init)
    case .fixed(let value): Value.int(Int((value * 256).rounded())).bytes
    case .string(let text):
      Value.int(text.utf8.count + 1).bytes + text.utf8 + Array(repeating: 0, count: 4 - text.utf8.count % 4)
    case .array(let values): ([values.count * 4] + values).flatMap { Value.int($0).bytes }
    case .descriptor: []
    }
  }
}

/// One end of a connection that speaks Wayland's wire format, without libwayland. It never blocks.
final class Wire {
  struct Message {
    let object: Int
    let opcode: Int
    var body: ArraySlice<UInt8>

    mutating func int() -> Int {
      defer { body = body.dropFirst(4) }
      return Int(Int32(truncatingIfNeeded: body.prefix(4).reversed().reduce(0) { $0 << 8 | Int($1) }))
    }

    mutating func string() -> String {
      let length = int()
      defer { body = body.dropFirst((length + 3) & ~3) }
      return String(decoding: body.prefix(max(length - 1, 0)), as: UTF8.self)
    }
  }

  private let socket: Int32
  private var incoming: [UInt8] = []
  private var outgoing: [UInt8] = []
  private var outgoingDescriptors: [Int32] = []
  var descriptors: [Int32] = []

  init(socket: Int32) {
    self.socket = socket
    _ = fcntl(socket, F_SETFD, FD_CLOEXEC)
  }

  deinit { close(socket) }

  var unsentCount: Int { outgoing.count }

  /// A socket at `path`: listening without blocking, or connected.
  static func open(_ path: String, listening: Bool) throws -> Int32 {
    let kind = SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue | (listening ? SOCK_NONBLOCK.rawValue : 0)
    let socket = Glibc.socket(AF_UNIX, Int32(kind), 0)
    var address = sockaddr_un()
    address.sun_family = sa_family_t(AF_UNIX)
    withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path.utf8) }
    let result = withUnsafeBytes(of: address) { bytes in
      let generic = bytes.assumingMemoryBound(to: sockaddr.self).baseAddress
      return listening
        ? Glibc.bind(socket, generic, socklen_t(bytes.count)) + listen(socket, 1)
        : connect(socket, generic, socklen_t(bytes.count))
    }
    guard result == 0 else { throw RigError("cannot open \(path): \(String(cString: strerror(errno)))") }
    return socket
  }

  /// Queues a message. It takes over any descriptor.
  func send(_ object: Int, _ opcode: Int, _ values: [Value]) {
    let body = values.flatMap(\.bytes)
    outgoing += Value.int(object).bytes + Value.int((body.count + 8) << 16 | opcode).bytes + body
    for case .descriptor(let number) in values { outgoingDescriptors.append(number) }
  }

  func flush() {
    guard !outgoing.isEmpty else { return }
    var header = cmsghdr()
    header.cmsg_len = 16 + 4 * outgoingDescriptors.count
    header.cmsg_level = SOL_SOCKET
    header.cmsg_type = Int32(SCM_RIGHTS)
    var control =
      outgoingDescriptors.isEmpty
      ? [] : withUnsafeBytes(of: header, Array.init) + outgoingDescriptors.flatMap { Value.int(Int($0)).bytes }
    let sent = transfer(&outgoing, &control) { sendmsg(socket, &$0, Int32(MSG_DONTWAIT | MSG_NOSIGNAL)) }.count
    guard sent > 0 else { return }
    outgoing.removeFirst(sent)
    for number in outgoingDescriptors { close(number) }
    outgoingDescriptors = []
  }

  /// The whole messages that have arrived.
  func receive() -> [Message] {
    while readSome() {}
    var messages: [Message] = []
    var rest = incoming[...]
    while rest.count >= 8 {
      var header = Message(object: 0, opcode: 0, body: rest)
      let object = header.int()
      let word = header.int()
      guard rest.count >= word >> 16 else { break }
      messages.append(Message(object: object, opcode: word & 0xFFFF, body: rest.prefix(word >> 16).dropFirst(8)))
      rest = rest.dropFirst(word >> 16)
    }
    incoming = Array(rest)
    return messages
  }

  /// Returns whether there was anything to read. One read stops at any message that carries a descriptor.
  private func readSome() -> Bool {
    var data = [UInt8](repeating: 0, count: 1 << 16)
    var control = [UInt8](repeating: 0, count: 256)
    let (count, controlCount) = transfer(&data, &control) {
      recvmsg(socket, &$0, Int32(MSG_DONTWAIT | MSG_CMSG_CLOEXEC))
    }
    guard count > 0 else { return false }
    incoming += data.prefix(count)
    if controlCount > 0 {
      var rights = Message(object: 0, opcode: 0, body: control[16..<Int(control[0])])
      while !rights.body.isEmpty { descriptors.append(Int32(rights.int())) }
    }
    return true
  }

  private func transfer(_ data: inout [UInt8], _ control: inout [UInt8], _ call: (inout msghdr) -> Int) -> (
    count: Int, control: Int
  ) {
    data.withUnsafeMutableBytes { data in
      control.withUnsafeMutableBytes { control in
        var vector = iovec(iov_base: data.baseAddress, iov_len: data.count)
        return withUnsafeMutablePointer(to: &vector) { vector in
          var message = msghdr(
            msg_name: nil, msg_namelen: 0, msg_iov: vector, msg_iovlen: 1, msg_control: control.baseAddress,
            msg_controllen: control.count, msg_flags: 0)
          return (call(&message), message.msg_controllen)
        }
      }
    }
  }
}

extension Scratch {
  /// A keymap as a descriptor and a size. The descriptor is at its end, as some compositors leave it.
  package func keymap(symbols: String = "pc+us") throws -> [Value] {
    let text = """
      xkb_keymap { xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
      xkb_compat { include "complete" }; xkb_symbols { include "\(symbols)" }; };\0
      """
    try write(text, to: ".logs/keymap-\(symbols)")
    let descriptor = open(self[".logs/keymap-\(symbols)"], O_RDONLY | O_CLOEXEC)
    lseek(descriptor, 0, SEEK_END)
    return [.descriptor(descriptor), .int(text.utf8.count)]
  }
}
