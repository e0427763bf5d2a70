"""Secrets."""
import sys

from barbican.common.config import CONF
from paste import deploy

from .shared import DEFAULTS, HOST, PORTS, configure, database, serve

settings = {
    "host_href": f"http://{HOST}:{PORTS['barbican']}",
    "sql_connection": database("barbican"),
    "db_auto_create": True,
}
configure("barbican", {"DEFAULT": settings})
CONF(sys.argv[1:])
serve("barbican", deploy.loadapp(f"config:{DEFAULTS}/usr/share/barbican-common/barbican-api-paste.ini"))
