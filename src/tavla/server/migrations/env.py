"""Run by Alembic, inside the transaction that `database.open_database` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
