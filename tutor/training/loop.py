"""The one training loop: seeded, and resumed from its last epoch."""

import logging
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

_WARM_UP = 0.05
log = logging.getLogger(__name__)


def fit(
    model: nn.Module,
    losses: Callable[[np.random.Generator], Iterator[tuple[float, Tensor]]],
    *,
    epochs: int,
    rate: float,
    decay: float,
    checkpoint: Path,
    seed: int,
) -> None:
    """`losses` goes through an epoch, giving the share of it that is done and each batch's loss."""
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=decay, betas=(0.9, 0.98), fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["epochs"]
    model.train()
    for epoch in range(done, epochs):
        torch.manual_seed(1000 * seed + epoch)
        seen = []
        for share, loss in losses(np.random.default_rng([seed, epoch])):
            progress = (epoch + share) / epochs
            optimiser.param_groups[0]["lr"] = rate * min(0.02 + progress / _WARM_UP, 1 - progress)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(model.parameters(), 2.0)
            optimiser.step()
            seen.append(loss.item())
        unfinished = checkpoint.with_suffix(".part")
        torch.save(
            {"model": model.state_dict(), "optimiser": optimiser.state_dict(), "epochs": epoch + 1},
            unfinished,
        )
        unfinished.replace(checkpoint)
        log.info("%s: epoch %d of %d, loss %.3f", checkpoint.stem, epoch + 1, epochs, np.mean(seen))
    model.eval()
