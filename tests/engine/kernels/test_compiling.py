from tavla.engine.kernels.compiling import cache_directory

find = cache_directory.__wrapped__


def test_the_cache_moves_when_any_source_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    (tmp_path / "module.py").write_text("A = 1")
    before = find(tmp_path)
    (tmp_path / "module.py").write_text("A = 2")
    assert find(tmp_path) != before


def test_a_cache_that_cannot_be_written_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file" / "below"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert find(tmp_path).parent == tmp_path / "tavla"
