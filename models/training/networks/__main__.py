"""python -m networks: trains the network of this folder's job.json, and writes model.onnx and cost.json."""

import json
import time
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from . import data
from .cascade import export_cascade
from .export import export
from .job import Job
from .libraries import fit_linear, skip_gram_vectors
from .loop import train
from .objectives import OBJECTIVES
from .tagger import Cascade, Tagger, build

ENCODER_FILE = "encoder.pt"


def batches(tagger: Tagger, dataset: Tensor, batch_rows: int) -> list[tuple[Tensor, ...]]:
    split = data.equal_length_batches if tagger.needs_whole_runs else data.stream_batches
    gathered = (dataset[:, rows].long() for rows in split(dataset, batch_rows))
    return [(batch[:-1], batch[-1]) for batch in gathered]


@torch.no_grad()
def predict(tagger: Tagger, dataset: Tensor) -> tuple[Tensor, Tensor]:
    """The scores and the targets of the rows that have a target."""
    pairs = [(tagger(features), targets) for features, targets in batches(tagger, dataset, 4096)]
    return (
        torch.cat([scores[targets != data.NO_TARGET] for scores, targets in pairs]),
        torch.cat([targets[targets != data.NO_TARGET] for _, targets in pairs]),
    )


def accuracy(tagger: Tagger, dataset: Tensor) -> float:
    scores, targets = predict(tagger, dataset)
    return (scores.argmax(1) == targets).float().mean().item()


def calibrating_scale(tagger: Tagger, dev: Tensor) -> float:
    """Temperature scaling: the factor that makes the scores the likeliest probabilities on dev."""
    if isinstance(tagger, Cascade):
        # It scores gaps, and a run's first row follows none.
        dev = dev.clone()
        dev[-1, 1:][dev[0, :-1] == 0] = data.NO_TARGET
    scores, targets = predict(tagger, dev)
    scales: list[float] = torch.logspace(-0.5, 0.7, 61).tolist()
    return min(scales, key=lambda scale: cross_entropy(scores * scale, targets).item())


def fit(tagger: Tagger, job: Job, dev: Tensor) -> None:
    columns = job["columns"]
    if "skipGram" in job:
        text = data.load(job["skipGram"], len(columns))
        vectors = skip_gram_vectors(text, columns[0]["size"], columns[0]["dim"], job["seed"])
        tagger.encoder.tables[0].load_state_dict({"weight": vectors})
    if "vectors" in job:
        earlier = torch.load(Path(job["vectors"]) / ENCODER_FILE)
        tagger.encoder.tables[0].load_state_dict({"weight": earlier["tables.0.weight"]})
    if "pretrained" in job:
        own = tagger.encoder.state_dict()
        for name, weights in torch.load(Path(job["pretrained"]) / ENCODER_FILE).items():
            # Added columns widen the first layer.
            own[name][tuple(map(slice, weights.shape))] = weights
    for stage in job["stages"]:
        dataset = data.load(stage["dataset"], len(columns))
        if "fitWith" in job["design"]:
            fit_linear(tagger, job["design"]["fitWith"], dataset)
            continue
        objective = OBJECTIVES[stage["objective"]](tagger, job)
        dev_score = None if stage["objective"] == "masked" else partial(accuracy, tagger, dev)
        train(objective, stage, partial(batches, tagger, dataset, stage["batchRows"]), dev_score)


def main() -> None:
    job: Job = json.loads(Path("job.json").read_text())
    torch.manual_seed(job["seed"])
    torch.set_flush_denormal(True)
    tagger = build(job)
    dev = data.load(job["dev"], len(job["columns"]))
    started = time.process_time()
    fit(tagger, job, dev)
    cost = {"seconds": time.process_time() - started, "parameters": sum(p.numel() for p in tagger.parameters())}
    torch.save(tagger.encoder.state_dict(), ENCODER_FILE)
    scale = calibrating_scale(tagger.eval(), dev) if tagger.transitions is None else 1.0
    if isinstance(tagger, Cascade):
        export_cascade(tagger, scale, Path("model.onnx"))
    else:
        export(tagger, scale, dev[:-1, None, :256], Path("model.onnx"))
    Path("cost.json").write_text(json.dumps(cost))


main()
