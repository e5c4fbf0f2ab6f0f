"""Commands for a home. docs/own-language.md trains a parser for them."""

from collections.abc import Callable
from datetime import date, time
from enum import Enum

from denota.languages.functions import Facts, Functions, Name, Text

home = Functions()


class Room(Name): ...


class Person(Name): ...


class Device(Name): ...


class Lamp(Device): ...


class Appliance(Device): ...


class Colour(Enum):
    RED, GREEN, BLUE, WHITE = "red", "green", "blue", "white"


class Chore(Text):
    examples = (
        "water the plants", "buy milk", "call the plumber", "take out the bins", "vacuum", "feed the cat",
        "pay the gas bill", "book a table for dinner", "walk the dog", "return my library books", "rest",
        "pick up a parcel", "change the sheets", "order more coffee", "phone grandma", "check the post",
    )  # fmt: skip


@home.function("(everything|all devices|the things) in the {room}", "(everything|all devices|all my things)")
def devices(facts: Facts, room: Room | None = None) -> set[Device]:
    everything = facts.members("lamp") + facts.members("appliance")
    return {one for one in everything if room is None or room in facts.values("room", one)}


@home.function(
    "(the|all the) (lights|lamps) in the {room}", "the {room} (lights|light)", "(all the|the) lights"
)
def lamps(facts: Facts, room: Room | None = None) -> set[Device]:
    return devices(facts, room) & set(facts.members("lamp"))


@home.function("is the {device} (on|running|switched on)?", "(on|running|switched on|still on)")
def is_on(facts: Facts, device: Device) -> bool:
    return "on" in facts.values("power", device)


@home.function("is the {device} (off|switched off)?", "(off|switched off|not on)")
def is_off(facts: Facts, device: Device) -> bool:
    return not is_on(facts, device)


@home.function(
    "(which|what) of {among} (are|is) {test}?",
    "(list|show) {among} that are {test}.",
    "{among} that are {test}",
)
def which(among: set[Device], test: Callable[[Device], bool]) -> list[Device]:
    return sorted(filter(test, among))


@home.function(
    "(how warm is it|how cold is it|what is the temperature) in the {room}?", "{room} temperature?"
)
def temperature(facts: Facts, room: Room) -> float:
    return facts.values("temperature", room)[0]


@home.function("(turn|switch|put) on (the|) {what}", "(turn|switch) {what} on", "start {what}", acts=True)
def turn_on(what: list[Device] | set[Device]) -> None:
    print("On:", *sorted(what))


@home.function(
    "(turn|switch|shut) off (the|) {what}",
    "(turn|switch) {what} off",
    "(stop|kill) {what}",
    "(turn off|switch off|stop) (the|) {what} at {at}",
    "at {at}, (turn|switch) {what} off",
    acts=True,
)
def turn_off(what: list[Device] | set[Device], at: time | None = None) -> None:
    print("Off:", *sorted(what), at or "now")


@home.function("(make|turn) (the|) {what} {colour}", "(set|change) (the|) {what} to {colour}", acts=True)
def set_colour(what: Lamp | set[Device], colour: Colour) -> None:
    print("Colour:", what, colour.value)


@home.function(
    "(set|heat|warm|cool) the {room} to {degrees} (degrees|)", "{degrees} degrees in the {room}", acts=True
)
def heat(room: Room, degrees: float) -> None:
    print("Heat:", room, degrees)


@home.function(
    "(remind|tell|ask) {who} to {chore}",
    "(remind|tell|ask) {who} to {chore} (on|) {day}",
    "(on|) {day}, (remind|tell|ask) {who} to {chore}",
    acts=True,
)
def remind(who: Person, chore: Chore, day: date | None = None) -> None:
    print("Reminder:", who, chore, day or "now")
