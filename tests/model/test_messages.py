import pickle

from cardforge.model.messages import trait_names_of
from cardforge.problems import Message, joined, worded


def test_a_renamed_trait_is_renamed_except_in_names_and_in_what_is_to_be_typed(campaign_of):
    campaign = campaign_of(
        """
        theme: {labels: {vanguard: Ambush}}
        themes: [{name: Mine, extends: classic, labels: {fumble: Slip, vanguard: Overruled}}]
        print: {theme: Mine}
        """
    )
    message = Message(
        "{A_Vanguard} beats {Fumbles} and {a_Boost}. Give {card} [Vanguard].", card="Fumble {x}"
    )
    assert message == "A Vanguard beats Fumbles and a Boost. Give Fumble {x} [Vanguard]."
    assert (
        worded(message, trait_names_of(campaign))
        == "An Ambush beats Slips and a Boost. Give Fumble {x} [Vanguard]."
    )


def test_the_studios_wording_lasts_through_joining_and_pickling():
    hint = pickle.loads(
        pickle.dumps(joined("Too {long}.", Message("Use --{flag}.", "Tick {flag}.", flag="split")))
    )
    assert (hint, worded(hint, {}, in_studio=True)) == ("Too {long}. Use --split.", "Too {long}. Tick split.")
