"""Have a small language model write the stories and sentences that the linker's teacher labels.

Usage: python tools/write_unlabelled_texts.py MODEL_FOLDER OPENINGS.jsonl OUT.jsonl PIECES

Each line of both files is a text as a JSON string. Every opening is continued until it has PIECES
word pieces, and a short one ends with its first line. It needs a GPU of 80 GB.
"""

import json
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AutoModelForCausalLM, AutoTokenizer

TEMPERATURE, CHOICES = 0.9, 64
LONGEST_OPENING = 48
PIECES_A_BATCH, MOST_TEXTS = 1_000_000, 16_384


def rotated(heads, cos, sin):
    low, high = heads.chunk(2, -1)
    return heads * cos + torch.cat([-high, low], -1) * sin


@torch.no_grad()
def continued(model, openings, length, banned):
    """`generate` copies its whole cache at each step, which makes it several times slower."""
    config, body, size = model.config, model.model, len(openings)
    pieces = torch.tensor([o + [-1] * (length - len(o)) for o in openings], device=model.device)
    shape = len(body.layers), 2, size, config.num_key_value_heads, length, config.head_dim
    cache = torch.empty(shape, dtype=model.dtype, device=model.device)
    cos, sin = body.rotary_emb(cache, torch.arange(length, device=model.device)[None])
    for at in range(length - 1):
        hidden = body.embed_tokens(pieces[:, at])
        for layer, (keys, values) in zip(body.layers, cache, strict=True):
            attention, normed = layer.self_attn, layer.input_layernorm(hidden)
            query, key, value = (
                project(normed).view(size, config.num_key_value_heads, -1, config.head_dim)
                for project in (attention.q_proj, attention.k_proj, attention.v_proj)
            )
            keys[:, :, at : at + 1] = rotated(key, cos[0, at], sin[0, at])
            values[:, :, at : at + 1] = value
            query = rotated(query, cos[0, at], sin[0, at])
            mixed = scaled_dot_product_attention(
                query, keys[:, :, : at + 1], values[:, :, : at + 1]
            )
            hidden = hidden + attention.o_proj(mixed.reshape(size, -1))
            hidden = hidden + layer.mlp(layer.post_attention_layernorm(hidden))
        scores, choices = model.lm_head(body.norm(hidden)).index_fill_(1, banned, -99).topk(CHOICES)
        chances = (scores.float() / TEMPERATURE).softmax(1)
        chosen = choices.gather(
            1, (chances / torch.empty_like(chances).exponential_()).argmax(1, True)
        )
        pieces[:, at + 1] = torch.where(pieces[:, at + 1] < 0, chosen[:, 0], pieces[:, at + 1])
    return pieces.tolist()


def written(model, tokenizer, openings: list[str], length: int) -> Iterator[str]:
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for each length
    banned = torch.tensor(tokenizer.all_special_ids, device=model.device)
    size = min(MOST_TEXTS, PIECES_A_BATCH // length)
    for start in range(0, len(openings), size):
        some = [
            ids[:LONGEST_OPENING] for ids in tokenizer(openings[start : start + size]).input_ids
        ]
        for text in tokenizer.batch_decode(continued(model, some, length, banned)):
            if len(zlib.compress(text.encode())) > 0.36 * len(text):  # or it is stuck in a loop
                yield text if length > LONGEST_OPENING else text.partition("\n")[0]


def main(folder: str, openings: str, out: str, length: str) -> None:
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.bfloat16).cuda()
    texts = list(map(json.loads, Path(openings).read_text("utf-8").splitlines()))
    with Path(out).open("w", encoding="utf-8") as file:
        for text in written(model, AutoTokenizer.from_pretrained(folder), texts, int(length)):
            print(json.dumps(text), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
