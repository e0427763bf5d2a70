"""The inventory that Nova schedules from."""
import os

from placement.wsgi import init_application

from .shared import configure, database, serve

file = configure("placement", {"placement_database": {"connection": database("placement"), "sync_on_startup": True}})
os.environ["OS_PLACEMENT_CONFIG_DIR"] = str(file.parent)
serve("placement", init_application())
