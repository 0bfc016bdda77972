"""Drags and pinches twang by touch under a private headless mutter, and checks what arrived. Usage: touch.py TWANG"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from gi.repository import Gio, GLib

REMOTE, CAST = "org.gnome.Mutter.RemoteDesktop", "org.gnome.Mutter.ScreenCast"
WIDTH, HEIGHT, BAR = 800, 600, 34


def wait_until(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"gave up waiting for {what}")
        time.sleep(0.02)


class Screen:
    """The virtual monitor's touch screen. It lasts as long as this D-Bus connection does."""

    def __init__(self, address: str) -> None:
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.bus = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)
        daemon = "org.freedesktop.DBus"
        for name in (REMOTE, CAST):
            wait_until(name, lambda: self.call(daemon, "/", f"{daemon}.NameHasOwner", "s", name)[0])
        (self.session,) = self.call(REMOTE, "/org/gnome/Mutter/RemoteDesktop", f"{REMOTE}.CreateSession")
        (key,) = self.call(REMOTE, self.session, f"{daemon}.Properties.Get", "ss", f"{REMOTE}.Session", "SessionId")
        link = {"remote-desktop-session-id": GLib.Variant("s", key)}
        (cast,) = self.call(CAST, "/org/gnome/Mutter/ScreenCast", f"{CAST}.CreateSession", "a{sv}", link)
        (self.stream,) = self.call(CAST, cast, f"{CAST}.Session.RecordMonitor", "sa{sv}", "", {})
        self.call(REMOTE, self.session, f"{REMOTE}.Session.Start")

    def call(self, service: str, path: str, method: str, signature: str = "", *values: object) -> tuple:
        interface, name = method.rsplit(".", 1)
        arguments = GLib.Variant(f"({signature})", values)
        return self.bus.call_sync(service, path, interface, name, arguments, None, 0, -1, None).unpack()

    def stroke(self, *points: tuple[float, float]) -> None:
        for index, (x, y) in enumerate(points):
            method = f"{REMOTE}.Session.NotifyTouch{'Motion' if index else 'Down'}"
            self.call(REMOTE, self.session, method, "sudd", self.stream, 0, x, y)
            time.sleep(0.02)
        self.call(REMOTE, self.session, f"{REMOTE}.Session.NotifyTouchUp", "u", 0)
        time.sleep(0.3)

    def spread(self, x: float, y: float, spans: range) -> None:
        for index, span in enumerate(spans):
            method = f"{REMOTE}.Session.NotifyTouch{'Motion' if index else 'Down'}"
            for slot, side in enumerate((-1, 1)):
                self.call(REMOTE, self.session, method, "sudd", self.stream, slot, x + side * span / 2, y)
            time.sleep(0.02)
        for slot in (0, 1):
            self.call(REMOTE, self.session, f"{REMOTE}.Session.NotifyTouchUp", "u", slot)
        time.sleep(0.3)


def steps_in(record: Path) -> list[str]:
    return [line.split(maxsplit=1)[1] for line in record.read_text().splitlines() if line[0].isdigit()]


def main(twang: str) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        address = f"unix:path={folder}/bus"
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        environment |= {"DBUS_SESSION_BUS_ADDRESS": address, "GSETTINGS_BACKEND": "memory"}

        def start(words: list[str], creates: str, **extra: str) -> subprocess.Popen:
            log = stack.enter_context((folder / f"{Path(words[0]).name}.log").open("w"))
            process = stack.enter_context(subprocess.Popen(words, env=environment | extra, stdout=log, stderr=log))
            stack.callback(process.kill)  # mutter can hang on SIGTERM while a remote session is open.
            wait_until(creates, (folder / creates).exists)
            return process

        start(["dbus-daemon", "--session", f"--address={address}"], "bus")
        start(["pipewire"], "pipewire-0")
        options = f"--headless --wayland --no-x11 --sm-disable --wayland-display wl --virtual-monitor {WIDTH}x{HEIGHT}"
        start(["mutter", *options.split()], "wl")
        screen = Screen(address)
        screen.stroke((5, 5))  # The first touch only creates the device.

        record, log = folder / "touch.gesture", folder / "twang.log"
        flags = ["--effect", "elastic-refresh", "--record", str(record), "--rows-from", f"echo run | tee -a {folder}/runs"]
        client = start([twang, *flags, "--size", f"{WIDTH}x{HEIGHT - BAR}"], "runs", WAYLAND_DISPLAY="wl", WAYLAND_DEBUG="1")
        wait_until("the window", lambda: ".enter(wl_output" in log.read_text())
        time.sleep(1)
        screen.stroke(*[(400, 80 + 25 * step) for step in range(17)])
        wait_until("the pull to refresh", lambda: (folder / "runs").read_text() == "run\nrun\n")
        screen.stroke((WIDTH - 19, BAR / 2))
        wait_until("the close button to work", lambda: client.poll() is not None)

        touches = [step for step in steps_in(record) if step.split()[0] in ("down", "move", "up", "cancel")]
        expected = [f"down 400 {80 - BAR}", f"move 400 {480 - BAR}", "up"]
        if client.returncode != 0 or [touches[0], *touches[-2:]] != expected:
            sys.exit(f"exit status {client.returncode}, touches {touches}")

        record = folder / "pinch.gesture"
        flags = ["--effect", "corner-throw", "--record", str(record), "--size", f"{WIDTH}x{HEIGHT - BAR}"]
        start([twang, *flags], "twang.log", WAYLAND_DISPLAY="wl", WAYLAND_DEBUG="1")
        wait_until("the second window", lambda: ".enter(wl_output" in log.read_text())
        time.sleep(1)
        screen.spread(700, 500, range(40, 81, 5))
        wait_until("the pinch's end", lambda: record.exists() and "up" in steps_in(record))
        pinches = [step for step in steps_in(record) if step.startswith("pinch")]
        if [pinches[0], *pinches[-2:]] != [f"pinch 700 {500 - BAR} 1", f"pinch 700 {500 - BAR} 2", "pinch-end"]:
            sys.exit(f"pinches {pinches}")
        print("Under mutter, a touch pull refreshed the list, a tap closed the window, and two fingers pinched.")


main(os.path.abspath(sys.argv[1]))
