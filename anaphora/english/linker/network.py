"""The network in onnxruntime, and the threads that it runs on."""

import json
import os
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np

from anaphora.english.linker.pieces import Cutter, Layout, Vocabulary, Window
from anaphora.english.linker.rankings import ASK, OFFER, RANKINGS
from anaphora.english.linker.reading import Encoded, Reading
from anaphora.errors import InputError, SetupError

FORMAT = 1
SHIPPED = Path(__file__).with_name("weights") / "linker.onnx"


class Linker:
    def __init__(self, model: Path | bytes) -> None:
        try:
            import onnxruntime  # type: ignore[import-untyped]
        except ImportError as error:
            advice = "run `pip install 'anaphora[text]'`"
            raise SetupError(f"the linker needs onnxruntime; {advice}") from error
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Windows run side by side, each on one thread, so no sum depends on the number of threads.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it keeps a plan for every length of window
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        properties = self._session.get_modelmeta().custom_metadata_map
        about = json.loads(properties["anaphora"])
        if about["format"] != FORMAT:
            raise InputError(f"{model!s:.200}: made by a later anaphora; upgrade to read it")
        self._layout = Layout(*about["layout"])
        self._vocabulary = Vocabulary(properties["tokenizer"])

    def read(self) -> Reading:
        """Begin a text. With a core to spare, it is encoded while the caller works."""
        threads = cores()
        pool = _pool(os.getpid(), threads) if threads > 1 else None
        return Reading(Cutter(self._vocabulary, self._layout), self._encode, pool)

    def _encode(self, window: Window) -> Encoded:
        inputs = {"pieces": [window.pieces], "marks": [window.marks], "firsts": window.firsts}
        asks, offers = self._session.run(
            None, {k: np.array(v, np.int64) for k, v in inputs.items()}
        )
        return Encoded(
            asks.reshape(-1, len(RANKINGS), ASK), offers.reshape(-1, len(RANKINGS), OFFER)
        )


@cache
def load_linker(path: Path | None = None) -> Linker:
    """The network in the ONNX file at `path`, or the shipped one. Each is loaded once."""
    path = path or SHIPPED
    if not path.is_file():
        raise InputError(f"{path}: no such network file")
    try:
        return Linker(path)
    except (InputError, SetupError):
        raise
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise InputError(f"{path}: not a network that `anaphora fit` wrote, or cut off") from error


def cores() -> int:
    """Those that this process may run on, or fewer if `OMP_NUM_THREADS` says so."""
    given = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    limit = os.environ.get("OMP_NUM_THREADS", "").partition(",")[0].strip()
    return min(given or 1, int(limit)) if limit.isdecimal() and int(limit) else given or 1


@cache
def _pool(process: int, threads: int) -> Executor:
    """One for each `process`, since a forked child has none of its parent's threads."""
    return ThreadPoolExecutor(threads, "linker")
