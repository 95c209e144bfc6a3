"""A random encoder small enough to train in a second, and gold to train it on."""

import json

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

TALES = [
    "The [king|1] met a [girl|2]. [He|1] gave [her|2] [his|1] ring. It rained.",
    "A [girl|1] saw the [king|2], and [she|1] told [him|2] that [her|1] dog was ill.",
    "The [dog|1] found a [ring|2]. [He|1] ate [it|2].",
]
WIDTH, LAYERS, HEADS = 32, 2, 4


def save_encoder(folder, seed=0):
    """As the model hub stores a BERT."""
    from safetensors.numpy import save_file

    split = pre_tokenizers.BertPreTokenizer()
    words = sorted({word for word, _ in split.pre_tokenize_str(" ".join(TALES).lower())})
    vocabulary = {word: n for n, word in enumerate(["[UNK]", "[CLS]", "[SEP]", *words])}
    tokenizer = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.BertNormalizer(), split
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    folder.mkdir()
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "config.json").write_text(json.dumps({"num_attention_heads": HEADS}))

    random = np.random.default_rng(seed)
    tables = {"word": len(vocabulary), "position": 512, "token_type": 2}
    tensors = {
        f"embeddings.{name}_embeddings.weight": random.normal(size=(rows, WIDTH))
        for name, rows in tables.items()
    }
    norms = ["embeddings"]
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        norms += [f"{layer}.attention.output", f"{layer}.output"]
        for part in (
            *(f"attention.self.{part}" for part in ("query", "key", "value")),
            *(f"{part}.dense" for part in ("attention.output", "intermediate", "output")),
        ):
            tensors[f"{layer}.{part}.weight"] = random.normal(0, 0.15, (WIDTH, WIDTH))
            tensors[f"{layer}.{part}.bias"] = random.normal(0, 0.1, WIDTH)
    for norm in norms:
        tensors[f"{norm}.LayerNorm.weight"] = random.normal(1, 0.1, WIDTH)
        tensors[f"{norm}.LayerNorm.bias"] = random.normal(0, 0.1, WIDTH)
    save_file({n: t.astype(np.float32) for n, t in tensors.items()}, folder / "model.safetensors")
    return folder


def best_link(linker, text, word):
    """The word that the last `word` of `text` most likely links to, or None."""
    reading = linker.read()
    reading.extend(text)
    links, _ = reading.links([text.rindex(word)])
    if not len(links.rows) or links.none[0] > links.chances.max():
        return None
    return text[links.starts[links.chances.argmax()] :].split()[0].strip(".,")
