"""Images, kept as files."""
from .shared import DEFAULTS, FOLDER, HOST, PORTS, configure, manage

configure(
    "glance",
    {
        "DEFAULT": {"bind_host": HOST, "bind_port": PORTS["glance"], "workers": 0},
        "paste_deploy": {"flavor": "keystone", "config_file": DEFAULTS / "usr/share/glance-common/glance-api-paste.ini"},
        "glance_store": {"stores": "file", "default_store": "file", "filesystem_store_datadir": FOLDER / "glance/images"},
    },
)
manage("glance.cmd.manage", "db_sync")

from glance.cmd import api

api.main()
