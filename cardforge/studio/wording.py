"""Problems and notes in the studio's terms. The jobs word them for someone with a terminal and an editor."""

import re

_INSTEAD = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r" as YAML", ""),
        (r'"\w+" needs "if"', "This effect needs “Only if”"),
        (
            r"Write each effect on a line of its own.*",
            "Remove it, and add an effect or write it as rules text.",
        ),
        (r"the (\w+) part: - .*", r"the \1 part: show it among the layers, or add it from More."),
        (r"or list the words after it", "or bring the words forward"),
        (r"Write it like this: [a-z]+ \[?[A-Z]{3}.*", ""),
        (r"Print them with: cardforge print --needed. Swap", "Print them from Game night. Swap"),
        (r"up to date, record that: .*", "up to date, say so on their page."),
        (r"or print the whole deck anew: .*", "or print the whole deck anew."),
        (r"Swap the cards, then record it: .*", "Swap the cards, then confirm the box on their page."),
        (r'List the cards they hold under "box".*', "Confirm their box on their page first."),
        (r'Write it under "cards", or pick.*', "Write it under Cards, or choose another."),
        (r'Add (?:it|one|a player) under "characters".*', "Add one under Characters."),
        (r'Add (?:it|one) under "encounters".*', "Add one under Table."),
        (r"To search them, run: cardforge icons WORD", "To search them, press Choose."),
        (r"Record other cards with: .*", "Record other cards with Level up."),
        (r"Give --level.*", "Raise the level or Agility, or gain or lose a card."),
        (r"print with --no-owner", "untick the owner's name"),
        (r"with --paper (\w+)", r"on \1 paper"),
        (r"with --base-url", "with that address filled in"),
        (r"\bSet (role|type): (\w+)", r"Set the \1 to \2"),
        (r"\b(?:set|use) (role|type): (\w+)", r"set the \1 to \2"),
        (r"give (.+) role: villain", r"make \1 a villain"),
        (r"use initiative_bonus", "give them an initiative bonus"),
        (r"\bis add_only", "never replaces a starter"),
        (r' ?If "agility" was raised in place.*', " To raise Agility from now on, use Level up."),
        (r"Close it if another program, such as a PDF.*", "Make the campaign's folder and files writable."),
        (r"Choose a folder that you may write to.", "Make the campaign's folder and files writable."),
    )
]
# Any other advice that names a command or a flag goes: from its "or", or else with its whole sentence.
_OTHER_WAY = re.compile(r",? or (?:(?!\. ).)*(?:: cardforge [a-z]| --[a-z]).*")
_ONLY_WAY = re.compile(r"(?:^|(?<=\. ))(?:(?!\. ).)*(?:: cardforge [a-z]| --[a-z]|: pip ).*")


def for_the_page(text: str, is_advice: bool = True) -> str:
    for pattern, words in _INSTEAD:
        text = pattern.sub(words, text)
    return _ONLY_WAY.sub("", _OTHER_WAY.sub(".", text)).strip() if is_advice else text
