"""The options that several commands share."""

from __future__ import annotations

from typing import Annotated

import typer

Files = Annotated[
    list[str] | None,
    typer.Option(
        "-f",
        "--file",
        "--deh",
        "--edf",
        metavar="PATH",
        help="A mod: a patch, EDF, DECORATE, ZScript, WAD, PK3, PAK, progs.dat or folder. "
        "Repeat it, in load order.",
    ),
]
Rules = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="The engine: vanilla, boom, mbf, mbf21 (the default), eternity (with EDF), "
        "eternity-2008, zdoom or gzdoom (with DECORATE or ZScript).",
    ),
]
Complevel = Annotated[
    int | None, typer.Option(metavar="N", help="The rules by number: 2, 9, 11 or 21.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed gives the same numbers.")]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Processes to use. By default, all cores for a long run."),
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run on a Dask cluster, as in tcp://host:8786."),
]
