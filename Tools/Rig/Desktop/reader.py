"""A screen reader for the tests, on the real AT-SPI library: reader.py listen | tree | do NAME ACTION-OR-VALUE"""

import sys
from collections.abc import Iterator
from contextlib import suppress

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

NOTABLE: dict[str, Atspi.StateType] = {
    "selected": Atspi.StateType.SELECTED,
    "focused": Atspi.StateType.FOCUSED,
    "expanded": Atspi.StateType.EXPANDED,
    "checked": Atspi.StateType.CHECKED,
}


def walk(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    for index in range(node.get_child_count()):
        child = node.get_child_at_index(index)
        if child:
            yield child
            yield from walk(child)


def line(node: Atspi.Accessible) -> str:
    attributes = node.get_attributes()
    # Older versions of AT-SPI call a button a push button.
    role = node.get_role_name().removeprefix("push ")
    fields = [role, node.get_name(), node.get_description()]
    if "Text" in node.get_interfaces():
        fields.append("text=" + Atspi.Text.get_text(node, 0, -1))
    if "Value" in node.get_interfaces():
        fields.append(f"{node.get_current_value():g} from {node.get_minimum_value():g} to {node.get_maximum_value():g}")
    if "setsize" in attributes and "posinset" in attributes:
        fields.append(f"{attributes['posinset']} of {attributes['setsize']}")
    fields += [word for word, state in NOTABLE.items() if node.get_state_set().contains(state)]
    return " | ".join(filter(None, fields))


def hear(event: Atspi.Event) -> None:
    if event.type.startswith("object:state-changed") and not event.detail1:
        return
    try:
        subject = event.any_data if isinstance(event.any_data, str) else event.source.get_name()
    except GLib.Error:
        subject = "gone"
    print(event.type, subject, flush=True)


def hear_key(event: Atspi.DeviceEvent) -> bool:
    print("key", event.event_string, flush=True)
    return False


def listen() -> None:
    listener = Atspi.EventListener.new(hear)
    for kind in ("window:activate", "object:state-changed:focused", "object:announcement", "object:text-changed"):
        listener.register(kind)
    keys = Atspi.DeviceListener.new(hear_key)
    presses = 1 << Atspi.EventType.KEY_PRESSED_EVENT
    Atspi.register_keystroke_listener(keys, None, 0, presses, Atspi.KeyListenerSyncType.SYNCHRONOUS)
    print("ready", flush=True)
    Atspi.event_main()


def perform(name: str, action: str) -> None:
    # An element may vanish during the walk, as when a button changes its label. The walk then starts again.
    for _ in range(4):
        with suppress(GLib.Error):
            return find_and_perform(name, action)
    find_and_perform(name, action)


def find_and_perform(name: str, action: str) -> None:
    for node in walk(Atspi.get_desktop(0)):
        if node.get_name() == name and "Value" in node.get_interfaces() and action[0].isdigit():
            node.set_current_value(float(action))
            return
        actions = [Atspi.Action.get_action_name(node, index) for index in range(node.get_n_actions())]
        if node.get_name() == name and action in actions:
            node.do_action(actions.index(action))
            return
    sys.exit(f"no '{name}' can {action}")


if sys.argv[1] == "listen":
    listen()
elif sys.argv[1] == "do":
    perform(*sys.argv[2:])
else:
    print(*map(line, walk(Atspi.get_desktop(0))), sep="\n")
