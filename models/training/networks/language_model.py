"""python -m networks.language_model: trains a recurrent language model. language-model/network.ts writes the job."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, dropout, embedding, linear

from .export import write_onnx
from .job import Stage
from .loop import train

STEPS = 32
SHUFFLED_BLOCK = 8 * STEPS
# The product starts from an empty state anywhere in a text, so training does too, now and then.
RESTART_SHARE = 0.15
CHECKPOINT = Path("weights.pt")


class Start(TypedDict):
    folder: str
    symbols: str


class Job(TypedDict):
    cell: Literal["rnn", "lstm"]
    width: int
    tiedWidth: NotRequired[int]
    dropout: float
    classes: str
    parts: list[str]
    start: NotRequired[Start]
    passes: list[str]
    dev: str
    stage: Stage
    seed: int


def load(path: str) -> Tensor:
    return torch.from_numpy(np.fromfile(path, dtype=np.int32)).long()


class FactoredOutput(nn.Module):
    """P(symbol) = P(class) P(symbol | class). A class of one symbol uses that symbol's vector."""

    def __init__(self, classes: Tensor, width: int) -> None:
        super().__init__()
        sizes = classes.bincount()
        self.classes = classes
        self.order = torch.argsort(classes + (sizes[classes] > 1) * len(sizes), stable=True)
        self.place = self.order.argsort()
        self.alone = int((sizes == 1).sum())
        self.sizes: list[int] = sizes[sizes > 1].tolist()
        self.starts = torch.tensor([self.alone, *self.sizes]).cumsum(0)
        self.class_vectors = nn.Parameter(torch.randn(len(self.sizes), width) * 0.05)
        self.class_bias = nn.Parameter(torch.zeros(len(self.sizes)))
        self.bias = nn.Parameter(torch.zeros(len(classes)))

    def loss(self, hidden: Tensor, vectors: Tensor, targets: Tensor) -> Tensor:
        """Scores only the class of each target, which is what makes training quick."""
        lone_vectors, *shared_vectors = vectors.index_select(0, self.order).split([self.alone, *self.sizes])
        lone_bias, *shared_bias = self.bias[self.order].split([self.alone, *self.sizes])
        places, rows = self.place[targets].sort()
        hidden = hidden.index_select(0, rows)
        groups = torch.bucketize(places, self.starts, right=True)
        scores = linear(hidden, torch.cat([lone_vectors, self.class_vectors]), torch.cat([lone_bias, self.class_bias]))
        loss = cross_entropy(scores, torch.where(groups == 0, places, self.alone + groups - 1), reduction="sum")
        counts = groups.bincount(minlength=len(self.starts)).tolist()
        members = zip(hidden.split(counts)[1:], places.split(counts)[1:], strict=True)
        for group, (own_hidden, own_places) in enumerate(members):
            # Few distinct shapes keep the library's cache of compiled products useful.
            padded = nn.functional.pad(own_hidden, (0, 0, 0, -len(own_hidden) % 16))
            scores = linear(padded, shared_vectors[group], shared_bias[group])[: len(own_hidden)]
            loss = loss + cross_entropy(scores, own_places - self.starts[group], reduction="sum")
        return loss

    def forward(self, hidden: Tensor, vectors: Tensor) -> Tensor:
        # The vectors stand on the left, so that a tied table is exported once and not also transposed.
        scores = (vectors @ hidden.T + self.bias[:, None]).index_select(0, self.order).T
        lone, *shared = scores.split([self.alone, *self.sizes], 1)
        of_class = torch.cat([lone, linear(hidden, self.class_vectors, self.class_bias)], 1).softmax(1)
        lone, *shares = of_class.split([self.alone] + [1] * len(shared), 1)
        within = [share * own.softmax(1) for share, own in zip(shares, shared, strict=True)]
        return torch.cat([lone, *within], 1).index_select(1, self.place)


