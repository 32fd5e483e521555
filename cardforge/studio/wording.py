"""Problems and notes in the studio's terms. The jobs word them for someone with a terminal and an editor."""

import re

_INSTEAD = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r" as YAML", ""),
        (r"Swap the cards, then record it: .*", "Swap the cards, then confirm the box on their page."),
        (r'List the cards they hold under "box".*', "Confirm their box on their page first."),
        (r'Write it under "cards", or pick.*', "Write it under Cards, or choose another."),
        (r'Add (?:it|one|a player) under "characters".*', "Add one under Characters."),
        (r'Add (?:it|one) under "encounters".*', "Add one under Table."),
        (r"For all, run: cardforge icons", "Or use Choose, beside Icon."),
        (r"Record other cards with: .*", "Record other cards with Level up."),
        (r"Give --level.*", "Raise the level or Agility, or gain or lose a card."),
        (r"print with --no-owner", "untick the owner's name"),
        (r"with --paper (\w+)", r"on \1 paper"),
        (r"with --base-url", "with that address filled in"),
        (r"\b([Ss]et|use) (role|type): (\w+)", r"\1 the \2 to \3"),
        (r"give (.+) role: villain", r"make \1 a villain"),
        (r"use initiative_bonus", "give them an initiative bonus"),
        (r"\bis add_only", "never replaces a starter"),
        (r' ?If "agility" was raised in place.*', " To raise Agility from now on, use Level up."),
        (r"Close it if another program, such as a PDF.*", "Make the campaign's folder and files writable."),
        (r"Choose a folder that you may write to.", "Make the campaign's folder and files writable."),
        # Whatever else names a command or a flag goes: from its ", or", or else with its whole sentence.
        (r",? or (?:(?!\. ).)*(?:: cardforge [a-z]| --[a-z]).*", "."),
        (r"(?:^|(?<=\. ))(?:(?!\. ).)*(?:: cardforge [a-z]| --[a-z]|: pip ).*", ""),
    )
]


def for_the_page(text: str) -> str:
    for pattern, words in _INSTEAD:
        text = pattern.sub(words, text)
    return text.strip().replace("use the type", "set the type")
