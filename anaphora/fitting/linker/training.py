"""The loss, and a loop that lowers it and can be stopped and taken up again."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor
from torch.utils._pytree import tree_map
from torch.utils.data import DataLoader, Dataset

from anaphora.english.linker.network import cores
from anaphora.english.linker.pieces import Layout, Vocabulary
from anaphora.english.linker.rankings import SPEAKER
from anaphora.fitting.linker.batches import Batch, Batches, Source
from anaphora.fitting.linker.model import SIDES, Model
from anaphora.support.files import replacing

Tensors = TypeVar("Tensors")
Report = Callable[[str], None]

_WARM_UP = 0.06
_SHARE_OF_EXACT_WORD = 0.3
_SECONDS_BETWEEN_SAVES = 300
_REPORTS = 20


@dataclass(frozen=True)
class Schedule:
    steps: int
    words: int
    """In each step."""
    rate: float
    side_rate: float
    """The rate of the ask and the offer, which start from nothing."""
    layouts: Sequence[Layout]
    dropout: float = 0.0
    seed: int = 0
    seconds: float = math.inf
    """If this time will run out before the steps do, the rate falls faster so as to end with it."""


def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def loaded(batches: Dataset[Tensors]) -> Iterable[Tensors]:
    """On the device. A GPU needs several processes to keep it supplied."""
    workers = min(6, cores() - 1) if device().type == "cuda" else 0
    for batch in DataLoader(batches, None, num_workers=workers, pin_memory=workers > 0):
        yield tree_map(lambda tensor: tensor.to(device(), non_blocking=True), batch)


def loss(model: Model, batch: Batch) -> Tensor:
    """Minus the log of the probability of the right entity, and in part of the teacher's word."""
    asks, offers = model(batch.inputs)
    slots = torch.nn.functional.pad(batch.entities + 1, (1, 0))[:, None]
    exactness = ~batch.is_gold[:, None, None] * _SHARE_OF_EXACT_WORD
    losses = []
    for ranking, (rows, weights, targets, wanted, quotation_ends) in enumerate(batch.questions):
        chances = model.chances(ranking, rows, asks, offers, batch.inputs)
        of_word = chances.gather(2, targets + 1)
        if ranking == SPEAKER:
            words = torch.arange(-1, batch.entities.shape[1], device=rows.device)
            chances = chances * ((words <= rows[..., None]) | (words > quotation_ends[..., None]))
        entities = slots.expand_as(chances)
        by_entity = torch.zeros_like(chances).scatter_add(2, entities, chances)
        of_entity = by_entity.gather(2, entities.gather(2, targets + 1))
        logs = torch.lerp((of_entity + 1e-12).log(), (of_word + 1e-12).log(), exactness)
        losses.append(-((logs * wanted).sum(2) * weights).sum())
    return torch.stack(losses).sum() / sum(some.weights.sum() for some in batch.questions).clamp(1)  # type: ignore[union-attr]


@contextmanager
def _flushing_denormals() -> Iterator[None]:
    """A CPU trains several times slower without this, but it changes all of a thread's sums."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_flushing_denormals()
def train(
    model: Model,
    sources: Sequence[Source],
    schedule: Schedule,
    checkpoint: Path | None,
    report: Report,
) -> None:
    """Change the parameters of `model` that are not frozen, going on from any `checkpoint`."""
    model.to(device()).train()
    _quicken(model)
    free = {name: tensor for name, tensor in model.named_parameters() if tensor.requires_grad}
    groups = [[t for name, t in free.items() if name.startswith(SIDES) == side] for side in (0, 1)]
    optimiser = torch.optim.AdamW([{"params": g} for g in groups], betas=(0.9, 0.98), fused=True)
    done = 0
    if checkpoint and checkpoint.exists():
        done, numbers, moments = torch.load(checkpoint, device())
        model.load_state_dict(numbers, strict=False)
        optimiser.load_state_dict(moments)
    vocabulary = Vocabulary(model.about.tokenizer)
    batches = loaded(
        Batches(
            sources, vocabulary, schedule.layouts, schedule.words, seed=f"{schedule.seed} {done}"
        )
    )
    began = saved = time.monotonic()
    recent = []
    for step, batch in zip(range(done + 1, schedule.steps + 1), batches, strict=False):
        began = time.monotonic() if step <= done + 3 else began  # the first steps compile
        progress = max((step - 0.5) / schedule.steps, (time.monotonic() - began) / schedule.seconds)
        if progress >= 1:
            break
        for group, rate in zip(
            optimiser.param_groups, (schedule.rate, schedule.side_rate), strict=True
        ):
            group["lr"] = rate * min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
        value = loss(model, batch)
        value.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(free.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        recent.append(value.detach())
        if step % max(1, schedule.steps // _REPORTS) == 0:
            report(f"step {step:,} of {schedule.steps:,}, loss {torch.stack(recent).mean():.3f}")
            recent.clear()
        if checkpoint and time.monotonic() - saved > _SECONDS_BETWEEN_SAVES:
            save(
                (step, {name: t.detach() for name, t in free.items()}, optimiser.state_dict()),
                checkpoint,
            )
            saved = time.monotonic()
    model.eval()


def save(state: object, path: Path) -> None:
    """Write it whole or not at all."""
    with replacing(path) as file:
        torch.save(state, file.buffer)


def _quicken(model: Model) -> None:
    if device().type == "cuda":
        torch.set_float32_matmul_precision("high")
        torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for each shape
        for layer in model.layers:
            layer.compile(dynamic=True)
