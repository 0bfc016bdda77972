import Foundation

/// The client's surfaces and buffers, as the scripted compositor knows them.
struct ScriptedScene {
  final class Pool {
    let memory: UnsafeMutableRawBufferPointer

    init(descriptor: Int32, size: Int) {
      memory = UnsafeMutableRawBufferPointer(start: mmap(nil, size, PROT_READ, MAP_SHARED, descriptor, 0), count: size)
      close(descriptor)
    }

    deinit { munmap(memory.baseAddress, memory.count) }
  }

  struct Buffer {
    let pool: Pool
    let offset: Int
    let width: Int
    let height: Int

    var contents: [UInt8] { Array(UnsafeRawBufferPointer(rebasing: pool.memory[offset..<offset + width * height * 4])) }
  }

  struct Surface {
    var attached: Int?
    var shown: Int?
    var scale: Int = 1
    /// In buffer pixels, as x, y, width and height.
    var damage: [[Int]] = []
  }

  var layers: [ScriptedLayer] = []
  /// The names of the outputs, by their globals and by the objects that are bound to those.
  var outputs: (globals: [Int: String], objects: [Int: String]) = ([:], [:])
  var pools: [Int: Pool] = [:]
  var buffers: [Int: Buffer] = [:]
  var surfaces: [Int: Surface] = [:]
  /// The window's buffers that have not been released, with what they held at their commit.
  var held: [Int: [UInt8]] = [:]
  var window: Int = 0
  var composed = Frame(width: 0, height: 0, bytes: [])
  var frameCount: Int = 0
  var damagedArea: Int = 0
  var callbacks: [Int] = []
  var feedbacks: [Int] = []
  var unacknowledged: [Int] = []
  var isAcknowledged: Bool = false
  var owesCommit: Bool = false
}

extension ScriptedCompositor {
  /// The window as composed from its reported damage alone.
  package var frame: Frame { scene.composed }
  /// How many commits have brought the window a buffer.
  package var frameCount: Int { scene.frameCount }
  /// The pixels that the last frame reported.
  package var damagedArea: Int { scene.damagedArea }
  package var isAwaitingFrame: Bool { !scene.callbacks.isEmpty }
  package var window: Value { .int(scene.window) }

  func updateScene(with request: Request) {
    let id = request.object
    let numbers = request.values.map(\.int)
    updateLayers(with: request)
    switch request.name {
    case "wl_shm.create_pool":
      scene.pools[numbers[0]] = ScriptedScene.Pool(descriptor: Int32(numbers[1]), size: numbers[2])
    case "wl_shm_pool.destroy": scene.pools[id] = nil
    case "wl_shm_pool.create_buffer":
      scene.buffers[numbers[0]] = scene.pools[id].map {
        .init(pool: $0, offset: numbers[1], width: numbers[2], height: numbers[3])
      }
      let alike = scene.buffers.values.count { $0.width == numbers[2] && $0.height == numbers[3] }
      if alike > 3, numbers[2] >= 100 { violations.append("\(alike) buffers of one size") }
    case "wl_buffer.destroy":
      checkHeldBuffers()
      scene.buffers[id] = nil
      scene.held[id] = nil
    case "wl_compositor.create_surface": scene.surfaces[numbers[0]] = ScriptedScene.Surface()
    case "xdg_wm_base.get_xdg_surface": scene.window = numbers[1]
    case "wl_surface.attach": scene.surfaces[id]?.attached = numbers[0]
    case "wl_surface.set_buffer_scale": scene.surfaces[id]?.scale = numbers[0]
    case "wl_surface.damage_buffer": scene.surfaces[id]?.damage.append(numbers)
    case "wl_surface.damage":
      let scale = scene.surfaces[id]?.scale ?? 1
      scene.surfaces[id]?.damage.append(numbers.map { $0 * scale })
    case "wl_surface.frame":
      scene.callbacks.append(numbers[0])
      if scene.callbacks.count > 1 { violations.append("two frame callbacks outstanding") }
    case "wp_presentation.feedback": scene.feedbacks.append(numbers[1])
    case "wp_viewport.set_source" where scene.layers.isEmpty:
      violations.append("a viewport source, which rounding can put outside the buffer")
    case "xdg_surface.ack_configure":
      if !scene.unacknowledged.contains(numbers[0]) { violations.append("ack of an unknown serial") }
      if scene.owesCommit { violations.append("no commit after an ack") }
      scene.unacknowledged.removeAll { $0 <= numbers[0] }
      scene.isAcknowledged = true
      scene.owesCommit = true
    case "wl_surface.commit": commit(id)
    default: break
    }
  }

