import gzip
import io
import subprocess
import sys
import tarfile

import pytest

from data_readers.files import archives, folders
from data_readers.files.archives import FileTree
from tests.data_readers.writing import contents, corpus, refused, saved, tarred, written, zipped

PAIR = '<c><pair id="1"><t>{}</t><h>So.</h></pair></c>'
LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
MEGABYTE = gzip.compress(bytes(2**20))  # gzip members can be joined, so a bomb costs nothing to make


def tar_of_zeros(*megabytes, kind=tarfile.REGTYPE):
    parts = []
    for number, size in enumerate(megabytes):
        header = tarfile.TarInfo(str(number))
        header.size, header.type = size * 2**20, kind
        parts += [gzip.compress(header.tobuf()), MEGABYTE * size]
    return b"".join(parts) + MEGABYTE


def nested(depth):
    return tarred({"inner.tgz": nested(depth - 1)} if depth > 1 else {"a.txt": "Deep."})


HOSTILE = {
    "laughs.xml": (lambda: f"<!DOCTYPE c [{LAUGHS}]>" + PAIR.format("&e12;"), "entities expand too far"),
    "wide.xml": (
        lambda: f'<!DOCTYPE c [<!ENTITY e "{"a" * 10**5}">]>' + PAIR.format("&e;" * 10**5),
        "entities expand too far",
    ),
    "deep.xml": (lambda: "<a>" * 10**5, "nest deeper than the limit of 256"),
    "long.xml": (lambda: PAIR.format("a" * 11 * 10**6), "longer than the limit of 10 MB"),
    "deep.jsonl": (lambda: '{"text": ' + "[" * 10**6, "JSON nests too deeply"),
    "bomb.csv.gz": (lambda: MEGABYTE * 4000, "limit of 256 MB"),
    "member.tgz": (lambda: tar_of_zeros(4000), "limit of 256 MB"),
    # On Python 3.13 this one meets the limit on all the archives first.
    "header.tgz": (
        lambda: tar_of_zeros(4000, kind=tarfile.XHDTYPE),
        "limit of 256 MB|hold more than 1024 MB",
    ),
    "members.tgz": (lambda: tar_of_zeros(*[200] * 20), "hold more than 1024 MB"),
    "nested.tgz": (lambda: nested(5), "nest deeper than the limit of 4"),
}
READ_EACH = """
import pathlib, resource, sys
from data_readers.files import archives
from data_readers.formats import pairs as pair_files
from tacbench.errors import TacbenchError
resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9, 2 * 10**9))
for file in map(pathlib.Path, sys.argv[1:]):
    try:
        pair_files.parse_pairs(archives.FileTree(file).text(file), file)
    except TacbenchError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_input_past_a_limit_is_refused_within_2_gb(tmp_path):
    files = [saved(tmp_path / name, make()) for name, (make, _) in HOSTILE.items()]
    done = subprocess.run([sys.executable, "-c", READ_EACH, *files], capture_output=True, text=True)
    assert not done.stderr
    for line, (name, (_, message)) in zip(done.stdout.splitlines(), HOSTILE.items(), strict=True):
        assert name in line and any(expected in line for expected in message.split("|"))


def test_external_entities_and_dtds_are_not_read(tmp_path):
    secret, dtd = saved(tmp_path / "secret", "Secret."), saved(tmp_path / "a.dtd", '<!ENTITY e "Secret.">')
    for doctype in (f'[<!ENTITY e SYSTEM "{secret.as_uri()}">]', f'SYSTEM "{dtd.as_uri()}"'):
        with refused("external entities are never read"):
            corpus(
                "rte_pairs", test=saved(tmp_path / "p.xml", f"<!DOCTYPE c {doctype}>" + PAIR.format("A &e;"))
            )


@pytest.mark.parametrize(("name", "pack"), [("a.tgz", tarred), ("a.zip", zipped)])
def test_members_stay_inside_their_archive(tmp_path, name, pack):
    archive = saved(tmp_path / "in" / name, pack({"../up.txt": "A", f"{tmp_path}/root.txt": "B"}))
    tree = FileTree(archive.parent)
    assert sorted(map(tree.text, tree.files)) == ["A", "B"]
    assert all(archive in file.parents and ".." not in file.parts for file in tree.files)
    assert list(contents(tmp_path)) == [f"in/{name}"]


def test_a_link_in_an_archive_is_not_followed(tmp_path):
    link, stream = tarfile.TarInfo("link"), io.BytesIO()
    link.type, link.linkname = tarfile.SYMTYPE, str(saved(tmp_path / "secret", "Secret."))
    with tarfile.open(fileobj=stream, mode="w") as archive:
        archive.addfile(link)
    assert FileTree(saved(tmp_path / "a.tar", stream.getvalue())).files == []


FILES = {f"{n}.txt": f"Text {n}. " * 50 for n in range(9)}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.tgz", tarred(FILES)[:-5]),
        ("a.tgz", tarred(FILES)[:150]),
        ("a.tar", tarred(FILES, "w")[:2048]),
        ("a.tar", tarred(FILES, "w")[:2100]),
        ("a.zip", zipped(FILES)[:-30]),
        ("a.tgz", b"<html>Not found</html>"),
    ],
    ids=range(6),
)
def test_a_cut_off_archive_is_never_read_as_a_smaller_one(tmp_path, name, data):
    with refused(f"{name}: is cut off or damaged"):
        FileTree(saved(tmp_path / name, data))


def test_archives_nest_up_to_the_limit_and_may_have_been_decompressed(tmp_path):
    tree = FileTree(saved(tmp_path / "a.tgz", gzip.decompress(nested(archives.MAX_NESTING))))
    assert list(map(tree.text, tree.files)) == ["Deep."]


def test_a_link_to_a_folder_above_ends(tmp_path):
    (written(tmp_path / "a", {"b.txt": ""}) / "loop").symlink_to(tmp_path)
    assert FileTree(tmp_path).files == [tmp_path / "a/b.txt"]


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "MAX_FILES", 5)
    monkeypatch.setattr(archives, "MAX_FILES", 5)
    for root in (written(tmp_path / "a", FILES), saved(tmp_path / "a.zip", zipped(FILES))):
        with refused("5 files"):
            FileTree(root)
