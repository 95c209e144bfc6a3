"""The whole recipe: teachers learn from gold, label plain text, and smaller networks copy them."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch

from anaphora.english.linker.graph import to_onnx
from anaphora.english.linker.large import adapted, adapter_file
from anaphora.english.linker.parameters import Parameters
from anaphora.english.linker.pieces import Layout
from anaphora.fitting.linker import adapting, teaching
from anaphora.fitting.linker.batches import Source
from anaphora.fitting.linker.model import Model
from anaphora.fitting.linker.passages import passages
from anaphora.fitting.linker.peaks import peaks
from anaphora.fitting.linker.training import Report, Schedule, save, train

WIDE = Layout(512, 128, 32)
NARROW = Layout(256, 32, 8), Layout(320, 48, 8), Layout(384, 64, 16)


@dataclass(frozen=True)
class Recipe:
    teachers: int = 2
    teacher: Schedule = Schedule(1800, 5120, 2e-5, 4e-4, (WIDE, Layout(512, 64, 16)), dropout=0.1)  # noqa: RUF009
    student: Schedule = Schedule(4800, 49_152, 3e-4, 3e-4, NARROW)  # noqa: RUF009
    adapters: Schedule = Schedule(3300, 24_576, 6e-4, 6e-4, NARROW[1:])  # noqa: RUF009
    adapter_rank: int = 48
    large_shape: tuple[int, int] = 12, 10
    """The attention heads of the encoder that is adapted, and how many layers of it are kept."""
    gold_share: float = 0.05
    """Of the words that the student and the adapters learn from."""
    start_share: float = 0.25
    """A student that began as a linker is averaged with that linker, which gets this weight."""
    layout: Layout = NARROW[1]
    """How the finished networks read."""


class Texts(NamedTuple):
    """Unlabelled texts, and their share of the teachers' labels that are learnt from."""

    texts: Sequence[str]
    share: float


class Run:
    """Each stage keeps its progress under `work`, for the next run with the same inputs."""

    def __init__(
        self,
        recipe: Recipe,
        teacher: Parameters,
        gold: Sequence[Source],
        unlabelled: Sequence[Texts],
        work: Path,
        report: Report,
    ) -> None:
        self._recipe, self._teacher, self._gold, self._report = recipe, teacher, gold, report
        self._unlabelled = unlabelled
        self._folder = work / _digest(teacher, recipe, *gold, *unlabelled)
        self._folder.mkdir(parents=True, exist_ok=True)
        self._sample = [document.words for source in gold for document in source.documents]

    def student(self, start: Parameters) -> bytes:
        """An ONNX file. All of `start`, a small encoder or an earlier linker, is trained."""
        model = Model(start)
        self._train(f"student {_digest(start)}", model, self._recipe.student, with_labels=True)
        if "ask.out.weight" in start.tensors:
            for name, tensor in model.state_dict().items():
                tensor.lerp_(tensor.new_tensor(start.tensors[name]), self._recipe.start_share)
        return network_file(model, self._sample, self._recipe.layout)

    def adapters(self, encoder: Parameters) -> bytes:
        """An adapter file for `encoder`."""
        model, layout = Model(encoder), self._recipe.layout
        adapting.add_adapters(model, self._recipe.adapter_rank)
        self._train(f"adapters {_digest(encoder)}", model, self._recipe.adapters, with_labels=True)
        learnt = adapting.learnt(model)
        return adapter_file(
            encoder, learnt, peaks(adapted(encoder, learnt), self._sample, layout), layout
        )

    def _train(self, name: str, model: Model, schedule: Schedule, with_labels: bool) -> Model:
        stage, finished = name.split()[0], self._folder / f"{name}.pt"
        if finished.exists():
            model.load_state_dict(torch.load(finished, "cpu"))
            return model
        sources = self._with_labels() if with_labels else self._gold
        checkpoint = finished.with_suffix(".checkpoint")
        train(model, sources, schedule, checkpoint, lambda news: self._report(f"{stage}: {news}"))
        save(model.state_dict(), finished)
        checkpoint.unlink(missing_ok=True)
        return model

    def _with_labels(self) -> list[Source]:
        sources, teachers = _sharing(self._gold, self._recipe.gold_share), list[Model]()
        labelled = []
        for number, (texts, share) in enumerate(self._unlabelled):
            random = Random(number)
            some = [passage for text in texts for passage in passages(text, random)]
            if not (path := self._folder / f"labels {number}.pt").exists():
                teachers = teachers or list(
                    map(self._trained_teacher, range(self._recipe.teachers))
                )
                self._report(f"labels: {sum(map(len, some)):,} words")
                save(teaching.label(teachers, some, self._recipe.teacher.layouts[0]), path)
            labelled.append(Source(teaching.examples(some, torch.load(path)), share))
        return sources + _sharing(labelled, 1 - self._recipe.gold_share)

    def _trained_teacher(self, number: int) -> Model:
        schedule = replace(self._recipe.teacher, seed=number)
        model = Model(self._teacher, schedule.dropout)
        return self._train(f"teacher {number}", model, schedule, with_labels=False)


def network_file(model: Model, sample: Sequence[list[str]], layout: Layout) -> bytes:
    parameters = model.numbers()
    return to_onnx(replace(parameters, peaks=peaks(parameters, sample, layout)), layout)


def _sharing(sources: Sequence[Source], share: float) -> list[Source]:
    total = sum(source.share for source in sources)
    return [replace(source, share=share * source.share / total) for source in sources]


def _digest(parameters: Parameters, *others: object) -> str:
    digest = hashlib.sha256()
    for tensor in parameters.tensors.values():
        digest.update(tensor.tobytes())
    for other in others:
        digest.update(ascii(other).encode())
    return digest.hexdigest()[:12]
