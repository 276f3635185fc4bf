# /// script
# requires-python = ">=3.11,<3.14"
# dependencies = [
#   "filelock==4.7.0",
#   "protobuf==7.37.1",
#   "sentencepiece==0.2.3",
#   "torch==2.13.0",
#   "tqdm==4.70.2",
#   "transformers==5.27.1",
# ]
# ///
"""Fine-tunes an encoder for `caveat train`.

Reads a Job as JSON from standard input. Prints, as JSON, each class's probability for
each text to predict. Exits with 3 if the job cannot start, and with 130 if it is stopped.
"""

import json
import logging
import random
import signal
import sys
import time
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any, NoReturn

import torch
import transformers
from filelock import FileLock, Timeout
from tqdm import tqdm

CANNOT_START = 3
INTERRUPTED = 130

MAX_TOKENS = 512
BATCHES_IN_POOL = 50
SECONDS_BETWEEN_SAVES = 300
# The paper takes these from BERT's own fine-tuning.
WARMUP_SHARE = 0.1
WEIGHT_DECAY = 0.01
MAX_GRADIENT_NORM = 1.0

# A log gets a line now and then, and a terminal a moving bar.
PROGRESS: dict[str, Any] = {"unit": "batch", "mininterval": 0.5 if sys.stderr.isatty() else 30}


@dataclass(frozen=True)
class Job:
    encoder: str
    classes: int
    epochs: int
    learning_rate: float
    batch_size: int
    seed: int
    texts: list[str]
    targets: list[int]
    predict: list[str]
    checkpoint: str


class Classifier:
    def __init__(self, job: Job) -> None:
        torch.manual_seed(job.seed)
        self.device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(job.encoder, trust_remote_code=False)
        # Without its files, a tokenizer still loads, and reads every word as unknown.
        if self.tokenizer.get_vocab().keys() <= set(self.tokenizer.all_special_tokens):
            raise ValueError("Its tokenizer has no vocabulary.")
        self.model = transformers.AutoModelForSequenceClassification.from_pretrained(
            job.encoder,
            num_labels=job.classes,
            dtype=torch.float32,
            ignore_mismatched_sizes=True,
            trust_remote_code=False,
        ).to(self.device)

    def encode(self, texts: list[str], **options: Any) -> Any:
        limit = min(MAX_TOKENS, self.tokenizer.model_max_length)
        return self.tokenizer(texts, truncation=True, max_length=limit, **options)

    def lengths(self, texts: list[str]) -> list[int]:
        return [len(tokens) for tokens in self.encode(texts)["input_ids"]]

    def logits(self, texts: list[str]) -> torch.Tensor:
        inputs = self.encode(texts, padding=True, return_tensors="pt").to(self.device)
        logits: torch.Tensor = self.model(**inputs).logits
        return logits


def refuse(reason: str) -> NoReturn:
    print(reason)
    sys.exit(CANNOT_START)


def split(rows: list[int], size: int) -> list[list[int]]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]


def training_batches(job: Job, lengths: list[int]) -> list[list[int]]:
    """Every epoch's batches, as row numbers. Rows of like length go together, to save padding."""
    chance = random.Random(job.seed)
    batches: list[list[int]] = []
    for _ in range(job.epochs):
        rows = chance.sample(range(len(lengths)), len(lengths))
        epoch = [
            batch
            for pool in split(rows, job.batch_size * BATCHES_IN_POOL)
            for batch in split(sorted(pool, key=lengths.__getitem__), job.batch_size)
        ]
        batches += chance.sample(epoch, len(epoch))
    return batches


def save(checkpoint: Path, step: int, **parts: Any) -> None:
    draft = checkpoint.with_suffix(".tmp")
    torch.save({"step": step} | {name: part.state_dict() for name, part in parts.items()}, draft)
    draft.replace(checkpoint)


