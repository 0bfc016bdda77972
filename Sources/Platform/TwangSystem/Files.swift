import CLinux
import Glibc
import TwangStrings

/// Reading, listing and naming files.
package enum Files {
  /// A whole file, refused at once if it has more than `megabytes`.
  package static func read(_ path: String, megabytes: Int) throws(Problem) -> [UInt8] {
    let file = try Descriptor(reading: path)
    let limit = megabytes << 20
    var bytes: [UInt8] = []
    // A pipe or a device has no size, so the limit is kept while reading too.
    let size = status(path)?.st_size ?? 0
    while max(size, bytes.count) <= limit {
      guard let chunk = file.readSome() else { throw .system("cannot read \(path)") }
      if chunk.isEmpty { return bytes }
      bytes += chunk
    }
    throw Problem("\(path) is larger than the limit of \(megabytes) MB")
  }

  /// The first 64 KB of a file.
  package static func readStart(_ path: String) throws(Problem) -> [UInt8] {
    guard let bytes = try Descriptor(reading: path).readSome() else { throw .system("cannot read \(path)") }
    return bytes
  }

  /// Why a library should not be given this path to read, if there is a reason. It could wait for ever on a pipe.
  package static func obstacle(toReading path: String) -> String? {
    guard let status = status(path), access(path.systemString, R_OK) == 0 else {
      return errno == ENOENT ? "no such file" : String(cString: strerror(errno)).lowercased()
    }
    return status.st_mode & S_IFMT == S_IFREG ? nil : "not a regular file"
  }

  /// Whether the name is taken, if only by a link that leads nowhere.
  package static func exists(_ path: String) -> Bool { status(path) != nil || linkTarget(path) != nil }
  package static func isFolder(_ path: String) -> Bool { status(path).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false }

  package static func isSame(_ path: String, as other: String) -> Bool {
    guard let first = status(path), let second = status(other) else { return false }
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino
  }

  /// Text that changes whenever the file does.
  package static func stamp(_ path: String) -> String {
    status(path).map { "\($0.st_ino) \($0.st_size) \($0.st_ctim.tv_sec).\($0.st_ctim.tv_nsec)" } ?? "missing"
  }

  /// The absolute path, with links followed.
  package static func resolve(_ path: String) -> String? {
    guard let resolved = realpath(path.systemString, nil) else { return nil }
    defer { free(resolved) }
    return String(system: resolved)
  }

  /// The absolute path, with links left as they are.
  package static func absolute(_ path: String) -> String {
    path.utf8.first == UInt8(ascii: "/") ? path : "\(resolve(".") ?? ".")/\(path)"
  }

  package static func folder(of path: String) -> String {
    guard let slash = path.unicodeScalars.lastIndex(of: "/") else { return "." }
    return slash == path.startIndex ? "/" : String(path.unicodeScalars[..<slash])
  }

  package static func name(of path: String) -> String { components(of: path).last ?? path }

  /// A name in the current folder that nothing has yet, numbered if need be.
  package static func unusedName(stem: String, ending: String) -> String {
    (1...).lazy.map { stem + ($0 == 1 ? "" : "-\($0)") + ending }.first { !exists($0) } ?? stem + ending
  }

  /// The paths of a folder's entries in order, without hidden ones.
  package static func entries(of folder: String) -> [String] {
    names(in: folder).filter { $0.utf8.first != UInt8(ascii: ".") }.sorted().map { "\(folder)/\($0)" }
  }

  /// Makes a folder and its parents, and makes sure that nobody else can put files there.
  package static func makePrivateFolder(_ path: String) throws(Problem) {
    try makeFolder(path)
    guard status(path)?.st_uid == geteuid(), chmod(path.systemString, 0o700) == 0 else {
      throw Problem("\(path) belongs to another user")
    }
  }

  package static func makeFolder(_ path: String) throws(Problem) {
    guard !isFolder(path) else { return }
    if folder(of: path) != path { try makeFolder(folder(of: path)) }
    guard mkdir(path.systemString, 0o700) == 0 || errno == EEXIST && isFolder(path) else {
      throw .system("cannot create \(path)")
    }
  }

  /// Marks a file as used now.
  package static func touch(_ path: String) { utimes(path.systemString, nil) }
  package static func secondsSinceChange(_ path: String) -> Int { time(nil) - (status(path)?.st_mtim.tv_sec ?? 0) }

  /// Removes a file, a link, or a folder with all that is in it.
  package static func remove(_ path: String) {
    guard unlink(path.systemString) != 0, errno == EISDIR else { return }
    for name in names(in: path) { remove("\(path)/\(name)") }
    rmdir(path.systemString)
  }

  static func components(of path: String) -> [String] { path.unicodeScalars.split(separator: "/").map(String.init) }

  static func status(_ path: String) -> stat? {
    var status = stat()
    return stat(path.systemString, &status) == 0 ? status : nil
  }

  static func linkTarget(_ path: String) -> String? {
    var target = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
    return readlink(path.systemString, &target, Int(PATH_MAX)) > 0 ? String(system: target) : nil
  }

  static func names(in folder: String) -> [String] {
    var list: UnsafeMutablePointer<UnsafeMutablePointer<dirent>?>?
    let count = Int(scandir(folder.systemString, &list, nil, nil))
    defer { free(list) }
    let names = (0..<max(count, 0)).compactMap { index -> String? in
      guard let entry = list?[index], let offset = MemoryLayout<dirent>.offset(of: \.d_name) else { return nil }
      defer { free(entry) }
      return String(system: (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self))
    }
    return names.filter { $0 != "." && $0 != ".." }
  }
}

extension Files {
  /// Runs `body` while no other process does so for that folder.
  package static func withLock(on folder: String, _ body: () throws(Problem) -> Void) throws(Problem) {
    let lock = try Descriptor(reading: folder)
    flock(lock.number, LOCK_EX)
    try withExtendedLifetime(lock) { () throws(Problem) in try body() }
  }
}
