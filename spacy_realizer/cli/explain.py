"""The `explain` command."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from ..files.output import open_output, refuse_overwriting
from ._common import LayoutOption, Model


def explain(
    file: Annotated[Path, typer.Argument(help="CoNLL-U or shared-task input.")],
    model: Model = None,
    layout: LayoutOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line of JSON for each sentence.")
    ] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write one self-contained page.")
    ] = None,
) -> None:
    """Show why each sentence came out as it did, and where it differs from a treebank's."""
    if as_json and html:
        raise InputError("--json and --html are two views. Choose one.")
    refuse_overwriting(html, file)

    from rich.console import Console

    from ..explaining import page, terminal
    from ..explaining.explanation import explain_subjects, read_subjects
    from ..pipeline.loading import load_components

    components = load_components(model)
    reports = explain_subjects(components, read_subjects(components, file, layout))
    if html:
        with open_output(html) as out:
            out.writelines(page.page(reports))
    elif as_json:
        for report in reports:
            print(json.dumps(report, ensure_ascii=False))
    else:
        console = Console()
        if not console.is_terminal:
            console.width = terminal.PLAIN_WIDTH
        for report in reports:
            console.print(terminal.render(report))
