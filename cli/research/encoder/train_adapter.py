# /// script
# requires-python = ">=3.11,<3.14"
# dependencies = [
#   "safetensors==0.8.0",
#   "torch==2.13.0",
#   "transformers==5.27.1",
# ]
# ///
"""Trains the English verifier's low-rank adapter, or scores rows with it. See docs/verifier.md."""

import argparse
import json
import random
import sys
import time
from pathlib import Path
from typing import Any, TypedDict

import torch
import transformers
from safetensors.torch import load_file, save_file

MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
ADAPTED = [
    f"deberta.encoder.layer.{layer}.{matrix}"
    for layer in range(6, 12)
    for matrix in (
        "attention.self.query_proj",
        "attention.self.value_proj",
        "intermediate.dense",
        "output.dense",
    )
] + ["classifier"]
# The model's classes that a label allows: entailment, neutral, contradiction.
ALLOWED = {
    "supported": [True, False, False],
    "neutral": [False, True, False],
    "contradicted": [False, False, True],
    "unsupported": [False, True, True],
}

SEED = 0
RANK = 8
SCALE = 2.0
LEARNING_RATE = 4e-4
WARMUP_STEPS = 20
DECAY_SHARE = 0.5
BATCH_SIZE = 4
# A step sums several batches, so that it sees short pairs and long public rows together.
BATCHES_IN_STEP = 3
MOST_TOKENS = 320
STEPS_BETWEEN_SAVES = 20


class Row(TypedDict):
    text: str
    claim: str
    label: str


def keep_used_distances(attention: Any, given: tuple[torch.Tensor, ...], named: dict[str, Any]) -> Any:
    """The model would project all 512 distances for each batch, however short its rows."""
    middle = len(named["rel_embeddings"]) // 2
    span = attention.pos_ebd_size = min(middle, given[0].shape[1])
    return given, named | {"rel_embeddings": named["rel_embeddings"][middle - span : middle + span]}


class Verifier:
    """The published model, frozen. The adapter adds `up @ down` to each matrix that it names."""

    def __init__(self, model: str, adapter: Path | None) -> None:
        torch.manual_seed(SEED)
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(model, revision=REVISION)
        self.model = transformers.AutoModelForSequenceClassification.from_pretrained(
            model, revision=REVISION, dtype=torch.float32
        ).requires_grad_(False)
        layers = self.model.deberta.encoder.layer
        for layer in layers:
            layer.attention.self.register_forward_pre_hook(keep_used_distances, with_kwargs=True)
        # Only the first token is read at the end. Neither shortcut changes a score.
        layers[-1].attention.output.register_forward_pre_hook(lambda _, given: tuple(x[:, :1] for x in given))
        self.factors: dict[str, torch.Tensor] = {}
        for name in ADAPTED:
            self.adapt(name)
        if adapter:
            self.load({name: factor / SCALE**0.5 for name, factor in load_file(adapter).items()})

    def adapt(self, name: str) -> None:
        layer = self.model.get_submodule(name)
        rows, columns = layer.weight.shape
        down = torch.empty(RANK, columns).uniform_(-(columns**-0.5), columns**-0.5).requires_grad_()
        up = torch.zeros(rows, RANK, requires_grad=True)
        self.factors |= {f"{name}.weight.down": down, f"{name}.weight.up": up}
        layer.register_forward_hook(lambda _, given, result: result + (SCALE * (given[0] @ down.T)) @ up.T)

    def load(self, factors: dict[str, torch.Tensor]) -> None:
        for name, factor in self.factors.items():
            factor.detach().copy_(factors[name])

    def export(self, adapter: Path) -> None:
        save_file({name: factor.detach() * SCALE**0.5 for name, factor in self.factors.items()}, adapter)

    def encode(self, rows: list[Row], **options: Any) -> Any:
        return self.tokenizer([row["text"] for row in rows], [row["claim"] for row in rows], **options)

    def log_chances(self, rows: list[Row]) -> torch.Tensor:
        logits: torch.Tensor = self.model(**self.encode(rows, padding=True, return_tensors="pt")).logits
        return logits.log_softmax(-1)


