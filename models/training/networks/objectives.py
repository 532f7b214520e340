"""What a stage of training minimises. Each loss is a sum over rows."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from .data import NO_TARGET, SOFT_SCALE, UNKNOWN
from .job import Job
from .tagger import Tagger

MASKED_SHARE = 0.2
GUESSED_VALUES = 1500


def crf_loss(scores: Tensor, transitions: Tensor, tags: Tensor) -> Tensor:
    right_path = scores.gather(2, tags[..., None]).sum() + transitions[tags[:, :-1], tags[:, 1:]].sum()
    all_paths = scores[:, 0]
    for row in range(1, scores.shape[1]):
        all_paths = (all_paths[:, :, None] + transitions).logsumexp(1) + scores[:, row]
    return all_paths.logsumexp(1).sum() - right_path


class Tags(nn.Module):
    def __init__(self, tagger: Tagger, job: Job) -> None:
        super().__init__()
        self.tagger = tagger
        self.dropouts = torch.tensor([column.get("dropout", 0.0) for column in job["columns"]])[:, None, None]

    def forward(self, features: Tensor, targets: Tensor) -> Tensor:
        # Hiding known values teaches the network what to do with unknown ones.
        features = features.masked_fill((torch.rand(features.shape) < self.dropouts) & (features != 0), UNKNOWN)
        return torch.stack([self.loss(s.float(), targets) for s in self.tagger.trained_scores(features)]).sum()

    def loss(self, scores: Tensor, targets: Tensor) -> Tensor:
        if self.tagger.transitions is not None:
            return crf_loss(scores, self.tagger.transitions, targets)
        return cross_entropy(scores.flatten(0, 1), targets.flatten(), ignore_index=NO_TARGET, reduction="sum")


class Soft(Tags):
    """A target is the probability of the first of two tags."""

    def loss(self, scores: Tensor, targets: Tensor) -> Tensor:
        known = targets != NO_TARGET
        first = targets[known] / SOFT_SCALE
        return cross_entropy(scores[known], torch.stack([first, 1 - first], 1), reduction="sum")


class Masked(nn.Module):
    """Pretraining on unlabelled text: guess hidden rows' first column, whose values are in order of frequency."""

    def __init__(self, tagger: Tagger, job: Job) -> None:
        super().__init__()
        self.encoder = tagger.encoder
        self.guess = nn.Linear(tagger.encoder.width, GUESSED_VALUES)
        # A neighbour's contextual features would give the answer away.
        self.contextual = torch.tensor([column["contextual"] for column in job["columns"]])[:, None, None]

    def forward(self, features: Tensor, _targets: Tensor) -> Tensor:
        present = features[0] != 0
        hidden = present & (torch.rand(present.shape) < MASKED_SHARE)
        answers = features[0][hidden]
        vectors = self.encoder(features.masked_fill(hidden | (self.contextual & present), UNKNOWN))[hidden]
        answers = answers.masked_fill(answers >= GUESSED_VALUES, UNKNOWN)
        return cross_entropy(self.guess(vectors), answers, reduction="sum") / MASKED_SHARE


OBJECTIVES: dict[str, type[Tags] | type[Masked]] = {"tags": Tags, "soft": Soft, "masked": Masked}