  func releaseBuffers() {
    guard scene.held.count > 1 else { return }
    checkHeldBuffers()
    for id in scene.held.keys where id != scene.surfaces[scene.window]?.shown {
      scene.held[id] = nil
      send(to: id, "release", [])
    }
  }

  func answerFrames() {
    let (seconds, fraction) = modf(monotonicTime)
    for id in scene.feedbacks {
      for output in ids(of: "wl_output") { send(to: id, "sync_output", [.int(output)]) }
      send(to: id, "presented", [0, .int(Int(seconds)), .int(Int(fraction * 1e9)), 16_666_667, 0, 0, 0])
    }
    for id in scene.callbacks { send(to: id, "done", [.int(stamp)]) }
    (scene.feedbacks + scene.callbacks).forEach(destroy)
    scene.feedbacks = []
    scene.callbacks = []
  }

  private func checkHeldBuffers() {
    for (id, contents) in scene.held where scene.buffers[id].map({ Self.differ($0.contents, contents) }) == true {
      violations.append("a held buffer was written")
    }
  }

  private func commit(_ id: Int) {
    guard let surface = scene.surfaces[id] else { return }
    scene.surfaces[id] = ScriptedScene.Surface(shown: surface.attached ?? surface.shown, scale: surface.scale)
    if id == scene.window { scene.owesCommit = false }
    guard let bufferID = surface.attached ?? surface.shown, let buffer = scene.buffers[bufferID] else { return }
    if buffer.width % surface.scale != 0 || buffer.height % surface.scale != 0 {
      violations.append("a \(buffer.width)x\(buffer.height) buffer at scale \(surface.scale)")
    }
    guard id == scene.window, surface.attached != nil else { return }
    if !scene.isAcknowledged { violations.append("a buffer before the first ack") }
    if scene.held[bufferID] != nil { violations.append("a held buffer was attached again") }
    let contents = buffer.contents
    scene.held[bufferID] = contents
    scene.frameCount += 1
    compose(contents, width: buffer.width, height: buffer.height, damage: surface.damage)
  }

  private func compose(_ contents: [UInt8], width: Int, height: Int, damage: [[Int]]) {
    if scene.composed.width != width || scene.composed.height != height {
      scene.composed = Frame(width: width, height: height, bytes: Array(repeating: 0, count: contents.count))
    }
    scene.damagedArea = damage.reduce(0) { $0 + $1[2] * $1[3] }
    for box in damage where box[0] < width {
      for y in min(box[1], height)..<min(box[1] + box[3], height) {
        let span = (y * width + box[0]) * 4..<(y * width + min(box[0] + box[2], width)) * 4
        scene.composed.bytes.withUnsafeMutableBytes { target in
          contents.withUnsafeBytes {
            UnsafeMutableRawBufferPointer(rebasing: target[span]).copyMemory(from: .init(rebasing: $0[span]))
          }
        }
      }
    }
    if Self.differ(scene.composed.bytes, contents) {
      violations.append("frame \(frameCount) changed pixels outside its damage")
    }
  }

  private static func differ(_ first: [UInt8], _ second: [UInt8]) -> Bool { memcmp(first, second, first.count) != 0 }
}