def restore(checkpoint: Path, **parts: Any) -> int:
    """Returns how many batches are done. A finished checkpoint holds the model alone."""
    try:
        state = torch.load(checkpoint, map_location="cpu", weights_only=True)
        for name in parts.keys() & state.keys():
            parts[name].load_state_dict(state[name])
    except Exception as error:  # noqa: BLE001 - Damaged bytes raise errors of any kind.
        refuse(f"{checkpoint} could not be read: {error!r:.200}. Delete it to train again.")
    return int(state["step"])


def train(job: Job, classifier: Classifier) -> None:
    """Goes on from the checkpoint, to the same weights as a run that was never stopped."""
    model, checkpoint = classifier.model, Path(job.checkpoint)
    batches = training_batches(job, classifier.lengths(job.texts))
    total = len(batches)
    groups = [
        {"params": [p for p in model.parameters() if p.ndim > 1], "weight_decay": WEIGHT_DECAY},
        {"params": [p for p in model.parameters() if p.ndim <= 1], "weight_decay": 0.0},
    ]
    optimizer = torch.optim.AdamW(groups, lr=job.learning_rate, fused=True)
    schedule = transformers.get_scheduler("linear", optimizer, int(total * WARMUP_SHARE), total)
    parts: dict[str, Any] = {"model": model, "optimizer": optimizer, "schedule": schedule}

    done = restore(checkpoint, **parts) if checkpoint.exists() else 0
    if done == total:
        print("This training is finished. Its checkpoint is reused.")
        return
    if done > 0:
        print(f"Resuming after batch {done} of {total}.")

    stop = Event()
    handlers = {
        number: signal.signal(number, lambda *_: stop.set()) for number in (signal.SIGINT, signal.SIGTERM)
    }
    model.train()
    saved_at = time.monotonic()
    with tqdm(desc=f"Training on {classifier.device}", initial=done, total=total, **PROGRESS) as bar:
        for step, rows in enumerate(batches[done:], done + 1):
            # Dropout depends on the step alone, so a checkpoint needs no random state.
            torch.manual_seed(job.seed * total + step)
            targets = torch.tensor([job.targets[row] for row in rows], device=classifier.device)
            logits = classifier.logits([job.texts[row] for row in rows])
            loss = torch.nn.functional.cross_entropy(logits, targets)
            if not loss.isfinite():
                sys.exit("The training diverged. Try a lower --learning-rate.")
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(model.parameters(), MAX_GRADIENT_NORM)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            bar.set_postfix(loss=loss.item(), refresh=False)
            bar.update()
            if step == total:
                save(checkpoint, step, model=model)
            elif stop.is_set() or time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES:
                save(checkpoint, step, **parts)
                saved_at = time.monotonic()
            if stop.is_set():
                raise KeyboardInterrupt
    for number, handler in handlers.items():
        signal.signal(number, handler)


def predict(job: Job, classifier: Classifier) -> list[list[float]]:
    classifier.model.eval()
    lengths = classifier.lengths(job.predict)
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    found: dict[int, list[float]] = {}
    for rows in tqdm(split(order, job.batch_size), desc="Predicting", **PROGRESS):
        with torch.inference_mode():
            logits = classifier.logits([job.predict[row] for row in rows])
        found.update(zip(rows, logits.softmax(-1).tolist(), strict=True))
    return [found[row] for row in range(len(lengths))]


def run(job: Job) -> list[list[float]]:
    try:
        classifier = Classifier(job)
    except (OSError, ValueError) as error:
        refuse(f"The encoder {job.encoder} could not be loaded. {error}")
    print(f"{job.encoder} learns from {len(job.texts)} statements. Its checkpoint is {job.checkpoint}")
    Path(job.checkpoint).parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(f"{job.checkpoint}.lock", timeout=0):
            train(job, classifier)
    except Timeout:
        refuse("Another command is running this same training. Wait for it to end.")
    return predict(job, classifier)


if __name__ == "__main__":
    # Its warning that the new head is untrained would only alarm.
    transformers.logging.set_verbosity(logging.ERROR)
    try:
        with redirect_stdout(sys.stderr):
            probabilities = run(Job(**json.load(sys.stdin.buffer)))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    json.dump(probabilities, sys.stdout)
