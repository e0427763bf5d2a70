"""Object storage, with one copy of everything. Objects are kept in memory."""
import eventlet

eventlet.monkey_patch(socket=True, select=True, thread=True)

import logging
from array import array

from eventlet import wsgi
from keystonemiddleware import auth_token
from swift.account.server import AccountController
from swift.common import utils
from swift.common.middleware import copy, dlo, gatekeeper, keystoneauth, listing_formats, symlink, tempurl, versioned_writes
from swift.common.ring import RingData
from swift.container.server import ContainerController
from swift.obj.mem_server import ObjectController
from swift.proxy.server import Application

from .shared import FOLDER, HOST, PORTS, TOKEN_CHECK

# These would come from /etc/swift, and the log would go to syslog.
utils.HASH_PATH_PREFIX = utils.HASH_PATH_SUFFIX = b"lab"
utils.ThreadSafeSysLogHandler = lambda **_: logging.StreamHandler()

folder = FOLDER / "swift"
(folder / "disk").mkdir(parents=True)
settings = {"swift_dir": str(folder), "devices": str(folder), "mount_check": "false", "account_autocreate": "true"}

for kind, Server in {"account": AccountController, "container": ContainerController, "object": ObjectController}.items():
    socket = eventlet.listen((HOST, 0))
    device = {"id": 0, "region": 1, "zone": 1, "ip": HOST, "port": socket.getsockname()[1], "device": "disk"}
    RingData([array("H", [0, 0])], [device], part_shift=31).save(str(folder / f"{kind}.ring.gz"))
    eventlet.spawn(wsgi.server, socket, Server(settings), capitalize_response_headers=False)

# From the innermost to the outermost.
MIDDLEWARE = [
    symlink.filter_factory({}),
    versioned_writes.filter_factory({"allow_versioned_writes": "true", "allow_object_versioning": "true"}),
    dlo.filter_factory({}),
    copy.filter_factory({}),
    keystoneauth.filter_factory({"operator_roles": "admin, member"}),
    auth_token.filter_factory({**TOKEN_CHECK, "delay_auth_decision": "true"}),
    tempurl.filter_factory({}),
    listing_formats.filter_factory({}),
    gatekeeper.filter_factory({}),
]
application = Application(settings)
for wrap in MIDDLEWARE:
    application = wrap(application)
wsgi.server(eventlet.listen((HOST, PORTS["swift"])), application, capitalize_response_headers=False)
