"""The state of a long training run, kept so that the same command goes on after an interruption."""

import time
from pathlib import Path

import torch

from classla_coref.errors import CorefError
from classla_coref.formats.output import atomic

SECONDS_BETWEEN = 60.0


class Checkpoint:
    def __init__(self, folder: Path, run: str) -> None:
        """`run` tells this run's data and settings from any other's."""
        self.path, self._run = folder / "checkpoint.pt", run
        self._saved_at = time.monotonic()

    def restore(self, optimizer: torch.optim.Optimizer) -> int:
        """Returns the number of steps already done."""
        if not self.path.exists():
            return 0
        state = torch.load(self.path, map_location="cpu", weights_only=True)
        if state["run"] != self._run:
            raise CorefError(
                f"{self.path} is from a run with other data or options; repeat that command, delete the file, "
                "or choose another folder"
            )
        for parameter, value in zip(_parameters(optimizer), state["parameters"], strict=True):
            parameter.data.copy_(value)
        optimizer.load_state_dict(state["optimizer"])
        return state["step"]

    def save_if_due(self, optimizer: torch.optim.Optimizer, step: int, is_last: bool) -> None:
        if not is_last and time.monotonic() - self._saved_at < SECONDS_BETWEEN:
            return
        state = {
            "run": self._run,
            "step": step,
            "parameters": _parameters(optimizer),
            "optimizer": optimizer.state_dict(),
        }
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with atomic(self.path) as file:
            torch.save(state, file)
        self._saved_at = time.monotonic()

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)


def _parameters(optimizer: torch.optim.Optimizer) -> list[torch.Tensor]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]
