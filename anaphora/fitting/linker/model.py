"""The network in torch, where it can learn. A test holds the ONNX graph to this."""

from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional

from anaphora.english.linker import rankings
from anaphora.english.linker.graph import EPSILON
from anaphora.english.linker.parameters import Parameters
from anaphora.english.linker.rankings import ASK, NOUN, OFFER, RANKINGS, REACH, SIZE
from anaphora.fitting.linker.batches import Inputs

SIDES = ("ask", "offer")
_SIDE_WIDTH = 384
_IMPOSSIBLE = -1e4
_FIRST_SCORE_OF_NONE = 6.0  # most words link to nothing, and have a thousand rivals


class Layer(nn.Module):
    def __init__(self, width: int, wide: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads, self.dropout = heads, nn.Dropout(dropout)
        self.project, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, wide), nn.Linear(wide, width)
        self.merged, self.narrowed = nn.LayerNorm(width, EPSILON), nn.LayerNorm(width, EPSILON)

    def forward(self, hidden: Tensor, is_piece: Tensor) -> Tensor:
        parts = self.project(hidden).unflatten(-1, (3, self.heads, -1)).unbind(2)
        query, key, value = (part.transpose(1, 2) for part in parts)
        mixed = functional.scaled_dot_product_attention(query, key, value, is_piece[:, None, None])
        hidden = self.merged(hidden + self.dropout(self.merge(mixed.transpose(1, 2).flatten(2))))
        wide = functional.gelu(self.widen(hidden))
        result: Tensor = self.narrowed(hidden + self.dropout(self.narrow(wide)))
        return result


class Side(nn.Module):
    def __init__(self, width: int, outputs: int) -> None:
        super().__init__()
        self.inner, self.norm = nn.Linear(width, _SIDE_WIDTH), nn.LayerNorm(_SIDE_WIDTH, EPSILON)
        self.out = nn.Linear(_SIDE_WIDTH, len(RANKINGS) * outputs)

    def forward(self, states: Tensor) -> Tensor:
        result: Tensor = self.out(self.norm(functional.gelu(self.inner(states))))
        return result.view(*states.shape[:-1], len(RANKINGS), -1)


class Model(nn.Module):
    buckets: Tensor

    def __init__(self, parameters: Parameters, dropout: float = 0.0) -> None:
        """A bare encoder is given a random ask and offer."""
        super().__init__()
        self.about = replace(parameters, tensors={}, peaks={})
        tensors = {name: torch.tensor(tensor) for name, tensor in parameters.tensors.items()}
        wide, width = tensors["layers.0.widen.weight"].shape
        self.pieces, self.positions, self.marks = (
            nn.Embedding.from_pretrained(tensors[f"{name}.weight"], freeze=False)  # type: ignore[no-untyped-call]
            for name in ("pieces", "positions", "marks")
        )
        self.embedded, self.dropout = nn.LayerNorm(width, EPSILON), nn.Dropout(dropout)
        with torch.device("meta"):
            heads = parameters.attention_heads
            layers = [Layer(width, wide, heads, dropout) for _ in range(parameters.layers)]
        self.layers = nn.ModuleList(layers)
        self.ask, self.offer = Side(width, ASK), Side(width, OFFER)
        self.ask.out.bias.data[ASK - 1 :: ASK] = _FIRST_SCORE_OF_NONE
        self.load_state_dict(self.state_dict() | tensors, assign=True)
        buckets = functional.one_hot(torch.from_numpy(rankings.BUCKET), rankings.BUCKETS)
        self.register_buffer("buckets", buckets.T.float(), persistent=False)

    def numbers(self) -> Parameters:
        tensors = {name: tensor.cpu().numpy().copy() for name, tensor in self.state_dict().items()}
        return replace(self.about, tensors=tensors)

    def states(self, pieces: Tensor, marks: Tensor) -> Tensor:
        """The encoder's last layer, by window and piece."""
        # A product, since the gradient of a table of two rows is slow to gather on a GPU.
        plain, marked = self.marks.weight
        hidden = self.pieces(pieces.clamp(min=0)) + plain + marks[..., None] * (marked - plain)
        states: Tensor = self.dropout(
            self.embedded(hidden + self.positions.weight[: pieces.shape[1]])
        )
        is_piece = pieces >= 0
        for layer in self.layers:
            states = layer(states, is_piece)
        return states

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """Asks and offers, by passage, word and ranking."""
        device = inputs.pieces.device.type
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            states = self.states(inputs.pieces, inputs.marks).flatten(0, 1)
            states = functional.embedding(inputs.firsts, states)
            return self.ask(self.dropout(states)), self.offer(self.dropout(states))

    def chances(
        self, ranking: int, rows: Tensor, asks: Tensor, offers: Tensor, inputs: Inputs
    ) -> Tensor:
        """By passage and row: the probability of none, and then of each word."""
        ask = asks[:, :, ranking].gather(1, rows[..., None].expand(-1, -1, ASK)).float()
        offer = offers[:, :, ranking].float()
        words = offer.shape[1]
        distance = rows[..., None] - torch.arange(words, device=rows.device)
        by_distance = ask[..., SIZE:-1] @ self.buckets[:, REACH - words : REACH + words]
        is_allowed = inputs.is_word & ~inputs.is_pronoun if ranking == NOUN else inputs.is_word
        worth = offer[..., SIZE].masked_fill(~is_allowed, _IMPOSSIBLE)
        scores = (ask[..., :SIZE] / SIZE**0.5) @ offer[..., :SIZE].mT + worth[:, None]
        scores = scores + by_distance.gather(2, distance + words)
        is_out = (distance < rankings.nearest(ranking)) | (distance == 0)
        return torch.cat([ask[..., -1:], scores.masked_fill(is_out, _IMPOSSIBLE)], 2).softmax(2)
