"""What every service needs: the lab's settings, a configuration file, its management commands and a web server."""
import configparser
import gc
import importlib
import json
import os
import sys
import threading
from pathlib import Path
from wsgiref import simple_server

# The services make many short-lived objects, and would spend much of their time looking for garbage.
gc.set_threshold(100_000)

HOST = "127.0.0.1"
FOLDER = Path.cwd()
LAB = json.loads((FOLDER / "lab.json").read_text())
PORTS = LAB["ports"]

# Debian's default configuration files, which .ci/install-openstack unpacks.
DEFAULTS = Path(LAB["defaults"])

# In seconds. On a busy machine a request should wait, and not fail.
PATIENCE = 600

AUTH_URL = f"http://{HOST}:{PORTS['keystone']}/v3"
LOGIN = {
    "auth_type": "password",
    "auth_url": AUTH_URL,
    "username": "admin",
    "password": LAB["password"],
    "project_name": "admin",
    "user_domain_id": "default",
    "project_domain_id": "default",
}
TOKEN_CHECK = {**LOGIN, "www_authenticate_uri": AUTH_URL, "interface": "public", "service_token_roles": "admin"}


def database(name):
    return f"mysql+pymysql://root@localhost/{name}?unix_socket={FOLDER}/mariadb.sock"


def configure(service, sections):
    """Writes the service's configuration file, and makes it this process's command line."""
    parser = configparser.ConfigParser(interpolation=None, default_section="")
    parser.read_dict(
        {
            "DEFAULT": {
                # A message bus in memory, which is why a service's parts share a process.
                "transport_url": "fake:/",
                "auth_strategy": "keystone",
                "rpc_response_timeout": PATIENCE,
                "host": "lab",
                "my_ip": HOST,
                "state_path": FOLDER / service,
                "use_stderr": True,
            },
            "database": {"connection": database(service), "max_overflow": 200, "pool_timeout": PATIENCE},
            "keystone_authtoken": TOKEN_CHECK,
            "oslo_concurrency": {"lock_path": FOLDER / service},
        }
    )
    parser.read_dict(sections)
    file = FOLDER / service / f"{service}.conf"
    file.parent.mkdir()
    with file.open("w") as text:
        parser.write(text)
    sys.argv = [service, "--config-file", str(file)]
    return file


def manage(module, *arguments):
    """Runs a management command. A fork shares what is imported so far, and keeps the command's options from us."""
    child = os.fork()
    if child == 0:
        sys.argv += arguments
        sys.exit(importlib.import_module(module).main())
    if os.waitpid(child, 0)[1] != 0:
        sys.exit(f"{module} failed")


def serve(service, application):
    """Answers one request at a time. Otherwise Octavia would refuse one while another holds the project's lock."""
    simple_server.WSGIServer.request_queue_size = 512
    simple_server.make_server(HOST, PORTS[service], application).serve_forever()


def keep_running():
    """For a service whose parts run in threads of their own."""
    threading.Event().wait()


def do_nothing(*_args, **_kwargs):
    pass
