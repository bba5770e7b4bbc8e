from typing import Any

from daphne.management.commands.runserver import Command as DaphneCommand

from games.management.database import is_embedded, prepare_database


class Command(DaphneCommand):  # type: ignore[misc]
    help = "Serves the site, reloading when the code changes. Migrates SQLite by itself."

    def check_migrations(self) -> None:
        if is_embedded():
            prepare_database()
        else:
            super().check_migrations()

    def get_application(self, options: dict[str, Any]) -> Any:
        """Django's handler for static files would miss the scripts' translations."""
        return super().get_application({**options, "use_static_handler": False})
