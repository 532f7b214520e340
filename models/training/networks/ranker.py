"""python -m networks.ranker: learns to choose among each word's candidates, from their hashed features."""

import json
import time
from pathlib import Path
from typing import TypedDict

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, embedding_bag

from .dropout import Dropout
from .export import write_onnx
from .job import Stage
from .loop import train

ABSENT = -1e4


class RankerJob(TypedDict):
    """models/training/nepali/trainEditModel.ts says what each field means."""

    features: str
    right: str
    sizes: str
    denseColumns: int
    denseSlots: int
    linearSlots: int
    firstIsWhole: bool
    width: int
    dropout: float
    featureDropout: float
    stage: Stage
    seed: int


class Ranker(nn.Module):
    """Dense layers over the sum of some features' vectors, plus a weight for each of the others."""

    def __init__(self, job: RankerJob) -> None:
        super().__init__()
        width = job["width"]
        self.dense_columns = job["denseColumns"]
        self.feature_dropout = Dropout(job["featureDropout"])
        self.vectors = nn.Parameter(torch.randn(job["denseSlots"], width) * 0.05)
        self.weights = nn.Parameter(torch.zeros(2, job["linearSlots"]))
        self.layers = nn.Sequential(
            nn.ReLU(), Dropout(job["dropout"]), nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 2)
        )

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        dense, linear = features[0, :, : self.dense_columns], features[0, :, self.dense_columns :]
        summed = embedding_bag(dense, self.vectors, mode="sum") if self.training else self.vectors[dense].sum(1)
        places = linear.long().reshape(1, -1)
        # ONNX Runtime gathers single elements several times faster than short rows.
        weights = self.weights.gather(1, torch.cat([places, places])).reshape(2, -1, linear.shape[1])
        scores = self.layers(summed).float().T + self.feature_dropout(weights).sum(2)
        return scores[0], scores[1]


class Choice(nn.Module):
    """Ranking and the choice to split are scored apart, so that words left whole do not bend the ranking."""

    def __init__(self, ranker: Ranker, first_is_whole: bool) -> None:
        super().__init__()
        self.ranker = ranker
        self.first = int(first_is_whole)

    def forward(self, features: Tensor, present: Tensor, right: Tensor) -> Tensor:
        ranks, evidence = (
            torch.full(present.shape, ABSENT).masked_scatter(present, scores) for scores in self.ranker(features[None])
        )
        has_parts = right[:, self.first :].any(1)
        ranks, is_right = ranks[has_parts, self.first :], right[has_parts, self.first :]
        loss = (ranks.logsumexp(1) - ranks.masked_fill(~is_right, ABSENT).logsumexp(1)).sum()
        if self.first:
            log_odds = evidence[:, 1:].logsumexp(1) - evidence[:, 0]
            loss = loss + binary_cross_entropy_with_logits(log_odds, has_parts.float(), reduction="sum")
        return loss


def batches(features: Tensor, right: Tensor, sizes: Tensor, words: int) -> list[tuple[Tensor, ...]]:
    """Each batch has its rows end to end, and where they stand in a grid of words by candidates."""
    places = torch.arange(int(sizes.max()))
    present = places < sizes[:, None]
    rows = ((sizes.cumsum(0) - sizes)[:, None] + places) * present
    is_right = right[rows].bool() & present
    return [
        (features[rows[chosen][present[chosen]]], present[chosen], is_right[chosen])
        for chosen in torch.randperm(len(sizes)).split(words)
    ]


def main() -> None:
    job: RankerJob = json.loads(Path("job.json").read_text())
    torch.manual_seed(job["seed"])
    torch.set_flush_denormal(True)
    features, right, sizes = (
        torch.from_numpy(np.fromfile(path, dtype=np.int32)) for path in (job["features"], job["right"], job["sizes"])
    )
    features = features.reshape(len(right), -1)
    ranker, stage = Ranker(job), job["stage"]
    started = time.process_time()
    train(Choice(ranker, job["firstIsWhole"]), stage, lambda: batches(features, right, sizes, stage["batchRows"]), None)
    cost = {"seconds": time.process_time() - started, "parameters": sum(p.numel() for p in ranker.parameters())}
    write_onnx(ranker, features[None, :64], {"ranks": {0: "batch"}, "evidence": {0: "batch"}}, Path("model.onnx"))
    Path("cost.json").write_text(json.dumps(cost))


if __name__ == "__main__":
    main()
