"""`tavla backup`: a copy of the server's database."""

from typing import Annotated

from typer import Argument

from tavla.cli.files import ForceOption, say
from tavla.cli.serve import DEFAULT_DATABASE, DatabaseOption


def backup(
    destination: Annotated[str, Argument(help="A new file, or an empty PostgreSQL database.")],
    db: DatabaseOption = DEFAULT_DATABASE,
    force: ForceOption = False,
) -> None:
    """Copy the server's database, even while it runs. `tavla serve --db` opens the copy."""
    from tavla.server.backup import back_up
    from tavla.server.database import shown
    from tavla.server.location import read_location

    rooms = back_up(db, destination, force)
    say(f"Copied {rooms} room{'s' * (rooms != 1)} to {shown(read_location(destination))}")