class LanguageModel(nn.Module):
    """Gives the next symbol's probabilities, and the probability that the last one is left without its tsheg."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        classes, width = load(job["classes"]), job["width"]
        dim = job.get("tiedWidth", width)
        self.dropout = job["dropout"]
        self.parts = [load(path) for path in job["parts"]]
        self.vectors = nn.Parameter(torch.randn(len(classes), dim) * 0.05)
        self.part_vectors = nn.ParameterList(torch.randn(int(part.max()) + 1, dim) * 0.03 for part in self.parts)
        self.cell = (nn.LSTM if job["cell"] == "lstm" else nn.RNN)(dim, width)
        self.state_parts = 2 if job["cell"] == "lstm" else 1
        tied = "tiedWidth" in job
        self.projection = nn.Linear(width, dim) if tied else nn.Identity()
        self.output_vectors = None if tied else nn.Parameter(torch.randn(len(classes), dim) * 0.05)
        self.output = FactoredOutput(classes, dim)
        self.bare = nn.Linear(width, 1)

    def table(self) -> Tensor:
        """A symbol's vector adds those of its parts, so that rare syllables learn from common ones."""
        return sum(map(embedding, self.parts, self.part_vectors), start=self.vectors)

    def fold_parts(self) -> None:
        self.vectors = nn.Parameter(self.table().detach())
        self.parts, self.part_vectors = [], nn.ParameterList()

    def read(self, table: Tensor, symbols: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """`symbols` is [rows, batch], and `state` is [batch, state]."""
        inputs = dropout(embedding(symbols, table) * 4, self.dropout / 2, self.training)
        before = [part.contiguous() for part in state[None].split(self.cell.hidden_size, 2)]
        hidden, after = self.cell(inputs, tuple(before) if self.state_parts == 2 else before[0])
        if self.training:
            hidden = hidden * dropout(torch.ones_like(hidden[:1]), self.dropout)
        return hidden, (torch.cat(after, 2) if self.state_parts == 2 else after)[0]

    def forward(self, features: Tensor, state: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        table = self.table()
        hidden, state = self.read(table, features[0].long().T, state)
        hidden = hidden.transpose(0, 1).flatten(0, 1)
        vectors = table if self.output_vectors is None else self.output_vectors
        return self.output(self.projection(hidden), vectors), self.bare(hidden).sigmoid(), state

    def empty_state(self, batch: int) -> Tensor:
        return torch.zeros(batch, self.state_parts * self.cell.hidden_size)


class NextSymbol(nn.Module):
    """The objective. Each batch carries on from the one before. A token is twice its symbol, plus one if bare."""

    def __init__(self, model: LanguageModel, streams: int) -> None:
        super().__init__()
        self.model = model
        self.state = model.empty_state(streams)

    def forward(self, tokens: Tensor) -> Tensor:
        model, symbols = self.model, tokens // 2
        table = model.table()
        kept = torch.rand(len(self.state), 1) >= RESTART_SHARE * self.training
        hidden, state = model.read(table, symbols[:-1], self.state * kept)
        self.state = state.detach().float()
        hidden = hidden.flatten(0, 1)
        vectors = table if model.output_vectors is None else model.output_vectors
        loss = model.output.loss(model.projection(hidden), vectors, symbols[1:].flatten())
        if not self.training:
            return loss
        bare = (tokens[:-1] % 2).flatten().float()
        return loss + binary_cross_entropy_with_logits(model.bare(hidden)[:, 0].float(), bare, reduction="sum")


def batches(tokens: Tensor, streams: int) -> list[tuple[Tensor, ...]]:
    side_by_side = tokens[: len(tokens) // streams * streams].view(streams, -1).T
    return [(side_by_side[row : row + STEPS + 1],) for row in range(0, len(side_by_side) - STEPS, STEPS)]


def shuffled(tokens: Tensor) -> Tensor:
    blocks = tokens.roll(int(torch.randint(SHUFFLED_BLOCK, ()))).split(SHUFFLED_BLOCK)
    return torch.cat([blocks[index] for index in torch.randperm(len(blocks))])


@torch.no_grad()
def take_over(model: LanguageModel, start: Start) -> None:
    """Starts from another language's network. `symbols` gives each symbol's number there, or -1."""
    weights = torch.load(Path("..", start["folder"], CHECKPOINT))["weights"]
    symbols = load(start["symbols"])
    model.vectors[symbols >= 0] = weights["vectors"][symbols[symbols >= 0]]
    for vectors in model.part_vectors:
        vectors.zero_()
    model.load_state_dict({name: weights[name] for name in weights if name.startswith(("cell", "projection"))}, False)


def fit(model: LanguageModel, job: Job) -> None:
    streams = job["stage"]["batchRows"] // STEPS
    objective = NextSymbol(model, streams)
    passes: Iterator[Tensor] = map(load, job["passes"])
    dev = batches(load(job["dev"]), streams)

    @torch.no_grad()
    def dev_score() -> float:
        return -sum(float(objective(*batch)) for batch in dev) / (len(dev) * streams * STEPS)

    if "start" in job:
        take_over(model, job["start"])
    train(objective, job["stage"], lambda: batches(shuffled(next(passes)), streams), dev_score)


def main() -> None:
    job: Job = json.loads(Path("job.json").read_text())
    torch.manual_seed(job["seed"])
    torch.set_flush_denormal(True)
    model = LanguageModel(job)
    if not CHECKPOINT.exists():
        started = time.process_time()
        fit(model, job)
        model.fold_parts()
        torch.save({"weights": model.state_dict(), "seconds": time.process_time() - started}, CHECKPOINT)
    checkpoint = torch.load(CHECKPOINT)
    model.fold_parts()
    model.load_state_dict(checkpoint["weights"])
    outputs = {"probabilities": {0: "tokens"}, "bare": {0: "tokens"}, "nextState": {0: "batch"}}
    write_onnx(model, torch.zeros(1, 2, 3, dtype=torch.int32), outputs, Path("model.onnx"), model.empty_state(2))
    cost = {"seconds": checkpoint["seconds"], "parameters": sum(p.numel() for p in model.parameters())}
    Path("cost.json").write_text(json.dumps(cost))


if __name__ == "__main__":
    main()