def steps_of(verifier: Verifier, rows: list[Row], count: int | None) -> list[list[list[Row]]]:
    """One epoch, or `count` steps. Rows of like length share a batch, to save padding."""
    lengths = [len(tokens) for tokens in verifier.encode(rows)["input_ids"]]
    kept = [at for at, length in enumerate(lengths) if length <= MOST_TOKENS]
    if not kept:
        sys.exit(f"No row has {MOST_TOKENS} tokens or fewer.")
    print(f"{len(kept)} rows, {sum(lengths[at] for at in kept)} tokens", file=sys.stderr)
    chance = random.Random(SEED)
    batches: list[list[Row]] = []
    while len(batches) < (count or 1) * BATCHES_IN_STEP:
        order = [rows[at] for at in sorted(chance.sample(kept, len(kept)), key=lengths.__getitem__)]
        epoch = [order[at : at + BATCH_SIZE] for at in range(0, len(order), BATCH_SIZE)]
        batches += chance.sample(epoch, len(epoch))
    return [batches[at : at + BATCHES_IN_STEP] for at in range(0, len(batches), BATCHES_IN_STEP)][:count]


def train(verifier: Verifier, rows: list[Row], adapter: Path, checkpoint: Path, count: int | None) -> None:
    """Goes on from the checkpoint, to the same weights as a run that was never stopped."""
    steps = steps_of(verifier, rows, count)
    optimizer = torch.optim.AdamW(verifier.factors.values(), lr=LEARNING_RATE)
    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True)
        verifier.load(state["factors"])
        optimizer.load_state_dict(state["optimizer"])
        done = state["step"]
    losses: list[float] = []
    for step, batches in enumerate(steps[done:], done + 1):
        share = min(1, step / WARMUP_STEPS, (len(steps) - step + 1) / (len(steps) * DECAY_SHARE))
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * share
        for batch in batches:
            allowed = torch.tensor([ALLOWED[row["label"]] for row in batch])
            loss = -verifier.log_chances(batch).masked_fill(~allowed, -torch.inf).logsumexp(-1).mean()
            torch.autograd.backward(loss / len(batches))
            losses.append(loss.item())
        torch.nn.utils.clip_grad_norm_(verifier.factors.values(), 1.0, error_if_nonfinite=True)
        optimizer.step()
        optimizer.zero_grad()
        if step % STEPS_BETWEEN_SAVES == 0 or step == len(steps):
            draft = checkpoint.with_suffix(".tmp")
            torch.save(
                {"step": step, "factors": verifier.factors, "optimizer": optimizer.state_dict()}, draft
            )
            draft.replace(checkpoint)
            verifier.export(adapter)
            mean = sum(losses) / len(losses)
            print(
                f"Step {step} of {len(steps)}: loss {mean:.3f}, {time.process_time():.0f} s", file=sys.stderr
            )
            losses.clear()
    verifier.export(adapter)


def score(verifier: Verifier, rows: list[Row]) -> None:
    for row in rows:
        with torch.inference_mode():
            supports, _, contradicts = verifier.log_chances([row])[0].exp().tolist()
        print(json.dumps({**row, "supports": supports, "contradicts": contradicts}), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["train", "score"])
    parser.add_argument("rows", type=Path, help="JSON Lines with text, claim and label")
    parser.add_argument("--adapter", type=Path, help="the file to write, or to score with")
    parser.add_argument("--model", default=MODEL, help="a folder with the published model")
    parser.add_argument("--steps", type=int, help="the length of the schedule; one epoch by default")
    given = parser.parse_args()
    lines: list[Row] = [json.loads(line) for line in given.rows.read_bytes().splitlines()]
    if given.action == "score":
        score(Verifier(given.model, given.adapter), lines)
    elif given.adapter:
        train(Verifier(given.model, None), lines, given.adapter, given.rows.with_suffix(".pt"), given.steps)
    else:
        parser.error("train needs --adapter")
