from cardforge.model.trait_names import renamer_of


def test_a_renamed_trait_is_renamed_except_in_names_and_in_what_is_to_be_typed(campaign_of):
    rename = renamer_of(
        campaign_of(
            """
            theme: {labels: {vanguard: Ambush}}
            themes: [{name: Mine, extends: classic, labels: {fumble: Slip, vanguard: Overruled}}]
            print: {theme: Mine}
            cards: [{name: Fumble Fingers, type: upgrade, value: 1}]
            """
        )
    )
    assert rename("A Vanguard beats Fumbles and a Boost.") == "An Ambush beats Slips and a Boost."
    untouched = 'Give Fumble Fingers traits: [Vanguard], not "Fumble", or use --trait Fumble'
    assert rename(untouched) == untouched
