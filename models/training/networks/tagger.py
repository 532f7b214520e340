"""The one configurable network: an encoder, then a score for each tag of each row."""

import torch
from torch import Tensor, nn

from .encoders import Convolutional, Linear, Recurrent, Window
from .job import Job


class Tagger(nn.Module):
    def __init__(self, job: Job) -> None:
        super().__init__()
        columns, design, tags = job["columns"], job["design"], job["tags"]
        self.encoder: Linear | Window | Convolutional | Recurrent
        match design["kind"]:
            case "linear":
                self.encoder = Linear(columns, [column.get("window", (0, 0)) for column in columns], tags)
            case "window" | "cascade":
                self.encoder = Window(columns, design)
            case "cnn":
                self.encoder = Convolutional(columns, design)
            case "lstm" | "gru":
                self.encoder = Recurrent(columns, design)
        self.head = nn.Identity() if design["kind"] == "linear" else nn.Linear(self.encoder.width, tags)
        self.transitions = nn.Parameter(torch.zeros(tags, tags)) if design.get("crf") else None
        self.needs_whole_runs = isinstance(self.encoder, Recurrent) or self.transitions is not None

    def forward(self, features: Tensor) -> Tensor:
        scores: Tensor = self.head(self.encoder(features))
        return scores

    def trained_scores(self, features: Tensor) -> list[Tensor]:
        """Every set of scores that the loss applies to."""
        return [self(features)]


class Cascade(Tagger):
    """Two tags. A linear gate settles most gaps at the cost of a few lookups, and dense layers take the rest."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.gate = Linear(job["columns"], [column.get("gate") for column in job["columns"]], 1)
        self.head = nn.Linear(self.encoder.width, 1)
        self.sure_above = job["design"]["sureAbove"]

    def refine(self, features: Tensor, log_odds: Tensor, sure_above: float) -> Tensor:
        present = features[0, 0] != 0
        is_gap = torch.cat([present[:1], present[1:] & present[:-1]])
        rows = (is_gap & (log_odds[0, :, 0].abs() < sure_above)).nonzero()[:, 0]
        places = rows[None, :, None]
        refined = log_odds.gather(1, places) + self.head(self.encoder(features, rows)).float()
        return log_odds.scatter(1, places, refined)

    def forward(self, features: Tensor) -> Tensor:
        return self.as_scores(self.refine(features, self.gate(features), self.sure_above))

    def trained_scores(self, features: Tensor) -> list[Tensor]:
        log_odds = self.gate(features)
        # The gate is surer of the text that it learns from, so the dense layers learn from a wider band.
        return [self.as_scores(log_odds), self.as_scores(self.refine(features, log_odds.detach(), self.sure_above + 2))]

    @staticmethod
    def as_scores(log_odds: Tensor) -> Tensor:
        return torch.cat([log_odds, -log_odds], -1) / 2


def build(job: Job) -> Tagger:
    return Cascade(job) if job["design"]["kind"] == "cascade" else Tagger(job)
