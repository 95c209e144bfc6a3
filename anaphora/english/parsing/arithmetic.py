"""Quicker matrix products for spaCy's model, which spends half its time on them."""

from typing import Any

from spacy.language import Language
from thinc.api import NumpyOps

from anaphora.support.threads import one_blas_thread


class _OneThreadOfNumpy(NumpyOps):  # type: ignore[misc]  # which is compiled, with no types
    """NumPy's library is three times as fast as thinc's own."""

    def __init__(self) -> None:
        super().__init__(use_blis=False)

    def gemm(self, *operands: Any, **options: Any) -> Any:
        with one_blas_thread():
            return super().gemm(*operands, **options)


def quickened(pipeline: Language) -> Language:
    """The same pipeline. Any other in the process keeps its own arithmetic."""
    operations = _OneThreadOfNumpy()
    for _, component in pipeline.pipeline:
        for layer in component.model.walk():  # type: ignore[attr-defined]  # all are trained
            layer.ops = operations
    return pipeline
