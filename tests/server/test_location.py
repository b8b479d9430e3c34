"""Whatever is typed after `--db`, no message repeats a password and no stray file is made."""

import pytest

from tavla.rules.errors import TavlaError
from tavla.server.backup import back_up
from tavla.server.database import open_database
from tavla.server.location import read_location
from tests.browser.harness import free_port


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("", "needs a file"),
        (":memory:", "needs a file"),
        ("missing/tavla.db", "no such file"),
        ("host={host} password=hunter2", "must be"),
        (" dbname = hunter2", "must be"),
        ("Server={host};Pwd=hunter2", "must be"),
        ("postgresql:/me:hunter2@{host}/tavla", "must be"),
        ("postgresql:/{host}/hunter2", "must be"),
        ("postgresql:me:hunter2@{host}", "must be"),
        ("postgres//me:hunter2@{host}", "must be"),
        ("me:hunter2@{host}", "must be"),
        ("sqlite:///host={host} password=hunter2", "must be"),
        ("'postgresql://me:hunter2@{host}/tavla'", "must be"),
        ("jdbc:postgresql://{host}/tavla?password=hunter2", "must be"),
        ("mysql://me:hunter2@{host}/tavla", "must be"),
        ("postgresql://me:hunter2/tavla", "must be"),
        ("postgresql://me:a@hunter2@{host}/tavla", "%40"),
        ("postgresql://me:a@hunter2/b@{host}/tavla", "%40"),
        ("postgresql://me:a@hunter2?b@{host}/tavla", "%40"),
        ("postgresql://{host}/tavla?password=a@hunter2", "%40"),
        ("postgresql://{host}/tavla&password=hunter2", "before settings"),
        ("postgresql://{host}/tavla?sslmode=require?password=hunter2", "before settings"),
        ("postgresql://{host}/tavla?password=a&hunter2=b", "%26"),
        ("postgresql://me:hunter2%00@{host}/tavla", "control character"),
        ("postgresql://me:hunter2@/tavla?host=127.0.0.1&port=hunter2", "ports"),
        ("postgresql://me:hunter2%20%40@{host}/tavla", "refused"),
        ("postgresql://me@{host}/tavla?password=hunter2&options=-c%20work_mem%3D8MB", "refused"),
    ],
)
def test_a_refusal_names_the_cause_and_not_the_password(location, cause, tmp_path, monkeypatch):
    open_database(str(tmp_path / "source.db")).dispose()
    monkeypatch.chdir(tmp_path)
    location = location.format(host=f"127.0.0.1:{free_port()}")
    with pytest.raises(TavlaError, match=cause) as serving:
        open_database(location)
    with pytest.raises(TavlaError) as reading:
        back_up(location, "copy.db")
    with pytest.raises((TavlaError, OSError)) as writing:
        back_up("source.db", location)
    assert "hunter2" not in f"{serving.value} {reading.value} {writing.value}"
    assert [path.name for path in tmp_path.iterdir()] == ["source.db"]


@pytest.mark.parametrize(
    "path", ["ş ?#.db", "data/host=a/t.db", r"C:\Users\a@b\t.db", "postgres.db", "at 12:30.db"]
)
def test_an_odd_path_is_still_a_path(path):
    assert read_location(path).database == path


@pytest.mark.parametrize(
    ("credentials", "user", "password"),
    [("me:a%20b%40c", "me", "a b@c"), ("me:a/b+c==", "me", "a/b+c=="), ("me@org:a", "me@org", "a")],
)
def test_an_address_with_one_meaning_is_read(credentials, user, password):
    url = read_location(f"postgres://{credentials}@db.test:6432/tavla")
    assert (url.username, url.password, url.host) == (user, password, "db.test")
