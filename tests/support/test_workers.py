import os
import pickle
import shutil
import signal
from functools import partial

import pytest

from anaphora.errors import InputError
from anaphora.support.portable import PortableFile
from anaphora.support.workers import Workers


def test_a_local_worker_has_one_thread(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    assert list(Workers(2).map(os.getenv, ["OMP_NUM_THREADS"] * 3)) == ["1"] * 3


def test_a_file_travels_with_its_companions(file_with, tmp_path):
    weights, network = file_with("cues", "w.tsv"), file_with(b"\0\xff", "w.onnx")
    file = PortableFile.of(weights, ["w.onnx"])
    assert (file.path, file.names) == (weights, [str(weights), str(network)])
    network.write_bytes(b"another network")
    assert PortableFile.of(weights, ["w.onnx"]) != file
    changed = pickle.loads(pickle.dumps(file)).path
    shutil.rmtree(tmp_path)
    assert changed == pickle.loads(pickle.dumps(file)).path
    assert (changed.read_text(), changed.with_name("w.onnx").read_bytes()) == ("cues", b"\0\xff")


def test_a_companion_lies_in_the_same_folder(file_with):
    with pytest.raises(InputError, match="in the same folder"):
        PortableFile.of(file_with("cues"), ["../w.onnx"])


def test_a_local_worker_never_sees_ctrl_c():
    (blocked,) = Workers(2).map(partial(signal.pthread_sigmask, signal.SIG_BLOCK), [()])
    assert signal.SIGINT in blocked
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, ())
