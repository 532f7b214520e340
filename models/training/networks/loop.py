"""The one training loop."""

import copy
import sys
from collections.abc import Callable, Iterable

import torch
from torch import Tensor, nn

from .job import Stage

CYCLES = 2
WARM_UP = 0.05
# Half-width arithmetic is about twice as fast where the processor has it, and far slower elsewhere.
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()

SCHEDULES: dict[str, Callable[[float], float]] = {
    "constant": lambda _: 1.0,
    "cyclical": lambda done: 1 - 0.9 * abs(2 * (done * CYCLES % 1) - 1),
    "decay": lambda done: min((done + 1e-3) / WARM_UP, (1 - done) / (1 - WARM_UP)),
}


def make_optimizer(stage: Stage, parameters: Iterable[nn.Parameter]) -> torch.optim.Optimizer:
    decay = stage.get("weightDecay", 0.0)
    match stage["optimizer"]:
        case "adam":
            return torch.optim.AdamW(parameters, weight_decay=decay, fused=True)
        case "sgd":
            return torch.optim.SGD(parameters, momentum=0.9, weight_decay=decay, fused=True)
        case "adagrad":
            return torch.optim.Adagrad(parameters, weight_decay=decay, fused=True)
        case "adadelta":
            return torch.optim.Adadelta(parameters, weight_decay=decay)
        case "rmsprop":
            return torch.optim.RMSprop(parameters, weight_decay=decay)


def train(
    objective: nn.Module,
    stage: Stage,
    batches: Callable[[], list[tuple[Tensor, ...]]],
    dev_score: Callable[[], float] | None,
) -> None:
    """`objective(*batch)` is a summed loss. Unless the rate decays to zero, the best epoch on dev is kept."""
    optimizer = make_optimizer(stage, objective.parameters())
    best = (-float("inf"), objective.state_dict())
    for epoch in range(stage["epochs"]):
        objective.train()
        epoch_batches = batches()
        total = 0.0
        for step, batch in enumerate(epoch_batches):
            done = (epoch + step / len(epoch_batches)) / stage["epochs"]
            optimizer.param_groups[0]["lr"] = stage["rate"] * SCHEDULES[stage["schedule"]](done)
            with torch.autocast("cpu", enabled=HAS_BFLOAT16):
                loss = objective(*batch) / stage["batchRows"]
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            total += loss.item()
        objective.eval()
        report = f"  {stage['objective']} {epoch + 1}/{stage['epochs']}: loss {total / len(epoch_batches):.4f}"
        if dev_score:
            score = dev_score()
            report += f", dev {score:.4f}"
            if stage["schedule"] != "decay" and score > best[0]:
                best = (score, copy.deepcopy(objective.state_dict()))
        print(report, file=sys.stderr)
    objective.load_state_dict(best[1])
