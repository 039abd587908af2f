import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tacbench.errors import TacbenchError, Unavailable
from tacbench.support import downloads, files
from tacbench.support.downloads import Entry, inventory, obtain
from tests.data_readers.writing import contents, saved, zipped

TEXT = b"Some pairs.\n" * 100
ARCHIVE = zipped({"top/a.txt": TEXT, "top/b.txt": b"B", "../../outside.txt": b"C"})


def sha256(data):
    return hashlib.sha256(data).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if (body := self.server.pages.get(self.path)) is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", len(body) + self.server.withheld)
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A loopback server, with a catalogue that names nothing else."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.asked, server.withheld = {"/sub/a.txt": TEXT, "/all.zip": ARCHIVE}, [], 0
        url = f"http://127.0.0.1:{server.server_port}/"
        catalogue = {
            "loose": Entry("", url, files={"sub/a.txt": sha256(TEXT)}),
            "packed": Entry(
                "", url + "all.zip", sha256(ARCHIVE), {"a.txt": sha256(TEXT), "b.txt": sha256(b"B")}
            ),
            "unsigned": Entry("", url + "all.zip", files={"a.txt": sha256(TEXT)}),
            "manual": Entry("", url + "form", counts={"*.txt": 2}),
        }
        monkeypatch.setattr(downloads, "catalogue", lambda: catalogue)
        monkeypatch.delenv("TACBENCH_OFFLINE")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("TACBENCH_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("TACBENCH_DATA", str(tmp_path / "data"))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


NAMES = ["loose/sub/a.txt", "packed/a.txt", "unsigned/a.txt"]


@pytest.mark.parametrize("name", NAMES)
def test_a_file_is_downloaded_once_and_the_data_folder_is_never_written(server, tmp_path, name):
    (tmp_path / "data").mkdir(mode=0o555)
    with ThreadPoolExecutor(3) as pool:
        assert {path.read_bytes() for path in pool.map(obtain, [name] * 3)} == {TEXT}
    assert obtain(name) == tmp_path / "cache/data" / name
    assert len(server.asked) == 1
    assert all(file.startswith("cache/data/") and "outside" not in file for file in contents(tmp_path))


def test_the_users_own_copy_comes_first(server, tmp_path):
    own = saved(tmp_path / "data/packed/a.txt", "Mine.")
    assert (obtain("packed/a.txt"), server.asked) == (own, [])
    assert obtain("packed/b.txt").read_bytes() == b"B"


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("fault", ["changed", "cut off", "absent"])
def test_a_broken_download_leaves_nothing_and_can_be_repeated(server, tmp_path, name, fault):
    whole = server.pages
    server.withheld = 9 * (fault == "cut off")
    server.pages = {
        "changed": {"/sub/a.txt": b"Other.", "/all.zip": zipped({"a.txt": "Other.", "b.txt": ""})},
        "cut off": {path: body[:-9] for path, body in whole.items()},
        "absent": {},
    }[fault]
    with pytest.raises(Unavailable, match=r"could not be downloaded .*get it from http.*\$TACBENCH_DATA/"):
        obtain(name)
    assert all(file.endswith(".lock") for file in contents(tmp_path))
    server.pages, server.withheld = whole, 0
    assert obtain(name).read_bytes() == TEXT


@pytest.mark.parametrize("name", [*NAMES, "packed/b.txt"])
def test_a_damaged_file_in_the_cache_is_never_used(server, monkeypatch, name):
    whole = obtain(name).read_bytes()
    obtain(name).write_bytes(b"Damaged.")
    with monkeypatch.context() as offline, pytest.raises(Unavailable, match="is damaged"):
        offline.setenv("TACBENCH_OFFLINE", "1")
        obtain(name)
    assert obtain(name).read_bytes() == whole


def test_nothing_is_asked_for_offline_or_without_a_checksum(server, monkeypatch):
    with pytest.raises(Unavailable, match=r"get it from http://127\.0\.0\.1:\d+/form"):
        obtain("manual")
    monkeypatch.setenv("TACBENCH_OFFLINE", "1")
    with pytest.raises(Unavailable, match="is missing, and TACBENCH_OFFLINE forbids"):
        obtain("loose")
    assert not server.asked


def test_a_download_past_the_size_limit_is_refused(server, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 100)
    with pytest.raises(TacbenchError, match="larger than the limit"):
        obtain("loose")


def test_a_cache_that_cannot_be_written_gives_a_message(server, tmp_path):
    saved(tmp_path / "cache", "A file is in the way.")
    with pytest.raises(Unavailable, match="could not be downloaded"):
        obtain("loose")


def test_the_inventory_tells_each_state(server, tmp_path):
    obtain("packed")
    saved(tmp_path / "data/loose/sub/a.txt", "Edited.")
    saved(tmp_path / "data/manual/a.txt", "")
    states = {holding.name: holding.state for holding in inventory()}
    assert states == {"loose": "differs", "packed": "whole", "unsigned": "missing", "manual": "incomplete"}


@pytest.mark.parametrize("name", downloads.catalogue())
def test_the_catalogues_checksums_are_those_of_the_real_files(real_data, name):
    folder, entry = real_data(name), downloads.catalogue()[name]
    known = {file: checksum for file, checksum in entry.files.items() if checksum}
    assert {file: sha256((folder / file).read_bytes()) for file in known} == known
    assert {pattern: len(list(folder.rglob(pattern))) for pattern in entry.counts} == entry.counts
