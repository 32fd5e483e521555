"""The `repair` command."""

from pathlib import Path

import click

from cardforge.cli.options import campaign_options, open_campaign
from cardforge.cli.output import after_writing, emit, problems_json, say, show_problems
from cardforge.jobs.box import errata
from cardforge.problems import command, listed


@click.command(epilog="\b\nExamples:\n  cardforge repair --dry-run\n  cardforge repair mine")
@campaign_options
@click.option("--dry-run", is_flag=True, help="Show what would happen, and change nothing.")
@click.pass_context
def repair(
    ctx: click.Context, /, paths: tuple[Path, ...], sample: bool, as_json: bool, dry_run: bool
) -> None:
    """After a card's number was lowered, make every deck that holds it legal again."""
    campaign = open_campaign(paths, sample)
    done = errata.repair(campaign, dry_run=dry_run or sample)
    show_problems(campaign.warnings_for(one.character for one in done.repairs))
    files = [str(change.path) for change in done.saved]
    with after_writing(files):
        if as_json:
            repairs = [one._asdict() for one in done.repairs]
            emit({"repairs": repairs, "files": files, "problems": problems_json(done.left)})
        else:
            say("\n".join(map(str, done.repairs)) or "No replacement needs repair.")
            if files:
                say(f"\nSaved {listed(files)}. Print what the boxes now lack with:")
                say(f"  {command('print', *map(str, paths), '--needed')}")
            elif done.repairs:
                say("\nDry run: nothing was changed.")
            if done.left:
                say("\nThese are for you to settle:\n")
                show_problems(done.left, err=False)
    ctx.exit(int(bool(done.left)))
