"""The `check` command."""

import sys
from typing import Any

from cardforge.cli.options import Source, campaign_command, print_options
from cardforge.cli.output import end_if_json, say, show_problems, tally
from cardforge.jobs import checking
from cardforge.jobs.picking import waiting, waiting_notes
from cardforge.problems import counted, listed


@campaign_command(
    "cardforge check mine", "cardforge check mine --size mini     would the text fit on smaller cards?"
)
@print_options()
def check(source: Source, **options: Any) -> None:
    """Find every problem in a campaign, and say how to mend it."""
    campaign = source.open()
    problems = checking.check(campaign, **options)
    status = int(any(problem.is_error for problem in problems))
    end_if_json({"problems": problems, "waiting": waiting(campaign)}, status)
    if problems:
        show_problems(problems, err=False)
        say(f"Found {tally(problems)}.")
    else:
        parts = {"card": campaign.cards, "character": campaign.characters, "encounter": campaign.encounters}
        say(f"No problems in {listed(counted(len(parts[noun]), noun) for noun in parts)}.", color="green")
    for note in waiting_notes(campaign):
        say(note)
    sys.exit(status)
